#include "rules/reach_rules.hpp"

#include "base/strings.hpp"
#include "rules/play_area.hpp"

namespace gridtune {
namespace {

// Where every move can be taken back, the player can always return to the start and go on from it.
bool can_trap(const Level& level) {
  const Movement& movement = level.movement();
  if (moves_of(level) == nullptr || level.starts().empty() || level.finishes().empty())
    return false;
  return level.starts().size() > 1 || !movement.links.empty() || !movement.no_entry.empty() ||
         !movement.no_exit.empty();
}

bool touches(const NamedPlace& zone, const Mask& cells) {
  return std::ranges::any_of(zone.cells, [&](Point cell) { return cells.test(cell); });
}

}  // namespace

ReachRules::ReachRules(const Level& level, const Router& router, const EditableCells& editable)
    : level_(&level), explorer_(router), rules_(editable.rules) {
  const Mask play_area = rules_.connect ? find_play_area(level) : editable.play_area;
  outside_ = floor_of(level) - play_area;
  if (can_trap(level)) {
    static_cast<void>(reach(floor_of(level), nullptr));
    old_traps_ = traps();
    had_route_ = has_route();
  }
  if (!level.places().empty()) {
    from_start_ = PlaceRoutes::from_start(level, floor_of(level), explorer_);
    between_places_ = PlaceRoutes::between_places(level, floor_of(level), explorer_);
  }
  for (const NamedPlace& zone : level.zones()) {
    if (touches(zone, play_area)) zones_in_reach_.push_back(&zone);
  }
}

Mask ReachRules::count_regions(const Mask& floor, Breaches& breaches) {
  const Router& router = explorer_.router();
  const auto is_sealed = [&](State state) {
    return !rules_.connect && outside_.test(router.point_of(state));
  };
  Mask cells(floor.width(), floor.height());
  breaches.regions = 0;
  explorer_.for_each_region(floor, [&](Point first, std::span<const State> states) {
    if (std::ranges::all_of(states, is_sealed)) return;
    if (++breaches.regions == 2) breaches.first = {"floor is cut off", first};
    for (const State state : states) cells.set(router.point_of(state));
  });
  // A level with no floor may stay so, unless it is to be connected.
  if (breaches.regions == 0 && !rules_.connect && !floor_of(*level_).first()) breaches.regions = 1;
  if (breaches.regions == 0) breaches.first = {"no floor is left", {}};
  return cells;
}

Mask ReachRules::reach(const Mask& floor, const Field* from_start) {
  if (moves_of(*level_) == nullptr) return gridtune::reach(floor, level_->starts());
  if (from_start != nullptr) {
    explorer_.adopt(*from_start);
  } else {
    explorer_.reset(floor);
    explorer_.explore(explorer_.router().starts_at(level_->starts()));
  }
  return explorer_.reached_cells();
}

bool ReachRules::has_route() const {
  return std::ranges::any_of(explorer_.router().goals_at(level_->finishes()),
                             [this](State goal) { return explorer_.has_reached(goal); });
}

Mask ReachRules::traps() {
  explorer_.find_ways_to(explorer_.router().goals_at(level_->finishes()));
  return explorer_.trapped_cells();
}

std::optional<EditFault> ReachRules::find_cut(const Mask& floor, const Mask& reached) {
  for (const NamedPlace* zone : zones_in_reach_) {
    if (!touches(*zone, reached))
      return EditFault{"the zone " + in_quotes(zone->name) + " is closed off", zone->cells.front()};
  }
  if (!from_start_ || !between_places_) return std::nullopt;
  auto lost = from_start_->first_lost_in(PlaceRoutes::from_start(*level_, floor, explorer_));
  if (!lost)
    lost = between_places_->first_lost_in(PlaceRoutes::between_places(*level_, floor, explorer_));
  if (!lost) return std::nullopt;
  const NamedPlace& place = level_->places()[lost->to];
  return EditFault{"a route is cut to " + in_quotes(place.name), place.cells.front()};
}

Breaches ReachRules::judge(const Mask& floor, const Field* from_start) {
  Breaches breaches;
  Mask reached;
  if (needs_one_region(*level_, rules_)) reached = count_regions(floor, breaches);
  if (breaches.regions != 1) return breaches;
  if (!level_->starts().empty()) reached = reach(floor, from_start);
  breaches.lost = floor - outside_ - reached;
  if (const auto cell = breaches.lost.first()) {
    breaches.first = {"floor is cut off", *cell};
    return breaches;
  }
  const auto forbid = [&](const Mask& cells, const char* problem) {
    breaches.others += cells.count();
    if (const auto cell = cells.first(); cell && !breaches.first) breaches.first = {problem, *cell};
  };
  if (!rules_.connect) forbid(reached & outside_, "a sealed area is opened");
  // Where there never was a way to finish, it cannot be lost.
  if (old_traps_ && (had_route_ || has_route()))
    forbid(traps() - *old_traps_, "there is a new trap");
  if (!breaches.first) {
    breaches.first = find_cut(floor, reached);
    breaches.others = breaches.first ? 1 : 0;
  }
  return breaches;
}

}  // namespace gridtune
