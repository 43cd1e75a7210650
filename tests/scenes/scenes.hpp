// The generated levels that the tests and the benchmark share. A seed gives the same level on every
// machine.
#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "gridtune/level.hpp"

namespace gridtune::scenes {

/// A level as rows of glyphs, which code that shares nothing with the library can work on.
using Rows = std::vector<std::string>;

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  /// From `least` to `most`, both included.
  int roll(int least, int most) { return least + static_cast<int>(engine_() % (most - least + 1)); }
  bool chance(int percent) { return roll(0, 99) < percent; }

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
/// S in a hall and F beyond it, where a long wall in the hall gains less than a gap in a corridor.
Rows hall_and_corridors();

/// Puts each of `glyphs` on a random plain floor cell, while there are any.
Rows scatter(Rows rows, const std::string& glyphs, Dice& dice);
/// Puts a wall around the rows.
Rows walled(Rows rows);
/// Puts S just inside the top left corner, and F just inside the bottom right.
Rows corner_to_corner(Rows rows);

std::string join(const Rows& rows);
Level to_level(const Rows& rows);

}  // namespace gridtune::scenes
