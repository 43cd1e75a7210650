// A pinch is a 2x2 block with just two walls, which touch only at a corner.
#pragma once

#include <array>
#include <optional>

#include "grid/mask.hpp"
#include "search/padded_grid.hpp"

namespace gridtune {

/// The top left cells of all pinches.
[[nodiscard]] Mask find_pinches(const Mask& floor);

/// Two neighbours' offsets at right angles. With a cell, they span one of the four blocks it is in.
struct Corner {
  int across = 0;
  int down = 0;

  /// The rest of that block.
  [[nodiscard]] std::array<Cell, 3> others(Cell cell) const {
    return {cell + across, cell + down, cell + across + down};
  }
};

/// A block around `cell` that is a pinch, supposing that the cell is floor or not as `as_floor`
/// says. `is_floor` answers for the other cells, and a block must be one that `counts`.
template <class IsFloor, class Counts>
std::optional<Corner> pinch_at(const Layout& layout, Cell cell, bool as_floor, IsFloor is_floor,
                               Counts counts) {
  for (const int down : {-layout.stride(), layout.stride()}) {
    if (is_floor(cell + down) == as_floor) continue;
    for (const int across : {-1, 1}) {
      if (is_floor(cell + across) != as_floor && is_floor(cell + across + down) == as_floor &&
          counts(Corner{across, down})) {
        return Corner{across, down};
      }
    }
  }
  return std::nullopt;
}

/// The same where every block counts.
template <class IsFloor>
std::optional<Corner> pinch_at(const Layout& layout, Cell cell, bool as_floor, IsFloor is_floor) {
  return pinch_at(layout, cell, as_floor, is_floor, [](Corner /*any*/) { return true; });
}

}  // namespace gridtune
