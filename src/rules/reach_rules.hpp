// The editing rules that speak of where the player can get to. `check_edits` asks them once, and
// the tuner asks them of each draft.
#pragma once

#include "rules/place_routes.hpp"

namespace gridtune {

struct Breaches {
  Mask lost;  ///< Cells of the play area, and opened cells, that no start reaches.
  /// Roughly how much else is wrong: sealed floor entered, new traps, and places or zones cut off.
  /// Looked for only if nothing is lost.
  int others = 0;
  std::optional<EditFault> first{};
};

class ReachRules {
 public:
  /// `level` and `router`, which is the level's, must outlive it.
  ReachRules(const Level& level, const Router& router, const Mask& play_area);

  /// Judges the level with `floor` for its own. Any `from_start` holds that floor's distances from
  /// the starts, and spares a search.
  [[nodiscard]] Breaches judge(const Mask& floor, const Field* from_start = nullptr);

  /// How many states it has visited in all.
  [[nodiscard]] std::int64_t visits() const { return explorer_.visits(); }

 private:
  [[nodiscard]] Mask reach(const Mask& floor, const Field* from_start);
  /// After `reach`.
  [[nodiscard]] Mask traps();
  [[nodiscard]] std::optional<EditFault> find_cut(const Mask& floor, const Mask& reached);

  const Level* level_;
  Explorer explorer_;
  Mask sealed_;
  std::optional<Mask> old_traps_;  ///< Nothing if no edit could make a trap.
  std::optional<PlaceRoutes> from_start_;
  std::optional<PlaceRoutes> between_places_;
  std::vector<const NamedPlace*> zones_in_reach_;
};

}  // namespace gridtune
