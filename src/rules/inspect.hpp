#pragma once

#include "gridtune/level.hpp"

#include "search/regions.hpp"

namespace gridtune {

/// Those of `regions`, which are all the level's, that break `Rule::unreachable_floor`; or where
/// one-way moves split a region, its parts out of reach.
[[nodiscard]] std::vector<Region> regions_out_of_reach(const Level& level,
                                                       std::vector<Region> regions);

}  // namespace gridtune
