// Pictures with transparency. All arithmetic on them is in integers, so every machine agrees.
#pragma once

#include "image/pixels.hpp"

namespace gridtune {

/// 0xRRGGBBAA, with the colour not multiplied by the alpha.
using Rgba = std::uint32_t;
using Bitmap = Grid<Rgba>;

inline constexpr Rgba opaque_white = 0xFFFF'FFFF;

[[nodiscard]] constexpr std::uint32_t alpha_of(Rgba colour) { return colour & 0xFF; }

/// White, as opaque as `opacity` from 0 to 1 says.
[[nodiscard]] Rgba faded_white(double opacity);

/// The product of each channel, alpha too. Opaque white changes nothing.
[[nodiscard]] Rgba tinted(Rgba colour, Rgba tint);

/// Porter and Duff's "over".
[[nodiscard]] Rgba over(Rgba top, Rgba bottom);

/// The bitmap on a background, at a size no larger than its own. Each new pixel is the average of
/// the area that it covers. O(pixels of the bitmap).
[[nodiscard]] Pixels flatten(const Bitmap& bitmap, Colour background, Point size);

}  // namespace gridtune
