// Tuning a level with thin walls, which is tuning its lattice.
#pragma once

#include "gridtune/tune.hpp"

namespace gridtune {

[[nodiscard]] TuneResult tune_rooms(const Level& rooms, TuneOptions options);

}  // namespace gridtune
