// BMP as a level.
#pragma once

#include "image/raster.hpp"

namespace gridtune {

[[nodiscard]] std::shared_ptr<const Raster> open_bmp(std::string bytes);

}  // namespace gridtune
