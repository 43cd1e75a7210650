#pragma once

#include <optional>
#include <vector>

#include "gridtune/tune.hpp"

#include "rules/edit_rules.hpp"
#include "tune/work.hpp"

namespace gridtune {

struct Quest {
  LengthRange target;  ///< The level does not meet it yet.
  std::uint64_t seed = 0;
  double effort = 1;
  std::optional<std::vector<Point>> known{};  ///< A solution to improve on.
};

struct Findings {
  std::optional<std::vector<Point>> changed{};  ///< The best solution, if there is one.
  int lower_bound = 1;
  bool impossible = false;
  std::optional<int> closest{};  ///< The nearest length reached within the rules.
};

/// Searches for the fewest flips of `editable` cells that meet the target.
[[nodiscard]] Findings find_fewest(const Level& level, const EditableCells& editable,
                                   const Quest& quest, Work& work);

}  // namespace gridtune
