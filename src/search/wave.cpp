#include "search/wave.hpp"

namespace gridtune {

// A corner is a 2x2 block with one or three walls. Corners are where a front splits or dies, and
// so where branches go wrong; long straight walls cost nothing.
Kernel choose_kernel(const Mask& floor) {
  constexpr int sampled_rows = 16;
  constexpr int floor_cells_per_corner = 6;

  std::int64_t corners = 0;
  std::int64_t floor_cells = 0;
  for (int y = 1; y < floor.height(); y += floor.height() / sampled_rows | 1) {
    const auto above = floor.row(y - 1);
    const auto row = floor.row(y);
    for (std::size_t i = 0; i < row.size(); ++i) {
      corners += std::popcount(above[i] ^ from_right(above, i) ^ row[i] ^ from_right(row, i));
      floor_cells += std::popcount(row[i]);
    }
  }
  return corners * floor_cells_per_corner > floor_cells ? Kernel::branch_free : Kernel::branching;
}

}  // namespace gridtune
