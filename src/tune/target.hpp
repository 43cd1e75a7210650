#pragma once

#include <algorithm>
#include <optional>

#include "gridtune/rules.hpp"
#include "gridtune/tune.hpp"

namespace gridtune {

/// The lengths that edits must give. That the floor be one region is among the EditRules.
struct Target {
  std::optional<LengthRange> length{};
  std::optional<LengthRange> longest{};
};

[[nodiscard]] inline bool has_length_alone(const TuneOptions& options) {
  return !options.connect && !options.longest;
}

[[nodiscard]] inline Target target_of(const TuneOptions& options) {
  const bool has_length = has_length_alone(options) || options.length != LengthRange{};
  return {has_length ? std::optional(options.length) : std::nullopt, options.longest};
}

[[nodiscard]] inline EditRules edit_rules_of(const TuneOptions& options) {
  return {options.connect, options.free_edge, options.allow_pinches};
}

/// How far `length` is from the range; 0 if there is no range.
[[nodiscard]] constexpr int gap(std::optional<LengthRange> range, int length) {
  return range ? std::max({range->least - length, length - range->most, 0}) : 0;
}

}  // namespace gridtune
