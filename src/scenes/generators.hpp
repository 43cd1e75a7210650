// The generated levels that `stress`, the tests and the benchmark share. A seed gives the same
// level on every machine, as long as no two arguments of one call both roll the dice.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "gridtune/level.hpp"

namespace gridtune::scenes {

/// A level as rows of glyphs, which code that shares nothing with the library can work on.
using Rows = std::vector<std::string>;

inline int width_of(const Rows& rows) { return static_cast<int>(rows.front().size()); }
inline int height_of(const Rows& rows) { return static_cast<int>(rows.size()); }
inline char& glyph_at(Rows& rows, Point cell) { return rows[cell.y][cell.x]; }
inline bool is_on_edge(const Rows& rows, Point cell) {
  return cell.x == 0 || cell.y == 0 || cell.x == width_of(rows) - 1 ||
         cell.y == height_of(rows) - 1;
}
/// Those that hold any of `glyphs`, in reading order.
std::vector<Point> cells_with(const Rows& rows, std::string_view glyphs);

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  /// From `least` to `most`, both included.
  int roll(int least, int most) { return least + static_cast<int>(engine_() % (most - least + 1)); }
  bool chance(int percent) { return roll(0, 99) < percent; }
  /// Requires some items.
  template <class Item = int>
  Item pick(const std::vector<Item>& items) {
    return items[roll(0, static_cast<int>(items.size()) - 1)];
  }

 private:
  std::mt19937_64 engine_;
};

Rows open_floor(int width, int height);
/// Each cell is a wall with the given chance.
Rows noise(int width, int height, int wall_percent, Dice& dice);
/// Corridors one cell wide inside a closed edge. With no loops, one route joins any two cells.
Rows maze(int width, int height, int loop_percent, Dice& dice);
/// One corridor that winds from the top left through every other row.
Rows serpentine(int width, int height);
/// Smooth caverns inside a closed edge, not all connected.
Rows cave(int width, int height, Dice& dice);
/// A good map with S and F, grown a cell at a time. Sides are at least 4.
Rows good_map(int width, int height, Dice& dice);
/// Winding tunnels without a pinch, which leave much or little of the rock. Sides are at least 3.
Rows burrow(int width, int height, Dice& dice);
/// A maze, a burrow, a serpentine, a cave or noise, inside a closed edge. Sides are at least 3.
Rows enclosure(int width, int height, Dice& dice);

/// Puts each of `glyphs` on a random plain floor cell, while there are any.
Rows scatter(Rows rows, const std::string& glyphs, Dice& dice);
/// Puts a wall around the rows.
Rows walled(Rows rows);
/// From left to right, from top to bottom, both or neither.
Rows mirrored(Rows rows, Dice& dice);
Rows transposed(const Rows& rows);

std::string join(const Rows& rows);
Level to_level(const Rows& rows);

}  // namespace gridtune::scenes
