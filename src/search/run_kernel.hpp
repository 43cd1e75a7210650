#pragma once

#include "base/cpu.hpp"
#include "search/regions.hpp"

namespace gridtune {

/// `find_regions` for a floor that `fits_board`.
[[nodiscard]] std::vector<Region> join_runs(const Mask& floor, CpuTarget target = best_target());

}  // namespace gridtune
