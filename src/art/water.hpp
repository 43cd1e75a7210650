// Water that no wall keeps the player out of, as in a game with swimming. Nothing may stand on it.
#pragma once

#include "art/habits.hpp"

namespace gridtune::art {

/// The level's tiles that are water or its shore. Reads the images of the few that might be, and
/// notes any that cannot be read.
[[nodiscard]] std::set<TileId> find_water(const TileMap& map, std::span<const Tileset> tilesets,
                                          const Palette& palette, const Habits& habits,
                                          const SharedFiles& files, Notes& notes);

}  // namespace gridtune::art
