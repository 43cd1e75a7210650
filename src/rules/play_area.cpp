#include "rules/play_area.hpp"

#include "search/region_map.hpp"

namespace gridtune {
namespace {

// The finish's side of a broken route may hold the key to a door on the start's side, or the door
// to a key there, so both are explored with every key that either has, until no more turn up.
Mask area_with_finishes(const Level& level, Mask area) {
  const Router router(level);
  Explorer explorer(router);
  const std::vector<Movement::Key>& keys = level.movement().keys;
  for (Mask before; area != before;) {
    before = area;
    int held = 0;
    for (std::size_t key = 0; key < keys.size(); ++key)
      held |= area.members_among(keys[key].cells).empty() ? 0 : 1 << key;
    explorer.reset(floor_of(level));
    for (const auto markers : {level.starts(), level.finishes()}) {
      std::vector<State> states = router.layout().cells(markers);
      for (State& state : states) state += held * router.layout().size();
      explorer.explore(states);
    }
    area = explorer.reached_cells();
  }
  return area;
}

}  // namespace

Mask find_play_area(const Level& level) {
  if (level.starts().empty()) return largest_region(level);
  Mask area = reach_from_starts(level, floor_of(level));
  if (level.finishes().empty() || !area.members_among(level.finishes()).empty()) return area;
  if (moves_of(level) != nullptr) return area_with_finishes(level, std::move(area));
  return std::move(area) | reach(floor_of(level), level.finishes());
}

}  // namespace gridtune
