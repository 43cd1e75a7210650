#pragma once

#include <span>
#include <vector>

#include "gridtune/level.hpp"

#include "tune/work.hpp"

namespace gridtune {

/// Given walls whose removal is allowed and gives some length, returns those of them that are
/// needed for it: no single one can go back. Requires a level whose floor is connected.
[[nodiscard]] std::vector<Point> put_back(const Level& level, std::span<const Point> removed,
                                          Work& work);

}  // namespace gridtune
