// What a project says of single tiles: the enum values that they are tagged with, and custom data.
#pragma once

#include "formats/ldtk/tile_sheet.hpp"

namespace gridtune::ldtk {

struct TileData {
  TileGroups tags;
  std::map<TileValue, Properties> properties;
  std::set<TileValue> described;  ///< Those that have either.
};

/// Never throws. Custom data is a JSON object, or else items such as `solid` and `speed = 2`, with
/// commas, semicolons or line ends between them.
[[nodiscard]] TileData read_tile_data(std::span<const TileSheet> sheets);

}  // namespace gridtune::ldtk
