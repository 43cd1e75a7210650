// Reading JPEG.
#pragma once

#include <string_view>

#include "image/pixels.hpp"

namespace gridtune {

/// What the header declares. Throws Error if that is not sound.
[[nodiscard]] Point jpeg_size(std::string_view bytes);

/// As the pixels are stored, whichever way up a camera says that they go. Throws Error if the bytes
/// are not a whole, sound JPEG within the limits.
[[nodiscard]] Pixels decode_jpeg(std::string_view bytes);

}  // namespace gridtune
