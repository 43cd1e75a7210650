#include "service/measure_job.hpp"

#include <thread>

#include "service/parallel.hpp"

namespace gridtune::service {
namespace {

/// Boards go to a thread in lots of about this many cells, which take longer than starting one
/// does.
constexpr std::size_t cells_per_lot = std::size_t{1} << 15;
/// The caller is this long in checking while it waits for the other threads.
constexpr std::chrono::milliseconds between_checks{20};

/// Ends a thread's part in a batch that has been abandoned.
struct Abandoned : std::exception {};

}  // namespace

std::vector<Measures> measure_boards(const Level& like, std::span<const std::uint8_t> walls,
                                     std::size_t threads, const std::function<void()>& check) {
  const std::size_t area = checked_area(like.width(), like.height());
  const std::size_t boards_per_lot = 1 + cells_per_lot / area;
  const std::size_t lot_size = boards_per_lot * area;
  const std::size_t lots = (walls.size() + lot_size - 1) / lot_size;
  if (lots <= 1 || threads == 1)
    return measure(like, walls, [&](std::int64_t /*cells*/) { check(); });

  std::vector<Measures> batch(walls.size() / area);
  std::atomic<bool> is_abandoned = false;
  const OnWork on_work = [&](std::int64_t /*cells*/) {
    if (is_abandoned) throw Abandoned();
  };
  std::future<void> done = std::async(std::launch::async, [&] {
    parallel_for(lots, thread_count(threads), [&](std::size_t lot) {
      const std::span rest = walls.subspan(lot * lot_size);
      std::ranges::copy(measure(like, rest.first(std::min(lot_size, rest.size())), on_work),
                        &batch[lot * boards_per_lot]);
    });
  });
  try {
    while (done.wait_for(between_checks) != std::future_status::ready) check();
  } catch (...) {
    is_abandoned = true;
    throw;
  }
  done.get();
  return batch;
}

}  // namespace gridtune::service
