// Writing the tiles that are placed by hand.
#pragma once

#include "formats/ldtk/project.hpp"

namespace gridtune::ldtk {

/// For each changed cell of a Tiles layer, whether it is left with any tile.
using Occupancy = std::map<Point, bool>;

/// A value replaces the top tile of its cell, or is the first there; 0 removes the top tile, which
/// may uncover another. Throws Error for a cell or a tile that the layer cannot have.
Occupancy write_grid_tiles(const LevelInFile& level, std::size_t layer,
                           const std::map<Point, TileValue>& values, Splices& splices);

}  // namespace gridtune::ldtk
