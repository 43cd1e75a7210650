// Cases of the three contest problems, which lean towards those that solutions get wrong. Where a
// choice is listed twice, it comes up twice as often.
#pragma once

#include "scenes/generators.hpp"

namespace gridtune::scenes {

/// The data of one case. Markers are in native glyphs, whatever the judge.
struct Puzzle {
  Rows rows;
  int target = 0;  ///< Map Reduce's D.
};

/// Has one start, and any number of fires.
Puzzle fire_puzzle(int width, int height, Dice& dice);
/// Rows of #, . and ?.
Puzzle board_puzzle(int width, int height, Dice& dice);
/// A good map, at least 3x4 or 4x3, with a target from 1 to `most_target`.
Puzzle map_puzzle(int width, int height, int most_target, Dice& dice);

/// Opens the pinches of a map with a closed edge, and walls up all but its largest region, even
/// where that takes a marker.
Rows made_good(Rows rows);

/// The ends of the range of possible targets.
struct TargetRange {
  int straight = 0;  ///< The Manhattan distance.
  int route = 0;
};

/// Requires a good map.
TargetRange target_range(const Rows& rows);

}  // namespace gridtune::scenes
