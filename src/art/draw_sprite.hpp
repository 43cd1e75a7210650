// Putting one sprite on a picture.
#pragma once

#include "formats/layered/artwork.hpp"

namespace gridtune {

/// How many pixels `draw_sprite` would visit on a picture of this size. O(1).
[[nodiscard]] std::int64_t drawing_cost(const Sprite& sprite, Point picture_size);

void draw_sprite(const Sprite& sprite, Bitmap& picture);

}  // namespace gridtune
