// The insides of an Art, for the library's own use.
#pragma once

#include "gridtune/art.hpp"

#include "formats/layered/artwork.hpp"

namespace gridtune {

struct ArtStorage {
  Bitmap bitmap{};
  Transform from_cells{};
  std::optional<Colour> backdrop{};
  std::vector<Message> notes{};
  std::vector<FileVersion> read_from{};

  static const ArtStorage& of(const Art& picture);
};

}  // namespace gridtune
