// Fences and hedges: obstacles one cell thick, whose middle piece repeats.
#pragma once

#include "art/habits.hpp"

namespace gridtune::art {

struct Run {
  TileId middle = no_tile;
  int layer = 0;
  Side along = 0;             ///< Right or down.
  std::vector<Point> here{};  ///< Where the level has it, with floor on both sides.
};

/// Only the level's own, since another map's fence would be out of place. Linear in its cells.
[[nodiscard]] std::vector<Run> find_runs(const TileMap& level, const Palette& palette,
                                         const Habits& habits);

}  // namespace gridtune::art
