// Reading the layers that hold only tiles, which LDtk stores as a list.
#pragma once

#include "formats/ldtk/project.hpp"

namespace gridtune::ldtk {

[[nodiscard]] Pixel read_pair(const Json& pair);

/// The cell that holds the corner of an entry of such a list, if the layer has one there.
[[nodiscard]] std::optional<Point> cell_of_entry(const Json& entry, const Frame& frame);

/// As `Layer::at` for a layer that was read here, but quick however many blocks it has.
[[nodiscard]] TileValue art_at(const Layer& layer, Point cell);

/// Reads the art layers of one level.
class ArtLayerReader {
 public:
  ArtLayerReader(const Project& project, const Json& level);

  /// Completes a layer that has its name and frame.
  void read(const Json& instance, Layer& layer);
  /// For a layer of any kind.
  void read_fixed_tiles(const Json& instance, Layer& layer) const;

 private:
  const Project* project_;
  /// How many more cells may be stored densely. A layer past that gets a block for each tile.
  std::size_t spare_cells_;
};

}  // namespace gridtune::ldtk
