// Writes the distances of a flooded layer into a field, a row of a tile to a vector.
#pragma once

#include <cstdint>
#include <span>

#include "base/cpu.hpp"
#include "search/padded_grid.hpp"

namespace gridtune {

/// Some cells of an 8x8 tile: cell x, y of the tile is bit 8 * y + x.
struct TileCells {
  Point corner;
  std::uint64_t cells = 0;
};

/// Sets each of these cells to its Manhattan distance from `centre`, plus `extra`.
void paint_distances(std::span<const TileCells> tiles, Point centre, std::int32_t extra,
                     Field& field, CpuTarget target);

}  // namespace gridtune
