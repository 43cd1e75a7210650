// The reverse of assigning roles: from markers and locks to selectors that give them.
#pragma once

#include "formats/roles.hpp"

namespace gridtune {

/// Selectors of rectangles that together are just these cells. Linear in the cells.
[[nodiscard]] std::vector<std::string> rectangles_covering(Mask cells, Point origin);

/// `options`, changed as little as it takes for `source` to have the markers of `edited`, and the
/// locks that were added or lifted since `before`. The source already has the walls of `edited`.
[[nodiscard]] ReadOptions describe_roles(const Source& source, ReadOptions options,
                                         const Level& before, const Level& edited);

}  // namespace gridtune
