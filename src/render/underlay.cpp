#include "render/underlay.hpp"

#include <algorithm>
#include <cmath>

#include "art/picture_storage.hpp"

namespace gridtune {
namespace {

/// Shows where the art is transparent. Games are drawn for a dark screen, and editors give them
/// one.
constexpr Colour usual_backdrop = 0x3A3E48;

Colour under_veil(Colour ground, Colour veil, Cover cover) {
  return over(veil << 8 | static_cast<Rgba>(cover), ground << 8 | 0xFF) >> 8;
}

/// For art that must shrink. A whole number of pixels to a cell keeps like tiles alike, and is
/// worth a fifth of the size at most.
double shrinking(double fit, double cell) {
  constexpr double least_whole_cell = 4;
  return cell * fit < least_whole_cell ? fit : std::floor(cell * fit) / cell;
}

}  // namespace

Underlay::Underlay(const Art& picture, int room) {
  const ArtStorage& drawn = ArtStorage::of(picture);
  const Box cell = drawn.from_cells.bounds({0, 0, 1, 1});
  const double cell_side = std::max(std::min(cell.width, cell.height), 1.0);
  const double fit = static_cast<double>(room) / std::max(picture.width(), picture.height());
  zoom_ = std::max(static_cast<int>(std::min(fit, largest_cell / cell_side)), 1);

  const double scale = fit >= 1 ? 1 : shrinking(fit, cell_side);
  const auto scaled = [&](int side) {
    return std::max(static_cast<int>(std::lround(side * scale)), 1);
  };
  const Colour backdrop = drawn.backdrop.value_or(usual_backdrop);
  pixels_ = flatten(drawn.bitmap, backdrop, {scaled(picture.width()), scaled(picture.height())});
  from_cells_ = drawn.from_cells.then(Transform::scaling(
      {1.0 * pixels_.width() / picture.width(), 1.0 * pixels_.height() / picture.height()}));

  for (const int shift : {16, 8, 0}) {
    std::uint64_t sum = 0;
    for (const Colour colour : pixels_.values()) sum += colour >> shift & 0xFF;
    average_ |= static_cast<Colour>(sum / pixels_.values().size()) << shift;
  }
}

Transform Underlay::from_cells() const {
  return from_cells_.then(Transform::scaling({1.0 * zoom_, 1.0 * zoom_}));
}

Pixels Underlay::veiled(const Scene& scene, const Panel& panel) const {
  // A hair off the centre, which on an isometric map can lie exactly between two cells.
  constexpr Pixel sample{0.5 + 0x1p-12, 0.5 + 0x1p-10};
  const Transform to_cells = Transform::moving(sample).then(from_cells_.inverse());
  Pixels pixels = pixels_;
  for (int y = 0; y < pixels.height(); ++y) {
    for (int x = 0; x < pixels.width(); ++x) {
      const Pixel at = to_cells({1.0 * x, 1.0 * y});
      if (at.x >= 0 && at.y >= 0 && at.x < panel.cells.width() && at.y < panel.cells.height()) {
        const Paint paint = panel.cells[{static_cast<int>(at.x), static_cast<int>(at.y)}];
        pixels[{x, y}] = under_veil(pixels[{x, y}], scene.palette[paint], scene.covers[paint]);
      }
    }
  }
  return pixels;
}

Colour Underlay::veiled(Colour colour, Cover cover) const {
  return under_veil(average_, colour, cover);
}

}  // namespace gridtune
