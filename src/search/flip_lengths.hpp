// The length of the route after each single flip, under any Movement. Four-way moves have the far
// quicker methods of `distance_if_opened` and `lengths_without`.
#pragma once

#include "gridtune/what_if.hpp"

#include "search/router.hpp"

namespace gridtune {

/// Each flip that changes the length: walls first, and then floor. Throws Error
/// if that would take more than about a minute of searching.
[[nodiscard]] std::vector<Flip> search_flips(const Level& level);

}  // namespace gridtune
