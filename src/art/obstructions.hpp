// Why edits cannot be painted, in words.
#pragma once

#include "art/canvas.hpp"

namespace gridtune::art {

/// Names the art that is in the way of each of the edits, and the options that would overrule it.
/// Clears the canvas.
[[nodiscard]] Message describe_obstructions(Canvas& canvas, std::span<const Edit> unshown);

}  // namespace gridtune::art
