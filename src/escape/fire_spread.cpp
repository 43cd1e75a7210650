#include "escape/fire_spread.hpp"

#include <queue>

#include "gridtune/error.hpp"

#include "grid/level_storage.hpp"

namespace gridtune {

ExitCells::ExitCells(const Level& level, const EscapeOptions& options) {
  if (options.spread_every < 1) throw Error("the fire must take at least 1 minute to spread");
  if (options.fire_delay < 0) throw Error("the fire's delay cannot be negative");
  if (options.exits == Exits::edge || level.finishes().empty()) {
    cells = floor_of(level).edge_cells();
    last_step = 1;
  } else {
    cells.assign(level.finishes().begin(), level.finishes().end());
  }
}

FireSpread::FireSpread(const Level& level, const EscapeOptions& options)
    : level_(&level), options_(options), exits_(level, options) {
  engine_.fill(from_fire_, floor_of(level), level.fires());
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
  engine_.lower(field, floor, level_->starts());
  floor.for_each([&](Point cell) {
    if (field[cell] == too_late(cell)) field[cell] = unreached;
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
    for (const Point step : four_steps) {
      const Point next = cell + step;
      if (from_fire_[next] == Field::wall || latest[next] != never) continue;
      latest[next] = std::max(never, std::min(before, safe_until(next)));
      if (latest[next] == never) continue;
      if (latest[next] == before) {
        in_order.push(next);
      } else {
        held_back.emplace(latest[next], next);
      }
    }
  }
  return latest;
}

}  // namespace gridtune
