// A pixel takes a shape's colour in proportion to how far inside the shape its centre lies.
#include "render/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "gridtune/render.hpp"

#include "image/png.hpp"

namespace gridtune {
namespace {

class Canvas {
 public:
  explicit Canvas(Pixels& pixels) : pixels_(&pixels) {}

  void operator()(const Mosaic& mosaic) const {
    for (int y = 0; y < mosaic.colours.height() * mosaic.tile.y; ++y) {
      for (int x = 0; x < mosaic.colours.width() * mosaic.tile.x; ++x) {
        const Point pixel = mosaic.corner + Point{x, y};
        if (pixels_->contains(pixel))
          (*pixels_)[pixel] = mosaic.colours[{x / mosaic.tile.x, y / mosaic.tile.y}];
      }
    }
  }

  void operator()(const Stroke& stroke) const {
    for (std::size_t i = stroke.points.size() > 1 ? 1 : 0; i < stroke.points.size(); ++i) {
      const Xy a = stroke.points[i == 0 ? 0 : i - 1];
      const Xy b = stroke.points[i];
      const Xy along{b.x - a.x, b.y - a.y};
      const double length_squared = std::max(along.x * along.x + along.y * along.y, 1e-9);
      cover(a, b, stroke.width / 2, stroke.colour, [&](Xy at) {
        const double share = std::clamp(
            ((at.x - a.x) * along.x + (at.y - a.y) * along.y) / length_squared, 0.0, 1.0);
        return stroke.width / 2 - distance(at, {a.x + share * along.x, a.y + share * along.y});
      });
    }
  }

  void operator()(const Label& label) const {
    draw_text(*pixels_, label.baseline.x, label.baseline.y, label.text, label.lettering);
  }

 private:
  static double distance(Xy a, Xy b) {
    return std::sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
  }

  template <class Depth>
  void cover(Xy a, Xy b, double reach, Colour colour, Depth depth) const {
    const auto clip = [](double value, int size) {
      return static_cast<int>(std::clamp<double>(value, 0, size));
    };
    const int right = clip(std::max(a.x, b.x) + reach + 2, pixels_->width());
    const int bottom = clip(std::max(a.y, b.y) + reach + 2, pixels_->height());
    for (int y = clip(std::min(a.y, b.y) - reach - 1, bottom); y < bottom; ++y) {
      for (int x = clip(std::min(a.x, b.x) - reach - 1, right); x < right; ++x) {
        const double share = depth({x + 0.5, y + 0.5}) + 0.5;
        if (share > 0)
          (*pixels_)[{x, y}] = share >= 1 ? colour : blend((*pixels_)[{x, y}], colour, share);
      }
    }
  }

  Pixels* pixels_;
};

}  // namespace

Pixels rasterise(const Drawing& drawing) {
  Pixels pixels(drawing.width, drawing.height, ink::paper);
  for (const auto& shape : drawing.shapes) std::visit(Canvas(pixels), shape);
  return pixels;
}

std::string Picture::png() const {
  return encode_png(rasterise(lay_out(*scene_, view_of(*scene_))));
}

}  // namespace gridtune
