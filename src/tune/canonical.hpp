#pragma once

#include <vector>

#include "gridtune/level.hpp"

#include "tune/work.hpp"

namespace gridtune {

/// The walls that the canonical procedure removes. Requires a good map on which `target` is
/// possible. Returns nothing if it is cancelled.
[[nodiscard]] std::optional<std::vector<Point>> canonical_removals(const Level& level, int target,
                                                                   Work& work);

}  // namespace gridtune
