#include "rules/inspect.hpp"

#include <algorithm>

#include "gridtune/rules.hpp"
#include "gridtune/search.hpp"

#include "base/strings.hpp"
#include "grid/thin_walls.hpp"
#include "rules/pinch.hpp"
#include "rules/reach_rules.hpp"

namespace gridtune {
namespace {

void add_traps(const Level& level, const Router& router, Inspection& result) {
  Explorer explorer(router);
  explorer.reset(floor_of(level));
  explorer.explore(router.starts_at(level.starts()));
  explorer.find_ways_to(router.goals_at(level.finishes()));
  explorer.trapped_cells().for_each(
      [&](Point cell) { result.violations.push_back({Rule::trap, cell}); });
}

void add_places(const Level& level, const Router& router, Inspection& result) {
  Explorer explorer(router);
  const PlaceRoutes routes = level.starts().empty()
                                 ? PlaceRoutes::between_places(level, floor_of(level), explorer)
                                 : PlaceRoutes::from_start(level, floor_of(level), explorer);
  result.missing_routes = routes.missing();
  std::vector<Point> cells;
  for (const int place : routes.cut_off()) cells.push_back(level.places()[place].cells.front());
  std::ranges::sort(cells);
  for (const Point cell : cells) result.violations.push_back({Rule::places, cell});
}

}  // namespace

std::vector<Region> regions_out_of_reach(const Level& level, std::vector<Region> regions) {
  const Mask& floor = floor_of(level);
  if (level.starts().empty()) {
    if (!regions.empty()) regions.erase(std::ranges::max_element(regions, {}, &Region::size));
    return regions;
  }
  if (moves_of(level) != nullptr) return find_regions(floor - reach_from_starts(level, floor));
  if (regions.size() == 1) return {};
  const Mask reached = reach(floor, level.starts());
  std::erase_if(regions, [&](const Region& region) { return reached.test(region.first); });
  return regions;
}

std::string_view to_string(Rule rule) {
  switch (rule) {
    case Rule::reachable: return "reachable";
    case Rule::length: return "length";
    case Rule::unreachable_floor: return "unreachable-floor";
    case Rule::pinch: return "pinch";
    case Rule::open_edge: return "open-edge";
    case Rule::escapable: return "escapable";
    case Rule::trap: return "trap";
    case Rule::places: return "places";
    case Rule::walls: return "walls";
    case Rule::connect: return "connect";
    case Rule::longest: return "longest";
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
    case Rule::trap: return "the player can get to " + cell + " and then no longer finish";
    case Rule::places: return "the place at " + cell + " is cut off";
    case Rule::walls: return "nothing is a wall";
    case Rule::connect: return "the floor at " + cell + " is apart from the largest region";
    case Rule::longest: return "the longest route, to " + cell + ", misses its target length";
  }
  return cell;
}

std::string describe(const NamedPlace& place, Point origin) {
  return in_quotes(place.name) + " at " + to_string(place.cells.front() + origin);
}

std::string describe(const MissingRoute& route, const Level& level, Point origin) {
  return "no route from " +
         (route.from ? describe(level.places()[*route.from], origin) : "the start") + " to " +
         describe(level.places()[route.to], origin);
}

Inspection inspect(const Level& level) {
  const Mask& floor = floor_of(level);
  Inspection result;
  result.wall_cells = level.wall_count();
  result.length_64 = route_length_64(level);
  if (result.length_64)
    result.length = static_cast<int>(std::min<std::int64_t>(*result.length_64, unreached));

  const Router router(level);
  std::vector<Region> regions = regions_of(level);
  result.regions = static_cast<int>(regions.size());
  regions = regions_out_of_reach(level, std::move(regions));
  const Mask pinches = find_pinches(floor);
  const std::vector<Point> open_edge = open_edge_cells(level);

  std::vector<Violation>& violations = result.violations;
  violations.reserve(1 + regions.size() + pinches.count() + open_edge.size());
  if (!result.length && !level.starts().empty() && !level.finishes().empty()) {
    violations.push_back({Rule::reachable, level.finishes().front()});
  }
  for (const Region& region : regions)
    violations.push_back({Rule::unreachable_floor, region.first});
  pinches.for_each([&](Point cell) { violations.push_back({Rule::pinch, cell}); });
  for (const Point cell : open_edge) violations.push_back({Rule::open_edge, cell});
  if (result.length && router.table() != nullptr) add_traps(level, router, result);
  if (!level.places().empty()) add_places(level, router, result);
  return result;
}

}  // namespace gridtune
