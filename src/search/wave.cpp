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

// A corner is a 2x2 block with one or three walls. Corners are where a front splits or dies, and
// so where branches go wrong; long straight walls cost nothing.
Texture measure_texture(const Mask& floor) {
  // Few enough to cost nothing beside even a short search.
  constexpr int sampled_rows = 8;
  // Corners per hundred floor cells. Past the first the branch-free kernel is the faster, and past
  // the second tiles never pay.
  constexpr int broken_percent = 8;
  constexpr int maze_percent = 45;

  std::int64_t corners = 0;
  std::int64_t floor_cells = 0;
  for (int y = 1; y < floor.height(); y += floor.height() / sampled_rows | 1) {
    const auto above = floor.row(y - 1);
    const auto row = floor.row(y);
    for (std::size_t i = 0; i < row.size(); ++i) {
      corners += count_cells(above[i] ^ from_right(above, i) ^ row[i] ^ from_right(row, i));
      floor_cells += count_cells(row[i]);
    }
  }
  if (corners * 100 > floor_cells * maze_percent) return Texture::maze;
  return corners * 100 > floor_cells * broken_percent ? Texture::broken : Texture::open;
}

}  // namespace gridtune
