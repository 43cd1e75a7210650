// Gives a whole area one colour of a terrain set, as the editor's brush does.
#pragma once

#include "art/canvas.hpp"

namespace gridtune::art {

/// With a colour that makes the cells `to`, and that lies round them if any does. The cells are in
/// reading order. Linear in them, and leaves the canvas as it was.
[[nodiscard]] std::optional<Patch> fill_terrain(Canvas& canvas, std::span<const Point> cells,
                                                Tile to);

}  // namespace gridtune::art
