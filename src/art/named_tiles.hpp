// Draws walls and floor with the tiles that the user has named, in place of what was learnt.
#pragma once

#include "art/canvas.hpp"

namespace gridtune::art {

/// For those of the cells that are not locked, which are in reading order. Whatever had to make way
/// for the patch is already laid.
[[nodiscard]] Patch draw_named_tile(Canvas& canvas, std::vector<Point> cells, Tile to);

}  // namespace gridtune::art
