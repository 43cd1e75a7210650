// The distances from the starts and to the finishes. Together they tell the length of the best
// route through any state, and so what most changes would do, without a search.
#pragma once

#include "search/router.hpp"

namespace gridtune {

struct RouteFields {
  const Router& router;
  const Field& from_start;
  const Field& to_finish;
  std::int32_t length = 0;  ///< Of the shortest route.

  /// Of the best route by way of `state`. It is `unreached` or more if there is none.
  [[nodiscard]] std::int64_t through(State state) const { return joining(state, state); }
  /// The same for one that could get from `from` to `to` for nothing.
  [[nodiscard]] std::int64_t joining(State from, State to) const {
    return walls_last(from_start[from]) + walls_last(to_finish[to]);
  }
  [[nodiscard]] bool is_on_route(State state) const { return through(state) == length; }

  /// The next state on a shortest way to the finish, or going backward to the start; nothing at the
  /// end. Of equal ways it keeps to the longest routes, and then to the first or the last heading.
  template <Direction Way>
  [[nodiscard]] std::optional<State> next(State state, bool takes_last) const {
    const Field& ahead = Way == Direction::forward ? to_finish : from_start;
    std::optional<State> best;
    if (ahead[state] == 0) return best;
    const auto consider = [&](State other, std::int32_t cost) {
      if (ahead[other] != ahead[state] - cost || ahead[other] == Field::wall) return;
      if (!best || through(other) + (takes_last ? 1 : 0) > through(*best)) best = other;
    };
    router.with_moves(
        [&](const auto& moves) { for_each_move<Way>(moves, state, open_in(ahead), consider); });
    return best;
  }
};

}  // namespace gridtune
