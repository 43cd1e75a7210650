// What the editing rules allow on one level, worked out once for every method to share.
#pragma once

#include "gridtune/level.hpp"

#include "grid/mask.hpp"

namespace gridtune {

struct EditableCells {
  explicit EditableCells(const Level& level);

  Mask play_area;
  Mask removable;  ///< Walls off the edge, unlocked, with no sealed floor beside them.
  Mask addable;    ///< Play area off the edge, unlocked and unmarked.
};

}  // namespace gridtune
