// Heavy requests pass one at a time, since each can take most of a gigabyte. The newest goes first:
// whoever sent an older one has often moved on.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <stdexcept>

namespace gridtune::app {

class Turnstile {
 public:
  /// Thrown at the oldest request when too many are waiting.
  struct Overtaken : std::runtime_error {
    Overtaken() : std::runtime_error("the server is busy with newer requests") {}
  };

  struct Leave {
    void operator()(Turnstile* turnstile) const;
  };
  using Turn = std::unique_ptr<Turnstile, Leave>;

  /// Waits, unless a level of this many cells is light work. The turn lasts as long as the result.
  [[nodiscard]] Turn enter(std::size_t cells);

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::uint64_t> waiting_;
  std::uint64_t tickets_ = 0;
  bool is_taken_ = false;
};

}  // namespace gridtune::app
