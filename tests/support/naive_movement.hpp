// Slow, literal versions of the rules of movement, and random movements to try them on.
#pragma once

#include <set>

#include "gridtune/rules.hpp"

#include "support/naive.hpp"

namespace gridtune::naive {

/// All of a level but its rows.
struct Game {
  Movement movement{};
  std::vector<NamedPlace> places{};
  std::vector<NamedPlace> zones{};
};

Level to_level(const Rows& rows, const Game& game);
/// As options of the command line, for a failure's message.
std::string describe(const Game& game);

/// The options that `random_game` may use, a bit each.
enum Feature : std::uint16_t {
  diagonals = 1,
  step_costs = 2,
  terrain = 4,
  sides = 8,
  fences = 16,
  links = 32,
  keys = 64,
  waypoints = 128,
  places = 256,
  zones = 512,
  all_features = 1023,
};
/// No door is on a start. Requires some floor.
Game random_game(const Rows& rows, unsigned features, scenes::Dice& dice);

/// The cells that one move leads to from `cell` for a player who holds no keys, with their costs.
std::vector<std::pair<Point, std::int64_t>> moves_from(const Rows& rows, const Movement& movement,
                                                       Point cell, unsigned keys_held = 0);

struct Survey {
  std::optional<std::int64_t> length;
  std::map<Point, std::int64_t> distances;  ///< Of each cell in reach, in whatever state.
  std::set<Point> traps;
};
Survey survey(const Rows& rows, const Movement& movement, const std::vector<Point>& sources,
              unsigned keys_held = 0);
inline Survey survey(const Rows& rows, const Movement& movement) {
  return survey(rows, movement, find(rows, "S"));
}

/// The cost of walking a route, or nothing if it breaks a rule or misses a waypoint.
std::optional<std::int64_t> cost_of(const Rows& rows, const Movement& movement,
                                    const std::vector<Point>& route);

/// Which place reaches which, by index. The start is -1.
std::set<std::pair<int, int>> place_routes(const Rows& rows, const Game& game);

/// The areas that moves join in either direction, with every door open, by their first cells.
std::vector<std::set<Point>> regions(const Rows& rows, const Movement& movement);
/// By a search from every cell.
std::int64_t longest(const Rows& rows, const Movement& movement);

/// Whether `after` keeps all the editing rules.
bool keeps_rules(const Rows& before, const Rows& after, const Game& game, EditRules rules = {});

}  // namespace gridtune::naive
