// The player and the fire move at one speed, so a fire that catches the player on a shortest route
// would follow it and be at its end no later. An exit is therefore safe exactly when the player is
// nearer to it than the fire is, and two plain distance fields answer everything.
#include "gridtune/escape.hpp"

#include "gridtune/error.hpp"

#include "grid/level_storage.hpp"
#include "search/engine.hpp"

namespace gridtune {
namespace {

struct WayOut {
  std::vector<Point> exits;
  int last_step = 0;  ///< The minutes from an exit cell to safety.
};

WayOut find_way_out(const Level& level, const EscapeOptions& options) {
  if (level.starts().empty()) throw Error("the level has no start");
  if (options.exits == Exits::edge || level.finishes().empty()) {
    return {floor_of(level).edge_cells(), 1};
  }
  return {{level.finishes().begin(), level.finishes().end()}, 0};
}

}  // namespace

EscapeResult escape(const Level& level, const EscapeOptions& options) {
  const auto [exits, last_step] = find_way_out(level, options);
  Engine engine;
  Field field;
  engine.fill(field, floor_of(level), level.fires());
  std::vector<std::int32_t> burns_at;
  burns_at.reserve(exits.size());
  for (const Point exit : exits) burns_at.push_back(field[exit]);
  engine.fill(field, floor_of(level), level.starts());

  EscapeResult result;
  std::optional<Point> nearest;
  for (std::size_t i = 0; i < exits.size(); ++i) {
    const std::int32_t arrival = field[exits[i]];
    if (arrival >= burns_at[i]) continue;
    const std::int64_t wait = burns_at[i] == unreached ? unbounded : burns_at[i] - arrival - 1;
    result.max_wait = std::max(result.max_wait.value_or(0), wait);
    if (!nearest || arrival < field[*nearest]) nearest = exits[i];
  }
  if (nearest) {
    result.escapes = true;
    result.time = field[*nearest] + last_step;
    result.route = trace_route(field, *nearest);
  }
  return result;
}

std::optional<int> escape_time(const Level& level, const EscapeOptions& options) {
  const auto [exits, last_step] = find_way_out(level, options);
  const auto moves = Engine().race(floor_of(level), level.starts(), exits, level.fires());
  return moves ? std::optional(*moves + last_step) : std::nullopt;
}

}  // namespace gridtune
