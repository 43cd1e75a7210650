// Map Reduce. The ends are chosen for a long way round, so that there are walls to remove.
#include <algorithm>

#include "gridtune/search.hpp"

#include "grid/level_storage.hpp"
#include "rules/pinch.hpp"
#include "scenes/puzzles.hpp"
#include "search/region_map.hpp"

namespace gridtune::scenes {
namespace {

/// Good, but for having no markers.
Rows unmarked_map(int width, int height, Dice& dice) {
  while (true) {
    Rows rows = made_good(mirrored(enclosure(width, height, dice), dice));
    if (cells_with(rows, ".").size() >= 2) return rows;
  }
}

/// Repeats rows, which keeps a map good; often the first, where the canonical procedure looks
/// first.
Rows stretched(Rows rows, int height, Dice& dice) {
  while (height_of(rows) < height) {
    const auto repeated = rows.begin() + (dice.chance(40) ? 0 : dice.roll(0, height_of(rows) - 1));
    rows.insert(repeated, std::string(*repeated));
  }
  return rows;
}

/// No one removal gets through a thick wall, and the inside of one has no floor beside it.
Rows thick_map(int width, int height, Dice& dice) {
  // The least map with a wall to go round.
  constexpr int least_side = 5;
  const int thin_width = dice.roll(std::min(width, least_side), width);
  const int thin_height = dice.roll(std::min(height, least_side), height);
  const Rows tall = stretched(unmarked_map(thin_width, thin_height, dice), height, dice);
  return transposed(stretched(transposed(tall), width, dice));
}

/// Of all the others, the cell whose route from `from` goes the longest way round.
Point most_roundabout(const Level& level, std::span<const Point> floor, Point from) {
  Search search;
  const DistanceField field = search.distances(level, {&from, 1});
  return std::ranges::max(floor, {}, [&](Point cell) {
    return std::pair(*field.at(cell) - manhattan(from, cell), cell != from);
  });
}

void add_ends(Rows& rows, Dice& dice) {
  if (dice.chance(25)) {
    rows = scatter(std::move(rows), "SF", dice);
    return;
  }
  const Level level = to_level(rows);
  const std::vector<Point> floor = cells_with(rows, ".");
  const Point finish = most_roundabout(level, floor, dice.pick(floor));
  glyph_at(rows, most_roundabout(level, floor, finish)) = 'S';
  glyph_at(rows, finish) = 'F';
}

int choose_target(TargetRange range, int most_target, Dice& dice) {
  const auto [straight, route] = range;
  const int possible = straight + 2 * dice.roll(0, (route - straight) / 2);
  if (dice.chance(65)) return dice.pick({straight, straight, possible, possible, route - 2, route});
  return dice.pick({possible - 1, possible + 1, straight - 2, route + 2, 1, most_target});
}

}  // namespace

Puzzle map_puzzle(int width, int height, int most_target, Dice& dice) {
  // Most small maps have no wall in the way, and one such teaches what all do.
  constexpr int tries_for_a_detour = 4;
  Rows rows;
  TargetRange range;
  for (int tries = 0; tries < tries_for_a_detour && range.route == range.straight; ++tries) {
    rows = (dice.chance(50) ? thick_map : unmarked_map)(width, height, dice);
    add_ends(rows, dice);
    range = target_range(rows);
  }
  const int target = choose_target(range, most_target, dice);
  return {std::move(rows), std::clamp(target, 1, most_target)};
}

// Once there is no pinch, no two regions share a 2x2 block, so walling one up makes no new pinch.
Rows made_good(Rows rows) {
  for (bool pinched = true; pinched;) {
    pinched = false;
    find_pinches(floor_of(to_level(rows))).for_each([&](Point corner) {
      for (const Point cell : {corner, corner + Point{1, 0}}) {
        if (glyph_at(rows, cell) == '#') glyph_at(rows, cell) = '.';
      }
      pinched = true;
    });
  }
  largest_region(to_level(rows)).inverted().for_each([&](Point cell) {
    glyph_at(rows, cell) = '#';
  });
  return rows;
}

TargetRange target_range(const Rows& rows) {
  const Level level = to_level(rows);
  return {manhattan(level.starts().front(), level.finishes().front()), *route_length(level)};
}

}  // namespace gridtune::scenes
