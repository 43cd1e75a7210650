// Reading an image of any kind that a tileset may be: PNG, JPEG, BMP or GIF.
#pragma once

#include <string>

#include "image/bitmap.hpp"

namespace gridtune {

/// What its header declares, which costs no memory to ask. Throws Error if it is none of those.
[[nodiscard]] Point image_size(std::string_view bytes);

/// Of a GIF, the first frame. Throws Error if the image is not sound.
[[nodiscard]] Bitmap decode_image(std::string bytes);

}  // namespace gridtune
