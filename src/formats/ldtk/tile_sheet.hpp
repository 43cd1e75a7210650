// A project's tilesets: where each tile lies in its image, and the value that stands for it.
#pragma once

#include <array>

#include "formats/json_tree.hpp"
#include "formats/layered/model.hpp"

namespace gridtune::ldtk {

/// The value of a tile that its layer's tileset does not have. It is in no tileset's range.
inline constexpr TileValue unknown_tile = Layer::gid_bits;

/// LDtk's bits for a mirrored tile.
inline constexpr int mirrored_x = 1;
inline constexpr int mirrored_y = 2;

/// Whole pixels, across and down. A cell's number times its size may not fit in 32 bits.
using PixelPair = std::array<std::int64_t, 2>;

struct TileSheet {
  Json json;
  std::optional<int> uid{};
  Tileset tileset{};  ///< It has no tiles and no columns if its sizes are missing or absurd.
  int padding = 0;
  int spacing = 0;

  /// The column and row of a tile. There must be columns.
  [[nodiscard]] Point place_of(int id) const {
    return {id % tileset.columns, id / tileset.columns};
  }
  [[nodiscard]] PixelPair corner_of(int id) const;
};

/// Never throws: a level can be measured and tuned whatever is wrong with its art.
[[nodiscard]] std::vector<TileSheet> read_tile_sheets(const Json& definitions);

}  // namespace gridtune::ldtk
