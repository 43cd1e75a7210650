// What the annealer makes small: the edits, plus a price for each step by which the length misses.
#pragma once

#include <algorithm>
#include <cstdint>

#include "tune/target.hpp"

namespace gridtune {

struct Score {
  /// Scores are in fixed point, since floating point could take another turn elsewhere.
  static constexpr std::int64_t one_edit = 1 << 24;

  LengthRange target;
  std::int64_t step_cost = 1;
  std::int64_t price = 0;    ///< Of a step.
  std::int64_t ceiling = 0;  ///< The most that the draft may score after the next change.

  [[nodiscard]] std::int64_t of(int edits, std::int32_t length) const {
    // Any miss counts as a step at least, or uneven costs would leave no reason to be exact.
    const std::int64_t miss = gap(target, length);
    return edits * one_edit + (miss == 0 ? 0 : (miss + step_cost - 1) * price / step_cost);
  }
  /// The most edits that stay under the ceiling at this length; negative if none do.
  [[nodiscard]] int most_edits(std::int32_t length) const {
    const std::int64_t spare = ceiling - of(0, length);
    return spare < 0 ? -1
                     : static_cast<int>(std::min<std::int64_t>(spare / one_edit, unreached / 2));
  }
  /// The lengths that stay under it with this many edits, which is no more than the ceiling.
  [[nodiscard]] LengthRange lengths(int edits) const {
    const std::int64_t steps =
        std::min<std::int64_t>((ceiling - edits * one_edit) / price, unreached);
    const std::int64_t miss = std::max<std::int64_t>((steps - 1) * step_cost + 1, 0);
    return {static_cast<int>(std::max<std::int64_t>(target.least - miss, 0)),
            static_cast<int>(std::min<std::int64_t>(target.most + miss, unreached))};
  }
};

}  // namespace gridtune
