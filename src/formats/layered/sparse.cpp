#include "formats/layered/sparse.hpp"

namespace gridtune {

std::vector<Block> blocks_of(std::span<const PlacedTile> tiles) {
  // A block for one tile takes about as much memory as this many cells do.
  constexpr std::int64_t cells_to_a_tile = 32;
  if (tiles.empty()) return {};
  Bounds bounds;
  for (const PlacedTile& tile : tiles) bounds.add(tile.cell);
  const auto [width, height] = bounds.size();
  std::vector<Block> blocks;
  if (const std::int64_t area = std::int64_t{width} * height;
      area <= cells_to_a_tile * std::ssize(tiles)) {
    Block& block =
        blocks.emplace_back(Block{bounds.first, width, height, std::vector<TileValue>(area)});
    for (const auto& [cell, value] : tiles) block.values[*block.index_of(cell)] = value;
    return blocks;
  }
  std::map<Point, TileValue> by_cell;
  for (const auto& [cell, value] : tiles) by_cell[cell] = value;
  for (const auto& [cell, value] : by_cell) blocks.push_back({cell, 1, 1, {value}});
  return blocks;
}

}  // namespace gridtune
