#pragma once

#include "search/router.hpp"

namespace gridtune {

/// Cells that every route stands on, sorted; with several layers, perhaps not all of them. Requires
/// that `from_start` reaches a goal. Linear in the states.
[[nodiscard]] std::vector<Cell> find_cuts(const Router& router, const Field& from_start,
                                          std::span<const Point> starts,
                                          std::span<const State> goals);

}  // namespace gridtune
