// Putting a wall back never shortens a route, so the length holds as long as one shortest route
// stays open. Keep the route that crosses the fewest removed walls, and whatever else must be open
// for it not to pinch; then try the survivors one at a time.
#include "tune/put_back.hpp"

#include <algorithm>

#include "gridtune/rules.hpp"

#include "grid/level_storage.hpp"
#include "rules/pinch.hpp"
#include "search/engine.hpp"

namespace gridtune {
namespace {

/// The level with some walls removed, and its shortest routes.
class OpenedRoutes {
 public:
  OpenedRoutes(const Level& level, std::span<const Point> removed) : floor_(floor_of(level)) {
    for (const Point cell : removed) floor_.set(cell);
    Engine engine;
    engine.fill(from_start_, floor_, level.starts());
    engine.fill(from_finish_, floor_, level.finishes());
    const std::int32_t length = least_distance(from_start_, level.finishes());
    floor_.for_each([&](Point cell) {
      if (from_start_[cell] == length - from_finish_[cell]) on_routes_.push_back(cell);
    });
    std::ranges::stable_sort(on_routes_, {}, [&](Point cell) { return from_start_[cell]; });
  }

  [[nodiscard]] const Mask& floor() const { return floor_; }

  /// Whether every shortest route passes through `cell`.
  [[nodiscard]] bool is_chokepoint(Point cell) const {
    const auto peers = std::ranges::equal_range(on_routes_, from_start_[cell], {},
                                                [&](Point other) { return from_start_[other]; });
    return peers.size() == 1 && peers.front() == cell;
  }

  /// The cells outside `original` on the shortest route that has fewest of them.
  [[nodiscard]] std::vector<Point> cheapest_route(const Mask& original) const {
    Grid<std::int32_t> cost(floor_.width(), floor_.height(), unreached);
    const auto best_before = [&](Point cell) {
      Point best = cell;
      for (const Point step : four_steps) {
        const Point other = cell + step;
        if (from_start_[other] != from_start_[cell] - 1) continue;
        if (best == cell || cost[other] < cost[best]) best = other;
      }
      return best;
    };
    for (const Point cell : on_routes_) {
      cost[cell] =
          from_start_[cell] == 0 ? 0 : cost[best_before(cell)] + (original.test(cell) ? 0 : 1);
    }
    std::vector<Point> crossed;
    for (Point cell = on_routes_.back(); from_start_[cell] > 0; cell = best_before(cell)) {
      if (!original.test(cell)) crossed.push_back(cell);
    }
    return crossed;
  }

 private:
  Mask floor_;
  Field from_start_;
  Field from_finish_;
  std::vector<Point> on_routes_;  ///< Nearest the start first.
};

// `allowed` has no pinch, so of the two walls of any pinch here, it lets at least one go.
void mend_pinches(std::vector<Point>& removed, Mask floor, const Mask& allowed) {
  const Layout layout(floor);
  const auto is_floor = [&](Cell cell) { return floor.test(layout.point(cell)); };
  for (const Point cell : removed) floor.set(cell);
  for (std::size_t next = 0; next < removed.size(); ++next) {
    const Cell cell = layout.cell(removed[next]);
    while (const auto pinch = pinch_at(layout, cell, true, is_floor)) {
      const Point beside = layout.point(cell + pinch->across);
      removed.push_back(allowed.test(beside) ? beside : layout.point(cell + pinch->down));
      floor.set(removed.back());
    }
  }
}

bool can_put_back(const Level& level, const OpenedRoutes& opened, std::span<const Point> removed,
                  Point cell, Work& work) {
  const Layout layout(opened.floor());
  const auto is_floor = [&](Cell other) { return opened.floor().test(layout.point(other)); };
  if (opened.is_chokepoint(cell) || pinch_at(layout, layout.cell(cell), false, is_floor)) {
    return false;
  }
  work.spend(layout.size());
  std::vector<Edit> rest;
  for (const Point other : removed) {
    if (other != cell) rest.push_back({other, Tile::floor});
  }
  return !check_edits(level, rest);
}

}  // namespace

std::vector<Point> put_back(const Level& level, std::span<const Point> removed, Work& work) {
  OpenedRoutes opened(level, removed);
  std::vector<Point> needed = opened.cheapest_route(floor_of(level));
  mend_pinches(needed, floor_of(level), opened.floor());

  while (!work.cancelled()) {
    opened = OpenedRoutes(level, needed);
    const auto spare = std::ranges::find_if(
        needed, [&](Point cell) { return can_put_back(level, opened, needed, cell, work); });
    if (spare == needed.end()) break;
    needed.erase(spare);
  }
  return needed;
}

}  // namespace gridtune
