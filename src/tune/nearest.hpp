#pragma once

#include <vector>

#include "tune/length_bounds.hpp"
#include "tune/work.hpp"

namespace gridtune {

/// The lengths to offer in place of `options.length`, which is impossible: the nearest below it and
/// the nearest above. `present` is the level's own length, and `editable` and `bounds` are those
/// that ruled the target out.
[[nodiscard]] std::vector<int> nearest_lengths(const Level& level, std::optional<int> present,
                                               const EditableCells& editable,
                                               const LengthBounds& bounds,
                                               const TuneOptions& options, Work& work);

}  // namespace gridtune
