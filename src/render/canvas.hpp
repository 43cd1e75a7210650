#pragma once

#include "render/drawing.hpp"

namespace gridtune {

/// The drawing's pixels, with smooth edges.
[[nodiscard]] Grid<Colour> rasterise(const Drawing& drawing);

[[nodiscard]] std::string to_png(const Grid<Colour>& pixels);

}  // namespace gridtune
