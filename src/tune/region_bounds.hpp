// What can be said without searching of the targets that speak of whole regions.
#pragma once

#include <optional>
#include <string>

#include "gridtune/measure.hpp"
#include "gridtune/tune.hpp"

#include "rules/edit_rules.hpp"
#include "tune/target.hpp"

namespace gridtune {

struct Refutation {
  std::string reason;
  std::optional<Point> shut_in{};  ///< As in TuneResult.
};

/// The proof, if there is a plain one, that no flips of `editable` cells make the floor one region
/// where its rules ask for that, or give it the longest route of the target.
[[nodiscard]] std::optional<Refutation> rule_out(const Level& level, const EditableCells& editable,
                                                 const Target& target, const OnWork& on_work);

}  // namespace gridtune
