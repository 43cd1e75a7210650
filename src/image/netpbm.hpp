// PGM, with its kin PBM and PPM, as text or binary.
#pragma once

#include "image/raster.hpp"

namespace gridtune {

[[nodiscard]] bool is_netpbm(std::string_view bytes);
[[nodiscard]] std::shared_ptr<const Raster> open_netpbm(std::string bytes);

}  // namespace gridtune
