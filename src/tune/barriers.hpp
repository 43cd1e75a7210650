#pragma once

#include <vector>

#include "tune/move.hpp"
#include "tune/route_sample.hpp"

namespace gridtune {

/// Moves that each add one straight wall across the routes, most promising first.
[[nodiscard]] std::vector<Move> propose_barriers(const Draft& draft, const RouteSample& routes,
                                                 const MoveRequest& request, Random& random);

}  // namespace gridtune
