#include "escape/fire_spread.hpp"

#include <queue>

#include "gridtune/error.hpp"

#include "grid/level_storage.hpp"

namespace gridtune {
namespace {

// Nothing says where the player is during a slow move, or whether a door holds the fire back.
void require_one_minute_moves(const Level& level) {
  const MoveTable* const moves = moves_of(level);
  if (moves == nullptr) return;
  const auto refuse = [](std::string_view option, const std::string& why) {
    throw Error("an escape cannot take " + Message::suggesting(option) + ": " + why);
  };
  if (moves->has_terrain()) refuse("cost", "every move takes one minute");
  if (moves->dearest_move() > 1) refuse("step-costs", "every move takes one minute");
  if (!level.movement().keys.empty()) refuse("key", "the fire knows no keys or doors");
  if (!level.movement().waypoints.empty()) refuse("via", "the player makes straight for an exit");
}

bool can_step_off(const Level& level, Point cell) {
  const MoveTable* const moves = moves_of(level);
  if (moves == nullptr) return true;
  const Cell from = Layout(floor_of(level)).cell(cell);
  for (int heading = 0; heading < headings; heading += 2) {
    if (moves->sides_allow(from, heading) && !level.contains(cell + eight_steps[heading]))
      return true;
  }
  return false;
}

}  // namespace

ExitCells::ExitCells(const Level& level, const EscapeOptions& options) {
  if (options.spread_every < 1) throw Error("the fire must take at least 1 minute to spread");
  if (options.fire_delay < 0) throw Error("the fire's delay cannot be negative");
  require_one_minute_moves(level);
  if (options.exits == Exits::edge || level.finishes().empty()) {
    cells = floor_of(level).edge_cells();
    std::erase_if(cells, [&](Point cell) { return !can_step_off(level, cell); });
    last_step = 1;
  } else {
    cells.assign(level.finishes().begin(), level.finishes().end());
  }
}

FireSpread::FireSpread(const Level& level, const EscapeOptions& options)
    : level_(&level), options_(options), exits_(level, options), router_(level) {
  if (!level.has_thin_walls()) {
    Engine().fill(from_fire_, floor_of(level), level.fires());
    return;
  }
  Level for_fire = level;
  for_fire.set_movement({.fences = level.movement().fences});
  Router(for_fire).fill(from_fire_, floor_of(level), level.fires());
}

// A wave enters only cells that hold more than its own minute, so each cell starts at the first
// minute that is too late. Waiting never helps, since the fire only grows.
void FireSpread::run_from_starts(Field& field) {
  const Mask& floor = floor_of(*level_);
  Mask is_exit(floor.width(), floor.height());
  for (const Point exit : exits_.cells) is_exit.set(exit);
  const auto too_late = [&](Point cell) {
    return static_cast<std::int32_t>(
        std::min<std::int64_t>(safe_until(cell, is_exit.test(cell)), unreached - 1) + 1);
  };
  field.reset(floor);
  floor.for_each([&](Point cell) { field[cell] = too_late(cell); });
  router_.lower(field, floor, level_->starts());
  floor.for_each([&](Point cell) {
    if (field[cell] == too_late(cell)) field[cell] = unreached;
  });
}

void FireSpread::for_each_neighbour_leading_to(Point cell, const auto& visit) const {
  const auto is_open = open_in(from_fire_);
  const State state = router_.layout().cell(cell);
  router_.with_moves([&](const auto& moves) {
    const Ways ways = moves.ways_in(state, is_open);
    for (int heading = 0; heading < headings; ++heading) {
      if ((ways >> heading & 1) != 0 && is_open(state + moves.offset(heading)))
        visit(cell + eight_steps[heading]);
    }
    moves.jumps_into(state, [&](State before, std::int32_t /*cost*/) {
      if (is_open(before)) visit(router_.point_of(before));
    });
  });
}

// Works back from the exits, latest first. A cell's latest minute is a minute before its
// neighbour's, or the fire's own if that is sooner, so the first neighbour to reach it settles it.
// Minutes of the first kind come in order and need only a plain queue.
Grid<std::int64_t> FireSpread::latest_departures() const {
  constexpr std::int64_t never = -1;
  const Mask& floor = floor_of(*level_);
  Grid<std::int64_t> latest(floor.width(), floor.height(), never);
  std::queue<Point> in_order;
  std::priority_queue<std::pair<std::int64_t, Point>> held_back;
  for (const Point exit : exits_.cells)
    held_back.emplace(latest[exit] = safe_until(exit, true), exit);

  while (!in_order.empty() || !held_back.empty()) {
    const bool from_queue = held_back.empty() || (!in_order.empty() && latest[in_order.front()] >=
                                                                           held_back.top().first);
    const Point cell = from_queue ? in_order.front() : held_back.top().second;
    from_queue ? in_order.pop() : held_back.pop();

    const std::int64_t before = latest[cell] == unbounded ? unbounded : latest[cell] - 1;
    for_each_neighbour_leading_to(cell, [&](Point next) {
      if (latest[next] != never) return;
      latest[next] = std::max(never, std::min(before, safe_until(next)));
      if (latest[next] == never) return;
      if (latest[next] == before) {
        in_order.push(next);
      } else {
        held_back.emplace(latest[next], next);
      }
    });
  }
  return latest;
}

}  // namespace gridtune
