// A level's art at the size of a panel, with the cells' colours as a veil over it.
#pragma once

#include "formats/layered/artwork.hpp"
#include "render/scene.hpp"

namespace gridtune {

/// In pixels. Neither a small map nor the marks on a large cell grow past this.
inline constexpr int largest_cell = 56;

class Underlay {
 public:
  /// Enlarges the art by a whole factor, or averages it down, to fit a square of side `room`.
  /// Requires art that is not empty.
  Underlay(const Art& picture, int room);

  /// The panel's pixels to each side of one of `veiled`.
  [[nodiscard]] int zoom() const { return zoom_; }
  [[nodiscard]] Point size() const { return {pixels_.width() * zoom_, pixels_.height() * zoom_}; }
  /// To the panel's pixels.
  [[nodiscard]] Transform from_cells() const;

  [[nodiscard]] Pixels veiled(const Scene& scene, const Panel& panel) const;
  /// What a colour looks like on the art as a whole.
  [[nodiscard]] Colour veiled(Colour colour, Cover cover) const;

 private:
  int zoom_ = 1;
  Pixels pixels_;
  Transform from_cells_;  ///< To `pixels_`.
  Colour average_ = 0;
};

}  // namespace gridtune
