#pragma once

#include "render/drawing.hpp"

namespace gridtune {

/// The label as pen strokes, so that a picture needs no font to be installed.
[[nodiscard]] std::vector<Stroke> strokes_of(const Label& label);

}  // namespace gridtune
