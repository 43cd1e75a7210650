#pragma once

#include "render/drawing.hpp"

namespace gridtune {

/// The drawing's pixels, with smooth edges.
[[nodiscard]] Pixels rasterise(const Drawing& drawing);

}  // namespace gridtune
