#pragma once

#include <cstdint>

#include "rules/edit_rules.hpp"
#include "tune/draft.hpp"

namespace gridtune {

/// The work, in cells visited, that one search for the fewest edits may do, and its shares.
struct Allowance {
  std::int64_t whole = 0;
  std::int64_t overtime = 0;       ///< Takes the place of the whole while there is no solution.
  std::int64_t first_tunnels = 0;  ///< Before tolls take over.
  std::int64_t estimate = 0;       ///< For the first bound.
  std::int64_t first_search = 0;
  std::int64_t proof = 0;
  std::int64_t last_search = 0;
  std::int64_t trim = 0;  ///< For each new best solution.

  // Annealing comes on top of the whole, in runs.
  std::int64_t annealing_run = 0;  ///< 0 if it does not suit the target.
  int most_annealing_runs = 0;
  /// All of it, for as long as the best solution has this many edits.
  [[nodiscard]] std::int64_t annealing(int edits) const;
};

[[nodiscard]] Allowance allowance_for(const Draft& draft, const EditableCells& editable,
                                      double effort);

}  // namespace gridtune
