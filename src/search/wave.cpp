#include "search/wave.hpp"

namespace gridtune {

void Wave::grow() {
  half_ = 6 * size_ + 256;
  std::vector<Cell> larger(2 * half_);
  std::ranges::copy(front(), larger.begin());
  halves_ = std::move(larger);
  front_ = halves_.data();
  next_ = front_ + half_;
}

// A corner is a 2x2 block with one or three walls. Corners are where a front splits or dies, and
// so where branches go wrong; long straight walls cost nothing.
Texture measure_texture(const Mask& floor) {
  constexpr int sampled_rows = 8;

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
  if (corners * 100 > floor_cells * 45) return Texture::maze;
  return corners * 100 > floor_cells * 8 ? Texture::broken : Texture::open;
}

}  // namespace gridtune
