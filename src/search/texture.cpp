#include "search/texture.hpp"

#include <functional>

namespace gridtune {
namespace {

/// Few enough to cost nothing beside even a short search.
constexpr int sampled_rows = 8;

// Corners per hundred cells of floor. Past the first a wave is quicker without branches, and past
// the second a flood of tiles never pays.
constexpr int broken_percent = 8;
constexpr int maze_percent = 45;

// Clearings per hundred. Up to the first, few cells can be entered from two sides at once. Up to
// the second, which is random ground with a quarter of walls, routes turn so often that relaxing
// tiles is no quicker than a wave.
constexpr int tight_percent = 10;
constexpr int roomy_percent = 40;

struct BlockSample {
  std::int64_t blocks = 0;
  std::int64_t floor_cells = 0;

  [[nodiscard]] bool is_over(int percent) const { return blocks * 100 > floor_cells * percent; }
};

/// Counts the 2x2 blocks whose four cells `combine` to a 1.
BlockSample count_blocks(const Mask& floor, auto combine) {
  BlockSample sample;
  for (int y = 1; y < floor.height(); y += floor.height() / sampled_rows | 1) {
    const auto above = floor.row(y - 1);
    const auto row = floor.row(y);
    for (std::size_t i = 0; i < row.size(); ++i) {
      sample.blocks += count_cells(
          combine(combine(above[i], from_right(above, i)), combine(row[i], from_right(row, i))));
      sample.floor_cells += count_cells(row[i]);
    }
  }
  return sample;
}

}  // namespace

// A corner is a block with one or three walls. Corners are where a front splits or dies, and so
// where branches go wrong; long straight walls cost nothing.
Texture measure_texture(const Mask& floor) {
  const BlockSample corners = count_blocks(floor, std::bit_xor{});
  if (corners.is_over(maze_percent)) return Texture::maze;
  return corners.is_over(broken_percent) ? Texture::broken : Texture::open;
}

// A clearing is a block with no wall.
Space measure_space(const Mask& floor) {
  const BlockSample clearings = count_blocks(floor, std::bit_and{});
  if (clearings.is_over(roomy_percent)) return Space::roomy;
  return clearings.is_over(tight_percent) ? Space::tight : Space::corridors;
}

}  // namespace gridtune
