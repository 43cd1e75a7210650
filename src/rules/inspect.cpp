#include <algorithm>

#include "gridtune/rules.hpp"
#include "gridtune/search.hpp"

#include "grid/level_storage.hpp"
#include "rules/pinch.hpp"
#include "search/regions.hpp"

namespace gridtune {

std::string_view to_string(Rule rule) {
  switch (rule) {
    case Rule::reachable: return "reachable";
    case Rule::length: return "length";
    case Rule::unreachable_floor: return "unreachable-floor";
    case Rule::pinch: return "pinch";
    case Rule::open_edge: return "open-edge";
    case Rule::escapable: return "escapable";
  }
  return "unknown";
}

std::string describe(const Violation& violation, Point origin) {
  std::string cell = to_string(violation.cell + origin);
  switch (violation.rule) {
    case Rule::reachable: return "no route leads to the finish at " + cell;
    case Rule::length: return "the route to " + cell + " misses its target length";
    case Rule::unreachable_floor: return "the floor at " + cell + " is cut off";
    case Rule::pinch: return "two walls touch only at a corner in the 2x2 block at " + cell;
    case Rule::open_edge: return "the edge is open at " + cell;
    case Rule::escapable: return "there is no escape from " + cell;
  }
  return cell;
}

Inspection inspect(const Level& level) {
  const Mask& floor = floor_of(level);
  Inspection result;
  result.wall_cells = level.wall_count();
  result.length = route_length(level);

  std::vector<Region> regions = find_regions(floor);
  result.regions = static_cast<int>(regions.size());
  if (regions.size() > 1 && !level.starts().empty()) {
    const Mask reached = reach(floor, level.starts());
    std::erase_if(regions, [&](const Region& region) { return reached.test(region.first); });
  } else if (!regions.empty()) {
    regions.erase(std::ranges::max_element(regions, {}, &Region::size));
  }
  const Mask pinches = find_pinches(floor);
  const std::vector<Point> open_edge = floor.edge_cells();

  std::vector<Violation>& violations = result.violations;
  violations.reserve(1 + regions.size() + pinches.count() + open_edge.size());
  if (!result.length && !level.starts().empty() && !level.finishes().empty()) {
    violations.push_back({Rule::reachable, level.finishes().front()});
  }
  for (const Region& region : regions)
    violations.push_back({Rule::unreachable_floor, region.first});
  pinches.for_each([&](Point cell) { violations.push_back({Rule::pinch, cell}); });
  for (const Point cell : open_edge) violations.push_back({Rule::open_edge, cell});
  return result;
}

}  // namespace gridtune
