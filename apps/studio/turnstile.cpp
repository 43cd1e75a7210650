#include "studio/turnstile.hpp"

#include <algorithm>

namespace gridtune::app {
namespace {

/// The hungriest request takes some 50 bytes a cell, so up to here they do no harm side by side.
constexpr std::size_t most_light_cells = std::size_t{1} << 20;
/// Each holds its level while it waits. One page never has this many requests out.
constexpr std::size_t most_waiting = 8;

}  // namespace

Turnstile::Turn Turnstile::enter(std::size_t cells) {
  if (cells <= most_light_cells) return nullptr;
  std::unique_lock lock(mutex_);
  const std::uint64_t mine = ++tickets_;
  waiting_.push_back(mine);
  if (waiting_.size() > most_waiting) waiting_.pop_front();
  changed_.notify_all();
  const auto is_overtaken = [&] { return !std::ranges::binary_search(waiting_, mine); };
  changed_.wait(lock, [&] { return is_overtaken() || (!is_taken_ && waiting_.back() == mine); });
  if (is_overtaken()) throw Overtaken();
  waiting_.pop_back();
  is_taken_ = true;
  return Turn(this);
}

void Turnstile::Leave::operator()(Turnstile* turnstile) const {
  const std::scoped_lock lock(turnstile->mutex_);
  turnstile->is_taken_ = false;
  turnstile->changed_.notify_all();
}

}  // namespace gridtune::app
