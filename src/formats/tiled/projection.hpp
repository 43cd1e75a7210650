// How a map's square grid is drawn. Objects are placed on the grid, but offsets and the sizes of
// pictures are in pixels of the screen.
#pragma once

#include "formats/layered/artwork.hpp"
#include "formats/tiled/element.hpp"

namespace gridtune::tiled {

class Projection {
 public:
  /// Throws Error unless the file is a map with a square grid.
  explicit Projection(const File& map);

  [[nodiscard]] bool is_isometric() const { return isometric_; }
  /// The size of a cell, in the pixels that objects are placed in.
  [[nodiscard]] Pixel cell() const { return {isometric_ ? tile_.y : tile_.x, tile_.y}; }
  /// The size of a cell on the screen, before any skew.
  [[nodiscard]] Pixel tile() const { return tile_; }
  /// From the pixels that objects are placed in.
  [[nodiscard]] Transform to_screen() const;
  /// A distance on the screen, in those pixels.
  [[nodiscard]] Pixel from_screen(Pixel offset) const;

  /// The ground that a tile object covers. On an isometric map its picture stands upright, on a
  /// square that is as wide on the screen as the picture.
  [[nodiscard]] Shape ground_under(const Shape& picture) const;

 private:
  bool isometric_ = false;
  Pixel tile_;
  double rows_ = 0;  ///< As the map declares.
  Pixel skew_;       ///< Of an oblique map: across for each pixel down, and down for each across.
};

}  // namespace gridtune::tiled
