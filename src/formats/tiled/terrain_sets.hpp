#pragma once

#include "formats/layered/tileset.hpp"
#include "formats/tiled/element.hpp"

namespace gridtune::tiled {

/// The Wang sets of a tileset, and the terrains that came before them. As in Tiled, a tile whose
/// colours cannot be read is left out.
[[nodiscard]] std::vector<TerrainSet> read_terrain_sets(const Element& tileset);

}  // namespace gridtune::tiled
