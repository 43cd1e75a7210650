// Ways to choose the part of a solution that is to be built again. Each moves some flips out of
// `kept`, which must have one, and returns them.
#pragma once

#include "tune/draft.hpp"
#include "tune/random.hpp"

namespace gridtune {

/// A few chains of flips that touch, such as barriers and tunnels.
[[nodiscard]] Flips tear_out_parts(Flips& kept, const Layout& layout, Random& random);
/// A flip and a few of the nearest, since joins that lie close can share a wall.
[[nodiscard]] Flips tear_out_cluster(Flips& kept, const Layout& layout, Random& random);

}  // namespace gridtune
