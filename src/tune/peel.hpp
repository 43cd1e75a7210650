#pragma once

#include <span>
#include <vector>

#include "gridtune/level.hpp"

namespace gridtune {

/// Walls whose removal brings the route down to exactly `target`, in the order of peeling.
/// Requires a good map without locks, on which `target` is possible. O(cells log cells).
[[nodiscard]] std::vector<Point> peel(const Level& level, int target);

}  // namespace gridtune
