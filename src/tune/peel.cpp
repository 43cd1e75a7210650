// Peeling wears walls down from their ends and outer corners. Each such removal keeps a good map
// good and shortens the route by 0 or 2, and they run out only when the floor is a rectangle, so
// the lengths along one order of removals pass through every possible target.
#include "tune/peel.hpp"

#include <ranges>

#include "grid/level_storage.hpp"
#include "search/engine.hpp"

namespace gridtune {
namespace {

bool can_peel(const Mask& floor, Point cell) {
  if (floor.on_edge(cell) || floor.test(cell)) return false;
  int walls = 0;
  Point corner = cell;
  for (const Point step : four_steps) {
    if (floor.test(cell + step)) continue;
    ++walls;
    corner = corner + step;
  }
  // Two walls on opposite sides cancel, which leaves `corner` at the cell itself.
  return walls <= 1 || (walls == 2 && corner != cell && !floor.test(corner));
}

std::vector<Point> peeling_order(Mask floor) {
  std::vector<Point> order;
  const auto try_peel = [&](Point cell) {
    if (!can_peel(floor, cell)) return;
    floor.set(cell);
    order.push_back(cell);
  };
  floor.inverted().for_each(try_peel);
  // NOLINTNEXTLINE(modernize-loop-convert): the order is also the work queue, and grows.
  for (std::size_t next = 0; next < order.size(); ++next) {
    const Point opened = order[next];
    for (const Point step : four_steps) {
      try_peel(opened + step);
    }
  }
  return order;
}

}  // namespace

std::vector<Point> peel(const Level& level, int target) {
  std::vector<Point> order = peeling_order(floor_of(level));
  Engine engine;
  const auto too_long_after = [&](int count) {
    Mask floor = floor_of(level);
    for (const Point cell : std::span(order).first(count)) floor.set(cell);
    return engine.shortest(floor, level.starts(), level.finishes()) > target;
  };
  const auto counts = std::views::iota(0, static_cast<int>(order.size()));
  order.resize(std::ranges::partition_point(counts, too_long_after) - counts.begin());
  return order;
}

}  // namespace gridtune
