#pragma once

#include "tune/move.hpp"
#include "tune/random.hpp"

namespace gridtune {

/// Moves that make the longest route longer or shorter by moving its ends, which unlike markers are
/// free to go anywhere. The draft is aimed at that route, before and after.
[[nodiscard]] std::vector<Move> propose_end_moves(Draft& draft, const LongestRoute& route,
                                                  const MoveRequest& request, Random& random);

}  // namespace gridtune
