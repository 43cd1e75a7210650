// What is wrong with a trial. Only what a trial changes is judged: the level's own slips stay.
#pragma once

#include "art/canvas.hpp"

namespace gridtune::art {

/// What a patch is to show.
struct Goal {
  std::span<const Point> cells;  ///< In reading order.
  Tile to = Tile::floor;
  /// The other cells that may flip with them, if the art will have it so. Null for none.
  const Mask* may_follow = nullptr;
  /// The user has named the tiles of `cells`, so whatever they look like is right.
  bool is_dictated = false;
};

struct Fault {
  enum class Kind : std::uint8_t {
    hopeless,  ///< No further change can mend it.
    misfit,    ///< The slot needs another tile.
    widowed,   ///< The slot's tile needs a partner on `side`.
    unshown,   ///< The cell does not look flipped yet.
  };

  Kind kind = Kind::hopeless;
  Slot slot{};
  Side side = 0;

  friend auto operator<=>(const Fault&, const Fault&) = default;
};

class Critic {
 public:
  Critic(const Canvas& canvas, const Goal& goal)
      : canvas_(&canvas), art_(&canvas.art()), goal_(goal) {}

  /// Adds every fault that the slot's tile has a part in.
  void judge(Slot slot, std::vector<Fault>& faults) const;
  /// Adds only those of how the cell looks.
  void judge(Point cell, std::vector<Fault>& faults) const;
  /// Whether the cell is not one of the goal's, and has come to look flipped all the same.
  [[nodiscard]] bool follows(Point cell) const;

  /// The layer of the top tile that keeps the cell from passing for floor, or -1.
  [[nodiscard]] int barring_layer(const TileMap& map, Point cell) const;

 private:
  [[nodiscard]] bool is_goal(Point cell) const;
  [[nodiscard]] bool is_touched(Point cell) const;
  [[nodiscard]] bool passes_for(Tile tile, Point cell) const;
  [[nodiscard]] bool passes_for_floor(Point cell) const;
  [[nodiscard]] bool passes_for_wall(Point cell) const;
  [[nodiscard]] bool has_hole(Point cell) const;
  [[nodiscard]] bool bares_wall(Slot slot) const;
  [[nodiscard]] bool has_partner(const TileMap& map, Slot slot, Side side) const;
  void judge_partner(Slot slot, Side side, std::vector<Fault>& faults) const;

  const Canvas* canvas_;
  const GameArt* art_;
  Goal goal_;
};

}  // namespace gridtune::art
