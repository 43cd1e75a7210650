#include "search/region_map.hpp"

namespace gridtune {

void RegionMap::find(const Mask& floor, const Mask* ignored) {
  const Router& router = explorer_.router();
  cells_.clear();
  firsts_.assign(1, 0);
  regions_.assign(router.layout().size(), none);
  explorer_.for_each_region(floor, [&](Point /*first*/, std::span<const State> states) {
    const auto is_ignored = [&](State state) { return ignored->test(router.point_of(state)); };
    if (ignored != nullptr && std::ranges::all_of(states, is_ignored)) return;
    for (const State state : states) regions_[cells_.emplace_back(router.cell_of(state))] = count();
    firsts_.push_back(static_cast<int>(cells_.size()));
  });
}

Mask largest_region(const Level& level) {
  const Router router(level);
  RegionMap regions(router);
  regions.find(floor_of(level));
  std::span<const Cell> largest;
  for (int region = 0; region < regions.count(); ++region) {
    if (regions.size(region) > std::ssize(largest)) largest = regions.cells(region);
  }
  Mask area(level.width(), level.height());
  for (const Cell cell : largest) area.set(router.layout().point(cell));
  return area;
}

}  // namespace gridtune
