// Choosing the walls by pointing at tiles.
#pragma once

#include "formats/roles.hpp"

namespace gridtune {

/// The selectors of the walls, once the tiles on top at `cells` are walls wherever they lie on
/// their layers. If the first cell is a wall, the tiles that make walls of them no longer do.
/// Throws Error if that would change nothing.
[[nodiscard]] std::vector<std::string> pick_walls(const Source& source, const Reading& reading,
                                                  std::span<const Point> cells);

}  // namespace gridtune
