// Shows a whole set of edits in a level's tiles.
#pragma once

#include "art/canvas.hpp"

namespace gridtune::art {

/// Trials to look at for a patch that is wanted. A gap in a cliff can take this many.
inline constexpr int thorough_steps = 600;

/// Lays patches on a clear canvas. Returns the edits that none shows, in reading order.
[[nodiscard]] std::vector<Edit> paint_edits(Canvas& canvas, std::span<const Edit> edits);

}  // namespace gridtune::art
