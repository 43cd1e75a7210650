#pragma once

#include <vector>

#include "tune/move.hpp"
#include "tune/tunnels.hpp"

namespace gridtune {

/// Moves that open walls: towards a finish if the route is too long, and otherwise towards floor
/// that is cut off. The draft must be measured.
[[nodiscard]] std::vector<Move> propose_tunnels(Draft& draft, const Measurement& measured,
                                                Tunnels& tunnels, const MoveRequest& request,
                                                Random& random);

}  // namespace gridtune
