// Finds few changes of tiles that show some cells flipped.
#pragma once

#include "art/faults.hpp"

namespace gridtune::art {

/// No tile changes farther than this from a flipped cell, across or down.
inline constexpr int farthest_change = 3;

/// Begins with the `given` changes, and looks at up to `steps` trials. With 1, it only checks
/// those changes. Leaves the canvas as it was.
[[nodiscard]] std::optional<Patch> mend(Canvas& canvas, const Goal& goal, int steps,
                                        std::span<const Change> given = {});

}  // namespace gridtune::art
