#include "tune/route_sample.hpp"

#include "search/backtrack.hpp"

namespace gridtune {

// The first two routes keep to the left and to the right, and the others wander between them.
void RouteSample::sample(const Draft& draft, Random& random) {
  routes_at_.resize(draft.layout().size());
  const Router& router = draft.router();
  for (const State state : states_) routes_at_[router.cell_of(state)] = 0;
  states_.clear();

  const Field& field = draft.from_start();
  std::vector<State> ends(draft.finishes().begin(), draft.finishes().end());
  const std::int32_t length = field[draft.route_end()];
  std::erase_if(ends, [&](State end) { return field[end] != length; });

  std::int64_t moves = 0;
  for (int route = 0; route < count; ++route) {
    Backtrack walk(router, field, random.pick(ends));
    for (;; ++moves) {
      const State state = walk.state();
      const Cell own = router.cell_of(state);
      const auto needs = [&](Cell cell) {
        if (routes_at_[cell] == 0) states_.push_back(state - own + cell);
        routes_at_[cell] |= 1U << route;
      };
      needs(own);
      if (walk.is_at_source()) break;
      const bool left = route < 2 ? route == 0 : random.one_in(2);
      walk.step(left ? Backtrack::Lean::left : Backtrack::Lean::right, needs);
    }
  }
  draft.work().spend(moves);
}

}  // namespace gridtune
