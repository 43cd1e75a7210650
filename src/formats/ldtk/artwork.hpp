// A level as LDtk draws it, without the shapes and labels that stand for entities with no tile.
#pragma once

#include "formats/layered/artwork.hpp"
#include "formats/ldtk/project.hpp"

namespace gridtune::ldtk {

[[nodiscard]] Artwork read_artwork(const Project& project, const Json& level);

}  // namespace gridtune::ldtk
