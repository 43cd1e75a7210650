#pragma once

#include "tune/move.hpp"
#include "tune/random.hpp"

namespace gridtune {

/// Moves that wall up the farthest floor until no route is longer than the target, or as near to
/// that as they can. The draft is aimed at `route`, before and after.
[[nodiscard]] std::vector<Move> propose_cuts(Draft& draft, const LongestRoute& route,
                                             const MoveRequest& request, Random& random);

}  // namespace gridtune
