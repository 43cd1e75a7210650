// Boards that are possible or only just impossible, since one of random cells clashes everywhere.
#include <algorithm>

#include "scenes/puzzles.hpp"

namespace gridtune::scenes {
namespace {

/// At a seam, two parts meet that are each sound alone.
enum class Flaw : std::uint8_t { none, one_cell, two_neighbours, two_far_cells, seam };

/// From 0 to `length` - 1. Mistakes gather at the ends, so those come up more often.
int place_along(int length, Dice& dice) {
  return dice.chance(40) ? dice.pick({0, length - 1}) : dice.roll(0, length - 1);
}

}  // namespace

Puzzle board_puzzle(int width, int height, Dice& dice) {
  using enum Flaw;
  const auto flaw =
      dice.pick<Flaw>({none, none, none, one_cell, two_neighbours, two_far_cells, seam});
  const int phase = dice.roll(0, 1);
  const auto colour = [&](Point cell, bool right) {
    return "#."[(cell.x + cell.y + phase + (right ? 0 : 1)) % 2];
  };
  const Point flawed{place_along(width, dice), place_along(height, dice)};
  const bool down = width == 1 || (height > 1 && dice.chance(50));

  const bool only_two_given = flaw == two_neighbours || flaw == two_far_cells;
  const int given_percent = only_two_given ? 0 : dice.pick({0, 15, 50, 50, 85, 100});
  Rows rows(height, std::string(width, '?'));
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const bool past_seam = flaw == seam && (down ? y >= flawed.y : x >= flawed.x);
      if (dice.chance(given_percent)) rows[y][x] = colour({x, y}, !past_seam);
    }
  }
  if (only_two_given) {
    Point other{place_along(width, dice), place_along(height, dice)};
    if (flaw == two_neighbours) {
      other = flawed;
      int& along = down ? other.y : other.x;
      along = along > 0 ? along - 1 : std::min(1, (down ? height : width) - 1);
    }
    glyph_at(rows, other) = colour(other, true);
  }
  if (only_two_given || flaw == one_cell) glyph_at(rows, flawed) = colour(flawed, false);
  return {rows};
}

}  // namespace gridtune::scenes
