// Draws a straight line of new walls as a fence or a hedge, where the level has one nearby.
#pragma once

#include "art/canvas.hpp"

namespace gridtune::art {

/// The longest line in `room` that starts at the cell, drawn as the nearest run that can be ended.
[[nodiscard]] std::optional<Patch> choose_run(Canvas& canvas, Point first, const Mask& room);

}  // namespace gridtune::art
