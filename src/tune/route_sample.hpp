// A route grows only when every shortest route is blocked. A handful of sampled routes tell cheaply
// whether a move could do that, so that few moves need a search to be measured.
#pragma once

#include <vector>

#include "tune/draft.hpp"
#include "tune/random.hpp"

namespace gridtune {

class RouteSample {
 public:
  /// Some of the routes, a bit each.
  using Set = std::uint8_t;
  static constexpr int count = 8;
  static constexpr Set all = 0xFF;

  /// The draft must be measured, and have a route.
  void sample(const Draft& draft, Random& random);

  [[nodiscard]] Set through(Cell cell) const { return routes_at_[cell]; }
  /// A state for each cell that any of the routes needs open.
  [[nodiscard]] const std::vector<State>& states() const { return states_; }

 private:
  std::vector<Set> routes_at_;
  std::vector<State> states_;
};

}  // namespace gridtune
