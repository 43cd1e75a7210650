// Finds few changes of tiles that show some cells flipped.
#pragma once

#include "art/faults.hpp"

namespace gridtune::art {

/// No tile changes farther than this from a flipped cell, across or down.
inline constexpr int farthest_change = 3;
/// Trials that are enough to take away a large tree, a piece at a time.
inline constexpr int quick_steps = 40;
/// Trials for a patch that is wanted. A gap in a cliff can take this many.
inline constexpr int thorough_steps = 600;
/// In cells. Each trial looks at all of its goal, so a larger one would take quadratic time.
inline constexpr std::size_t largest_goal = 64;

/// Begins with the `given` changes, and looks at up to `steps` trials. With 1, it only checks
/// those changes. Leaves the canvas as it was.
[[nodiscard]] std::optional<Patch> mend(Canvas& canvas, const Goal& goal, int steps,
                                        std::span<const Change> given = {});

}  // namespace gridtune::art
