#include "support/naive_movement.hpp"

#include <algorithm>
#include <array>
#include <tuple>

namespace gridtune::naive {
namespace {

using Side = Movement::Side;
using Cells = std::vector<Point>;

/// A cell, the keys held, and the waypoints passed.
using Situation = std::tuple<Point, unsigned, std::size_t>;

constexpr std::array<std::string_view, 4> side_names{"up", "right", "down", "left"};

template <class Item>
bool has(const std::vector<Item>& items, const Item& item) {
  return std::find(items.begin(), items.end(), item) != items.end();
}

Situation arrive(const Movement& movement, Point cell, unsigned held, std::size_t passed) {
  while (passed < movement.waypoints.size() && has(movement.waypoints[passed], cell)) ++passed;
  for (std::size_t key = 0; key < movement.keys.size(); ++key)
    held |= has(movement.keys[key].cells, cell) ? 1U << key : 0;
  return {cell, held, passed};
}

bool is_open(const Rows& rows, const Movement& movement, Point cell, unsigned held) {
  for (std::size_t key = 0; key < movement.keys.size(); ++key) {
    if ((held >> key & 1) == 0 && has(movement.keys[key].doors, cell)) return false;
  }
  return is_floor(rows, cell);
}

bool is_fenced(const Movement& movement, Point cell, Side side) {
  const Point step =
      std::array<Point, 4>{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}}[static_cast<int>(side)];
  return has(movement.fences, {cell, side}) ||
         has(movement.fences, {cell + step, static_cast<Side>((static_cast<int>(side) + 2) % 4)});
}

bool sides_forbid(const Movement& movement, Point from, Point to) {
  const auto forbid = [&](Side out, Side in) {
    return has(movement.no_exit, {from, out}) || has(movement.no_entry, {to, in}) ||
           is_fenced(movement, from, out) || is_fenced(movement, to, in);
  };
  return (to.x > from.x && forbid(Side::right, Side::left)) ||
         (to.x < from.x && forbid(Side::left, Side::right)) ||
         (to.y > from.y && forbid(Side::down, Side::up)) ||
         (to.y < from.y && forbid(Side::up, Side::down));
}

Cells named_by(const Game& game) {
  const Movement& movement = game.movement;
  Cells cells;
  const auto add = [&](const Cells& more) { cells.insert(cells.end(), more.begin(), more.end()); };
  for (const auto& border : movement.no_entry) add({border.cell});
  for (const auto& border : movement.no_exit) add({border.cell});
  for (const auto& link : movement.links) add(link.from), add(link.to);
  for (const auto& key : movement.keys) add(key.cells), add(key.doors);
  for (const Cells& waypoint : movement.waypoints) add(waypoint);
  for (const NamedPlace& place : game.places) add(place.cells);
  return cells;
}

std::map<Point, std::int64_t> play_area_of(const Rows& rows, const Movement& movement) {
  auto area = survey(rows, movement).distances;
  if (std::ranges::any_of(find(rows, "F"), [&](Point cell) { return area.contains(cell); }))
    return area;
  for (std::size_t round = 0; round <= movement.keys.size(); ++round) {
    unsigned held = 0;
    for (const auto& [cell, distance] : area) held = std::get<1>(arrive(movement, cell, held, 0));
    Cells sources = find(rows, "SF");
    std::erase_if(sources, [&](Point cell) { return !is_open(rows, movement, cell, held); });
    area = survey(rows, movement, sources, held).distances;
  }
  return area;
}

Cells ways_to(const Rows& rows, const NamedPlace& place, const auto& is_usable) {
  Cells own;
  Cells beside;
  for (const Point cell : place.cells) {
    if (is_floor(rows, cell) && is_usable(cell)) own.push_back(cell);
    for (const Point other : neighbours(cell)) {
      if (is_floor(rows, other) && is_usable(other)) beside.push_back(other);
    }
  }
  return own.empty() ? beside : own;
}

std::string joined(const Cells& cells) {
  std::string text;
  for (const Point cell : cells) text += (text.empty() ? "" : "+") + to_string(cell);
  return text;
}

}  // namespace

Level to_level(const Rows& rows, const Game& game) {
  Level level = scenes::to_level(rows);
  level.set_movement(game.movement);
  level.set_places(game.places);
  level.set_zones(game.zones);
  return level;
}

std::string describe(const Game& game) {
  const Movement& movement = game.movement;
  std::string text = " --diagonals " + std::string(to_string(movement.diagonals)) +
                     " --step-costs " +
                     to_string(Point{movement.straight_cost, movement.diagonal_cost});
  for (const auto& [factor, cells] : movement.terrain)
    text += " --cost " + std::to_string(factor) + ":" + joined(cells);
  for (const auto& [name, borders] : {std::pair{" --no-entry ", &movement.no_entry},
                                      {" --no-exit ", &movement.no_exit},
                                      {" --fence ", &movement.fences}}) {
    for (const auto [cell, side] : *borders)
      text += name + std::string(side_names[static_cast<int>(side)]) + ":" + to_string(cell);
  }
  for (const auto& [from, to] : movement.links)
    text += " --link '" + joined(from) + " -> " + joined(to) + "'";
  for (const auto& [cells, doors] : movement.keys)
    text += " --key '" + joined(cells) + " -> " + joined(doors) + "'";
  for (const Cells& waypoint : movement.waypoints) text += " --via " + joined(waypoint);
  for (const NamedPlace& place : game.places) text += " --places " + joined(place.cells);
  for (const NamedPlace& zone : game.zones) text += " zone " + joined(zone.cells);
  return text;
}

Game random_game(const Rows& rows, unsigned features, scenes::Dice& dice) {
  const Cells floor = find(rows, "._SF*");
  const Cells anywhere = find(rows, "._SF*#X");
  const auto one_of = [&](const Cells& cells) {
    return cells[dice.roll(0, static_cast<int>(cells.size()) - 1)];
  };
  // The first is floor, and now and then there is a second.
  const auto some = [&] {
    Cells cells{one_of(floor)};
    if (const Point more = one_of(anywhere); dice.chance(25) && more != cells[0])
      cells.push_back(more);
    return cells;
  };
  const auto times = [&](Feature feature, int most, const auto& add) {
    for (int count = (features & feature) == 0 ? 0 : dice.roll(1, most); count > 0; --count) add();
  };
  const auto border = [&] {
    return Movement::Border{one_of(floor), static_cast<Side>(dice.roll(0, 3))};
  };

  Game game;
  Movement& movement = game.movement;
  times(diagonals, 1, [&] { movement.diagonals = static_cast<Diagonals>(dice.roll(1, 3)); });
  times(step_costs, 1, [&] {
    movement.straight_cost = dice.roll(1, 3);
    movement.diagonal_cost = dice.roll(1, 5);
  });
  times(terrain, 4, [&] {
    movement.terrain.push_back(
        {dice.chance(90) ? dice.roll(1, 4) : 200, {one_of(anywhere), one_of(floor)}});
  });
  times(sides, 4,
        [&] { (dice.chance(50) ? movement.no_entry : movement.no_exit).push_back(border()); });
  times(fences, 4, [&] { movement.fences.push_back(border()); });
  times(links, 2, [&] { movement.links.push_back({some(), some()}); });
  times(keys, 2, [&] {
    movement.keys.push_back({some(), some()});
    std::erase_if(movement.keys.back().doors,
                  [&](Point door) { return rows[door.y][door.x] == 'S'; });
  });
  times(waypoints, 2, [&] { movement.waypoints.push_back(some()); });
  times(places, 3, [&] {
    game.places.push_back({"place", dice.chance(50) ? some() : Cells{one_of(anywhere)}});
  });
  times(zones, 2, [&] { game.zones.push_back({"zone", some()}); });
  return game;
}

std::vector<std::pair<Point, std::int64_t>> moves_from(const Rows& rows, const Movement& movement,
                                                       Point cell, unsigned keys_held) {
  const auto open = [&](Point other) { return is_open(rows, movement, other, keys_held); };
  std::vector<std::pair<Point, std::int64_t>> moves;
  const auto add = [&](Point to, std::int64_t step) {
    int factor = 1;
    for (const auto& each : movement.terrain)
      factor = std::max(factor, has(each.cells, to) ? each.factor : 1);
    moves.emplace_back(to, step * factor);
  };
  const int most_blocked = static_cast<int>(movement.diagonals) - 1;
  for (int around = 0; around < 9; ++around) {
    const Point to = cell + Point{around % 3 - 1, around / 3 - 1};
    if (to == cell || !open(to) || sides_forbid(movement, cell, to)) continue;
    if (to.x == cell.x || to.y == cell.y) {
      add(to, movement.straight_cost);
    } else if ((open({to.x, cell.y}) ? 0 : 1) + (open({cell.x, to.y}) ? 0 : 1) <= most_blocked) {
      add(to, movement.diagonal_cost);
    }
  }
  for (const auto& link : movement.links) {
    for (const Point to : link.to) {
      if (has(link.from, cell) && open(to)) add(to, movement.straight_cost);
    }
  }
  return moves;
}

Survey survey(const Rows& rows, const Movement& movement, const std::vector<Point>& sources,
              unsigned keys_held) {
  Survey found;
  std::set<std::pair<std::int64_t, Situation>> queue;
  for (const Point source : sources) queue.emplace(0, arrive(movement, source, keys_held, 0));
  std::set<Situation> seen;
  std::multimap<Situation, Situation> came_from;
  std::vector<Situation> hopeful;
  while (!queue.empty()) {
    const auto [distance, now] = queue.extract(queue.begin()).value();
    if (!seen.insert(now).second) continue;
    const auto [cell, held, passed] = now;
    found.distances.emplace(cell, distance);
    if (rows[cell.y][cell.x] == 'F' && passed == movement.waypoints.size()) {
      hopeful.push_back(now);
      found.length = found.length.value_or(distance);
    }
    for (const auto& [to, cost] : moves_from(rows, movement, cell, held)) {
      const Situation next = arrive(movement, to, held, passed);
      came_from.emplace(next, now);
      if (!seen.contains(next)) queue.emplace(distance + cost, next);
    }
  }
  while (!hopeful.empty()) {
    const Situation now = hopeful.back();
    hopeful.pop_back();
    if (seen.erase(now) == 0) continue;
    for (auto [at, end] = came_from.equal_range(now); at != end; ++at)
      hopeful.push_back(at->second);
  }
  for (const Situation& hopeless : seen) found.traps.insert(std::get<0>(hopeless));
  return found;
}

std::optional<std::int64_t> cost_of(const Rows& rows, const Movement& movement,
                                    const std::vector<Point>& route) {
  Situation now = arrive(movement, route.front(), 0, 0);
  std::int64_t sum = 0;
  for (const Point next : std::span(route).subspan(1)) {
    const auto [cell, held, passed] = now;
    auto moves = moves_from(rows, movement, cell, held);
    std::erase_if(moves, [&](const auto& move) { return move.first != next; });
    if (moves.empty()) return std::nullopt;
    sum += std::ranges::min(moves).second;
    now = arrive(movement, next, held, passed);
  }
  return std::get<2>(now) == movement.waypoints.size() ? std::optional(sum) : std::nullopt;
}

std::set<std::pair<int, int>> place_routes(const Rows& rows, const Game& game) {
  std::set<std::pair<int, int>> routes;
  const auto needs_no_key = [&](Point cell) { return is_open(rows, game.movement, cell, 0); };
  for (int from = -1; from < std::ssize(game.places) && !game.places.empty(); ++from) {
    const Cells sources =
        from < 0 ? find(rows, "S") : ways_to(rows, game.places[from], needs_no_key);
    const auto reached = survey(rows, game.movement, sources).distances;
    for (int to = 0; to < std::ssize(game.places); ++to) {
      const Cells ends = ways_to(rows, game.places[to], [](Point) { return true; });
      if (from == to ||
          std::ranges::any_of(ends, [&](Point cell) { return reached.contains(cell); }))
        routes.emplace(from, to);
    }
  }
  return routes;
}

std::vector<std::set<Point>> regions(const Rows& rows, const Movement& movement) {
  const Cells floor = find(rows, "._SF*");
  std::multimap<Point, Point> joins;
  for (const Point from : floor) {
    for (const auto& [to, cost] : moves_from(rows, movement, from, ~0U))
      joins.insert({{from, to}, {to, from}});
  }
  std::vector<std::set<Point>> found;
  std::set<Point> seen;
  for (const Point first : floor) {
    if (seen.contains(first)) continue;
    std::set<Point>& region = found.emplace_back();
    for (Cells next{first}; !next.empty();) {
      const Point cell = next.back();
      next.pop_back();
      if (!seen.insert(cell).second) continue;
      region.insert(cell);
      for (auto [at, end] = joins.equal_range(cell); at != end; ++at) next.push_back(at->second);
    }
  }
  return found;
}

std::int64_t longest(const Rows& rows, const Movement& movement) {
  std::int64_t most = 0;
  for (const Point from : find(rows, "._SF*")) {
    if (!is_open(rows, movement, from, 0)) continue;
    for (const auto& [to, distance] : survey(rows, movement, {from}).distances)
      most = std::max(most, distance);
  }
  return most;
}

bool keeps_rules(const Rows& before, const Rows& after, const Game& game, EditRules rules) {
  const Cells named = named_by(game);
  const Cells cells = find(before, "._SF*#X");
  const auto is_changed = [&](Point cell) {
    return before[cell.y][cell.x] != after[cell.y][cell.x];
  };
  for (const Point cell : cells) {
    const std::string change{before[cell.y][cell.x], after[cell.y][cell.x]};
    if (is_changed(cell) && ((change != "#." && change != ".#") || has(named, cell) ||
                             (on_edge(before, cell) && !rules.free_edge) ||
                             (in_a_pinch(after, cell) && !rules.allow_pinches)))
      return false;
  }
  if (rules.connect && regions(after, game.movement).size() != 1) return false;

  const Survey now = survey(after, game.movement);
  std::set<Point> play;
  std::set<Point> reached;
  if (find(before, "S").empty()) {
    for (const std::set<Point>& region : regions(before, game.movement))
      play = region.size() > play.size() ? region : play;
    const auto is_in_play = [&](Point cell) { return play.contains(cell) || is_changed(cell); };
    for (const std::set<Point>& region : regions(after, game.movement)) {
      if (rules.connect || std::ranges::any_of(region, is_in_play)) reached = region;
    }
    if (reached.empty() && !play.empty()) return false;
  } else {
    for (const auto& [cell, distance] : play_area_of(before, game.movement)) play.insert(cell);
    for (const auto& [cell, distance] : now.distances) reached.insert(cell);
  }
  for (const Point cell : cells) {
    const bool is_sealed = is_floor(before, cell) && !play.contains(cell);
    const bool is_kept = is_sealed ? rules.connect || (!is_changed(cell) && !reached.contains(cell))
                                   : reached.contains(cell) == is_floor(after, cell);
    if (!is_kept) return false;
  }
  for (const NamedPlace& zone : game.zones) {
    const auto is_in = [&](const auto& area) {
      return std::ranges::any_of(zone.cells, [&](Point cell) { return area.contains(cell); });
    };
    if (is_in(play) && !is_in(reached)) return false;
  }
  const bool has_traps = game.movement != Movement{.diagonal_cost = game.movement.diagonal_cost} &&
                         (now.length || survey(before, game.movement).length);
  return (!has_traps || std::ranges::includes(survey(before, game.movement).traps, now.traps)) &&
         std::ranges::includes(place_routes(after, game), place_routes(before, game));
}

}  // namespace gridtune::naive
