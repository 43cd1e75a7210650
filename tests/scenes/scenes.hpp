// The generators, and the set pieces that only the tests and the benchmark need.
#pragma once

#include "scenes/generators.hpp"

namespace gridtune::scenes {

/// S in a hall and F beyond it, where a long wall in the hall gains less than a gap in a corridor.
Rows hall_and_corridors();
/// Puts S just inside the top left corner, and F just inside the bottom right.
Rows corner_to_corner(Rows rows);

}  // namespace gridtune::scenes
