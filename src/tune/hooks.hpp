#pragma once

#include <optional>
#include <vector>

#include "tune/move.hpp"
#include "tune/route_sample.hpp"

namespace gridtune {

/// Proposes moves that wall in a lane which doubles back.
class Hooks {
 public:
  Hooks(Draft& draft, Random& random) : draft_(&draft), random_(&random) {}

  /// `routes` and `to_finish` are of the draft as it is now.
  [[nodiscard]] std::vector<Move> propose(const RouteSample& routes, const Field& to_finish,
                                          const MoveRequest& request);

 private:
  using Lane = std::vector<State>;

  [[nodiscard]] Cell cell_of(State state) const { return draft_->router().cell_of(state); }
  [[nodiscard]] int step_cost() const { return draft_->level().movement().straight_cost; }
  [[nodiscard]] std::optional<Lane> lay_lane(const Field& rest, State from, int allowance);
  [[nodiscard]] std::optional<Move> wall_in(const Field& rest, Lane lane) const;

  Draft* draft_;
  Random* random_;
};

}  // namespace gridtune
