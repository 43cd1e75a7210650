// What an Ogmo 3 project says of its levels. A level can be read without it.
#pragma once

#include "formats/layered/artwork.hpp"
#include "formats/layered/model.hpp"

namespace gridtune::ogmo {

struct Project {
  struct Sheet {
    Tileset tileset;  ///< Only its sizes.
    ImageFile image;
  };

  /// For each grid layer, the keys of its legend. The first is the empty cell.
  std::map<std::string, std::vector<std::string>> legends;
  std::map<std::string, Sheet> sheets;  ///< By label.
  std::map<std::string, Pixel> entity_sizes;
  std::vector<FileVersion> read_from;
};

/// The .ogmo file beside a level, or in the nearest folder above. Empty if there is none. Throws
/// Error if it is not sound.
[[nodiscard]] Project find_project(const SharedFiles& files, const std::filesystem::path& level);

}  // namespace gridtune::ogmo
