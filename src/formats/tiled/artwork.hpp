// A map as Tiled draws it.
#pragma once

#include "formats/layered/artwork.hpp"
#include "formats/tiled/objects.hpp"

namespace gridtune::tiled {

/// A map that has been read.
struct MapParts {
  const File* file;
  const Projection* projection;
  const Tilesets* tilesets;
  const Classes* classes;
  const Model* model;
  std::span<const Element* const> layer_elements;  ///< One for each layer of the model.
  SharedFiles files;
};

[[nodiscard]] Artwork read_artwork(const MapParts& map);

}  // namespace gridtune::tiled
