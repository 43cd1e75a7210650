// Fire! Among scattered walls the edge is a step or two away and no fire matters, so most of these
// are buildings with few doors, and many have a fire that is placed to make the race close.
#include <algorithm>
#include <limits>

#include "gridtune/escape.hpp"
#include "gridtune/search.hpp"

#include "grid/mask.hpp"
#include "scenes/puzzles.hpp"

namespace gridtune::scenes {
namespace {

enum class Fires : std::uint8_t { none, racing, racing_and_another, shielded, few, many };

/// Digs in from the edge until it meets floor.
void add_door(Rows& rows, Dice& dice) {
  const Point last{width_of(rows) - 1, height_of(rows) - 1};
  const Point inside{dice.roll(1, last.x - 1), dice.roll(1, last.y - 1)};
  auto [cell, step] = dice.pick<std::pair<Point, Point>>({{{inside.x, 0}, {0, 1}},
                                                          {{inside.x, last.y}, {0, -1}},
                                                          {{0, inside.y}, {1, 0}},
                                                          {{last.x, inside.y}, {-1, 0}}});
  do {
    glyph_at(rows, cell) = '.';
    cell = cell + step;
  } while (!is_on_edge(rows, cell) && glyph_at(rows, cell) == '#');
}

Rows building(int width, int height, Dice& dice) {
  if (std::min(width, height) < 3 || dice.chance(40))
    return noise(width, height, dice.pick({0, 15, 30, 50}), dice);
  Rows rows = enclosure(width, height, dice);
  for (int doors = dice.pick({0, 1, 1, 1, 2, 2, 4}); doors > 0; --doors) add_door(rows, dice);
  return rows;
}

/// On the edge, as far from it as can be, or anywhere.
Point choose_start(const Rows& rows, Dice& dice) {
  const std::vector<Point> floor = cells_with(rows, ".");
  if (floor.empty()) return {width_of(rows) / 2, height_of(rows) / 2};
  std::vector<Point> exits = floor;
  std::erase_if(exits, [&](Point cell) { return !is_on_edge(rows, cell); });
  if (exits.empty() || dice.chance(25)) return dice.pick(floor);
  if (dice.chance(15)) return dice.pick(exits);
  Search search;
  const DistanceField to_exit = search.distances(to_level(rows), exits);
  return std::ranges::max(floor, {}, [&](Point cell) { return to_exit.at(cell); });
}

/// The minute at which a fire on a cell, which may be a wall now, would reach the field's source.
int minutes_from(Point cell, const DistanceField& field) {
  int least = field.at(cell).value_or(std::numeric_limits<int>::max());
  for (const Point step : four_steps) {
    if (const std::optional<int> minutes = field.at(cell + step))
      least = std::min(least, *minutes + 1);
  }
  return least;
}

/// A fire that reaches a cell of the way out with the person, or a minute before or after; or else
/// one that would be there first, were it not shielded by walls.
void add_close_fire(Rows& rows, bool shielded, Dice& dice) {
  const Level level = to_level(rows);
  const std::vector<Point> route = escape(level).route;
  if (route.empty()) return;
  const int last = static_cast<int>(route.size()) - 1;
  const int minute = shielded || dice.chance(60) ? last : dice.roll(0, last);
  const int lead = dice.pick({-1, 0, 0, 0, 1, 1});
  const Point meeting = route[minute];
  Search search;
  const DistanceField field = search.distances(level, {&meeting, 1});
  std::vector<Point> places = cells_with(rows, ".#");
  std::erase_if(places, [&](Point cell) {
    const int arrival = minutes_from(cell, field);
    return shielded ? arrival <= minute || manhattan(cell, meeting) > minute
                    : arrival != minute + lead;
  });
  if (!places.empty()) glyph_at(rows, dice.pick(places)) = '*';
}

/// About the longest escape that fits, which is too much for recursion or a small "infinity".
Rows marathon(int width, int height, Dice& dice) {
  Rows rows = walled(serpentine(width - 2, height - 2));
  rows[1][1] = dice.chance(50) ? '*' : '.';
  rows[1][2] = 'S';
  const int last_corridor = height - 2 - (height % 2 == 0 ? 1 : 0);
  rows[last_corridor][last_corridor % 4 == 1 ? width - 1 : 0] = '.';
  return rows;
}

}  // namespace

Puzzle fire_puzzle(int width, int height, Dice& dice) {
  // Only on a large map is its length a test, and there a few runs must be enough to meet one.
  constexpr int least_marathon_side = 16;
  if (std::min(width, height) >= least_marathon_side && dice.chance(30))
    return {mirrored(marathon(width, height, dice), dice)};

  Rows rows = mirrored(building(width, height, dice), dice);
  glyph_at(rows, choose_start(rows, dice)) = 'S';
  using enum Fires;
  const auto fires = dice.pick<Fires>(
      {none, racing, racing, racing, racing_and_another, shielded, shielded, few, few, many});
  if (fires == racing || fires == racing_and_another || fires == shielded)
    add_close_fire(rows, fires == shielded, dice);
  const int scattered = fires == racing_and_another ? 1
                        : fires == few              ? dice.roll(1, 3)
                        : fires == many             ? dice.roll(2, 2 + width * height / 2)
                                                    : 0;
  return {scatter(std::move(rows), std::string(scattered, '*'), dice)};
}

}  // namespace gridtune::scenes
