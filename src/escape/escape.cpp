#include "gridtune/escape.hpp"

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "escape/fire_spread.hpp"
#include "grid/level_storage.hpp"

namespace gridtune {
namespace {

void require_start(const Level& level) {
  if (level.starts().empty()) throw Error("the level has no start");
}

std::optional<Race> find_closest_call(const FireSpread& fire, std::span<const Point> route) {
  std::optional<Race> closest;
  for (int minute = 0; minute < std::ssize(route); ++minute) {
    const Race here{route[minute], minute, fire.catches(route[minute])};
    if (here.fire == unbounded) break;
    if (!closest || here.fire - here.player < closest->fire - closest->player) closest = here;
  }
  return closest;
}

std::vector<Race> find_lost_exits(const Level& level, const FireSpread& fire, Field& field) {
  Router(level).fill(field, floor_of(level), level.starts());
  std::vector<Race> lost;
  for (const Point exit : fire.exits().cells) {
    if (field[exit] != unreached) lost.push_back({exit, field[exit], fire.catches(exit)});
  }
  std::ranges::stable_sort(lost, {}, [](const Race& exit) { return exit.player - exit.fire; });
  return lost;
}

std::string describe(const Race& exit, Point origin) {
  const std::string cell = to_string(exit.cell + origin);
  const std::int64_t lead = exit.player - exit.fire;
  if (lead < 0) return "cuts every way to the exit at " + cell;
  return "reaches the exit at " + cell +
         (lead == 0 ? " as the player does" : " first, by " + count_of(lead, "minute"));
}

}  // namespace

EscapeResult escape(const Level& level, const EscapeOptions& options) {
  require_start(level);
  FireSpread fire(level, options);
  EscapeResult result;
  {
    const Grid<std::int64_t> latest = fire.latest_departures();
    result.floor_cells = floor_of(level).count();
    result.doomed_cells =
        static_cast<int>(std::ranges::count(latest.values(), -1)) - level.wall_count();
    for (const Point start : level.starts()) {
      if (latest[start] >= 0)
        result.max_wait = std::max(latest[start], result.max_wait.value_or(0));
    }
  }
  result.escapes = result.max_wait.has_value();

  Field field;
  if (!result.escapes) {
    result.lost_exits = find_lost_exits(level, fire, field);
    return result;
  }
  fire.run_from_starts(field);
  result.route = Router(level).route(field, fire.exits().cells);
  result.time = field[result.route.back()] + fire.exits().last_step;
  result.closest_call = find_closest_call(fire, result.route);
  return result;
}

EscapeMap escape_map(const Level& level, const EscapeOptions& options) {
  const FireSpread fire(level, options);
  EscapeMap map{Grid<std::int64_t>(level.width(), level.height(), -1), fire.latest_departures()};
  floor_of(level).for_each([&](Point cell) { map.fire_arrives[cell] = fire.catches(cell); });
  return map;
}

std::optional<int> escape_time(const Level& level, const EscapeOptions& options) {
  require_start(level);
  // The quick way needs a fire that can follow wherever the player goes.
  if (moves_of(level) == nullptr && options.spread_every == 1 && options.fire_delay == 0 &&
      !options.tie_at_exit) {
    const ExitCells exits(level, options);
    const auto moves =
        Engine().shortest(floor_of(level), level.starts(), exits.cells, level.fires());
    return moves ? std::optional(*moves + exits.last_step) : std::nullopt;
  }
  FireSpread fire(level, options);
  Field field;
  fire.run_from_starts(field);
  const std::int32_t moves = least_distance(field, fire.exits().cells);
  return moves == unreached ? std::nullopt : std::optional(moves + fire.exits().last_step);
}

std::string describe(const EscapeResult& result, Point origin) {
  if (result.time && result.max_wait) {
    const std::string wait = result.max_wait == unbounded ? "can wait for ever"
                             : result.max_wait == 0
                                 ? "cannot wait"
                                 : "can wait " + count_of(*result.max_wait, "minute");
    return "escapes in " + count_of(*result.time, "minute") + ", and " + wait;
  }
  if (result.lost_exits.empty()) return "no escape: the start is walled in, with no way to an exit";
  constexpr std::size_t most_named = 3;
  std::string text = "no escape: the fire ";
  for (std::size_t i = 0; i < std::min(result.lost_exits.size(), most_named); ++i) {
    text += (i == 0 ? "" : "; ") + describe(result.lost_exits[i], origin);
  }
  const auto more = std::ssize(result.lost_exits) - static_cast<std::int64_t>(most_named);
  return more > 0 ? text + "; and closes " + count_of(more, "more exit") : text;
}

}  // namespace gridtune
