#pragma once

#include "formats/layered/artwork.hpp"
#include "formats/ldtk/project.hpp"

namespace gridtune::ldtk {

[[nodiscard]] inline Artwork read_artwork(const Project& /*project*/, const Json& /*level*/) {
  return {};
}

}  // namespace gridtune::ldtk
