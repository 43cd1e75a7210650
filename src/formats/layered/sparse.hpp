// The layers that are stored as a list of tiles, in any order.
#pragma once

#include "formats/layered/model.hpp"

namespace gridtune {

/// The least rectangle round some cells.
struct Bounds {
  Point first{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
  Point last{std::numeric_limits<int>::min(), std::numeric_limits<int>::min()};

  void add(Point cell) {
    first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
    last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
  }
  [[nodiscard]] bool empty() const { return first.x > last.x; }
  /// Requires that it is not empty, and that its sides fit in 31 bits.
  [[nodiscard]] Point size() const { return last - first + Point{1, 1}; }
};

/// Of two tiles in one cell, the later counts. Memory is linear in the tiles, however far apart
/// they are. Requires that `Bounds::size` is defined for them.
[[nodiscard]] std::vector<Block> blocks_of(std::span<const PlacedTile> tiles);

}  // namespace gridtune
