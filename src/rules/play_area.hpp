#pragma once

#include "gridtune/level.hpp"

#include "grid/mask.hpp"

namespace gridtune {

/// As `check_edits` defines it.
[[nodiscard]] Mask find_play_area(const Level& level);

}  // namespace gridtune
