// The editing rules that speak of where the player can get to. `check_edits` asks them once, and
// the tuner asks them of each draft.
#pragma once

#include "rules/edit_rules.hpp"
#include "rules/place_routes.hpp"

namespace gridtune {

/// Whether the floor that is not sealed must be one region.
[[nodiscard]] inline bool needs_one_region(const Level& level, const EditRules& rules) {
  return rules.connect || level.starts().empty();
}

struct Breaches {
  /// Of the floor that is not sealed, where `needs_one_region`. Nothing else is looked for unless
  /// it is 1.
  int regions = 1;
  Mask lost{};  ///< Cells of the play area, and opened cells, that no start reaches.
  /// Roughly how much else is wrong: sealed floor entered, new traps, and places or zones cut off.
  /// Looked for only if nothing is lost.
  int others = 0;
  std::optional<EditFault> first{};
};

class ReachRules {
 public:
  /// `level` and `router`, which is the level's, must outlive it.
  ReachRules(const Level& level, const Router& router, const EditableCells& editable);

  /// Judges the level with `floor` for its own. Any `from_start` holds that floor's distances from
  /// the starts, and spares a search.
  [[nodiscard]] Breaches judge(const Mask& floor, const Field* from_start = nullptr);

  /// How many states it has visited in all.
  [[nodiscard]] std::int64_t visits() const { return explorer_.visits(); }

 private:
  /// Returns the cells of the regions that it counts.
  Mask count_regions(const Mask& floor, Breaches& breaches);
  [[nodiscard]] Mask reach(const Mask& floor, const Field* from_start);
  // These two come after `reach`.
  [[nodiscard]] bool has_route() const;
  [[nodiscard]] Mask traps();
  [[nodiscard]] std::optional<EditFault> find_cut(const Mask& floor, const Mask& reached);

  const Level* level_;
  Explorer explorer_;
  EditRules rules_;
  Mask outside_;  ///< The floor that is not in the play area. It is sealed, unless connecting.
  std::optional<Mask> old_traps_;  ///< Nothing if no edit could make a trap.
  bool had_route_ = false;
  std::optional<PlaceRoutes> from_start_;
  std::optional<PlaceRoutes> between_places_;
  std::vector<const NamedPlace*> zones_in_reach_;
};

}  // namespace gridtune
