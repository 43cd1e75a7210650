// The obstacles that stand free in a game's maps: a rock, or a tree with its crown.
#pragma once

#include "art/habits.hpp"

namespace gridtune::art {

/// One of a single piece is a prop.
struct Stamp {
  struct Piece {
    Point offset;  ///< From its first wall.
    TileId tile = no_tile;
    bool is_wall = false;
    int layer = -1;  ///< The level's layer that has the name of its usual one, if there is one.
  };

  std::vector<Piece> pieces{};  ///< In reading order, and then from the bottom.
  std::vector<Point> walls{};   ///< As offsets, in reading order.

  int uses = 0;
  int maps = 0;
  /// Over its maps, the sum of how much each is like the level; see `likeness`.
  std::int64_t kinship = 0;
  int in_the_open = 0;         ///< Uses with floor on most sides.
  int under_things = 0;        ///< Uses under a small object.
  std::set<TileId> grounds{};  ///< What it has stood on.
  std::vector<Point> here{};   ///< Where the level has it.
};

struct Stamps {
  std::vector<Stamp> all;  ///< Those that the level has the tilesets for.
  int top_layer = 0;       ///< The level's layers above this one are drawn over the player.
};

/// The first of the maps is the level. Linear in their cells.
[[nodiscard]] Stamps learn_stamps(std::span<const TileMap> maps, const Palette& palette,
                                  const Habits& habits);

}  // namespace gridtune::art
