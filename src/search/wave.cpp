#include "search/wave.hpp"

namespace gridtune {

void Wave::grow() {
  // A front can grow fourfold in a step. Half as much again, and a floor for the small fronts that
  // every search starts with, keep this rare.
  constexpr std::size_t room_per_cell = 6;
  constexpr std::size_t least_room = 256;
  half_ = room_per_cell * size_ + least_room;
  std::vector<Cell> larger(2 * half_);
  std::ranges::copy(front(), larger.begin());
  halves_ = std::move(larger);
  front_ = halves_.data();
  next_ = front_ + half_;
}

}  // namespace gridtune
