#pragma once

#include <optional>
#include <vector>

#include "gridtune/tune.hpp"

#include "rules/edit_rules.hpp"
#include "tune/target.hpp"
#include "tune/work.hpp"

namespace gridtune {

struct FewestOptions {
  Target target;  ///< The level does not meet it yet.
  std::uint64_t seed = 0;
  double effort = 1;
  std::optional<std::vector<Point>> known{};  ///< A solution to improve on.
  bool first_will_do = false;                 ///< Stops at the first solution, however many flips.
};

struct FewestResult {
  std::optional<std::vector<Point>> changed{};  ///< The best solution, if there is one.
  int lower_bound = 1;
  bool impossible = false;
  /// Of the draft within the rules that came nearest.
  struct Lengths {
    int length = 0;
    int longest = 0;
  };
  std::optional<Lengths> closest{};
};

/// Searches for the fewest flips of `editable` cells that meet the target.
[[nodiscard]] FewestResult find_fewest(const Level& level, const EditableCells& editable,
                                       const FewestOptions& options, Work& work);

}  // namespace gridtune
