// What a solver needs to see of an input that their solution fails.
#pragma once

#include <string>

#include "service/stress/stress.hpp"

namespace gridtune::service {

/// Shows in plain text why a case has the answer that it has.
struct Sketch {
  std::string caption;
  std::string lines;  ///< The case, with arrows along a route or brackets round a clash.
};

[[nodiscard]] Sketch sketch(const Problem& problem, const scenes::Puzzle& puzzle);

struct Explanation {
  std::string input;
  std::string answer;     ///< A right one.
  int sketched_case = 0;  ///< The first wrong one, or else the last.
  Sketch sketch;
};

[[nodiscard]] Explanation explain(const Problem& problem, const Counterexample& failure);

}  // namespace gridtune::service
