// Each pixel of the picture takes the sprite's pixel that lies under its centre, so pixel art stays
// crisp. The way back to the sprite is rounded to fixed point once, and the rest is in integers.
#include "art/draw_sprite.hpp"

#include <algorithm>
#include <cmath>

namespace gridtune {
namespace {

/// Steps this fine drift by less than a 2000th of a pixel across a picture 16,384 wide.
constexpr int fraction_bits = 24;
/// In the sprite's pixels. Sums of a few such distances still fit 64 bits in fixed point.
constexpr double farthest_sample = 0x1p36;
/// Just short of the centre, so that a sprite half way between two pixels goes to the later one, as
/// it does in Tiled.
constexpr double sample_point = 0.5 - 0x1p-10;

std::int64_t to_fixed(double value) { return std::llround(std::ldexp(value, fraction_bits)); }

Box part_of(const Sprite& sprite) {
  return sprite.part.value_or(Box{0, 0, sprite.cutout.extent().x, sprite.cutout.extent().y});
}

/// The pixels of the picture that a sprite may touch.
struct SpriteWindow {
  Point corner;
  Point size;
  Transform to_sprite;  ///< From a pixel, counted from the corner, to where it samples.
};

/// Nothing if the sprite is off the picture, or is too thin or too far away to measure.
std::optional<SpriteWindow> window_of(const Sprite& sprite, Point picture) {
  const Box part = part_of(sprite);
  if (sprite.cutout.size.x <= 0 || sprite.cutout.size.y <= 0 || part.width <= 0 || part.height <= 0)
    return std::nullopt;
  const auto is_near = [](const Box& box) {
    return std::abs(box.left) + std::abs(box.top) + box.width + box.height < farthest_sample;
  };
  const Box box = sprite.place.bounds(part);
  if (!is_near(part) || !is_near(box)) return std::nullopt;

  const auto first_from = [](double edge, int side) {
    return static_cast<int>(std::clamp<double>(std::ceil(edge - sample_point), 0, side));
  };
  const Point corner{first_from(box.left, picture.x), first_from(box.top, picture.y)};
  const Point size = Point{first_from(box.left + box.width, picture.x),
                           first_from(box.top + box.height, picture.y)} -
                     corner;
  const Transform to_sprite = Transform::moving({corner.x + sample_point, corner.y + sample_point})
                                  .then(sprite.place.inverse());
  if (size.x == 0 || size.y == 0 || !is_near(to_sprite.bounds({0, 0, 1.0 * size.x, 1.0 * size.y})))
    return std::nullopt;
  return SpriteWindow{corner, size, to_sprite};
}

/// `x` and `y` are on a plane that is tiled with the cutout.
Rgba colour_in_cutout(const Cutout& cutout, std::int64_t x, std::int64_t y) {
  if (cutout.image == nullptr) return opaque_white;
  if (x < 0 || x >= cutout.size.x) x = (x % cutout.size.x + cutout.size.x) % cutout.size.x;
  if (y < 0 || y >= cutout.size.y) y = (y % cutout.size.y + cutout.size.y) % cutout.size.y;
  x += cutout.corner.x;
  y += cutout.corner.y;
  const Bitmap& image = *cutout.image;
  if (x < 0 || y < 0 || x >= image.width() || y >= image.height()) return 0;
  return image[{static_cast<int>(x), static_cast<int>(y)}];
}

}  // namespace

std::int64_t drawing_cost(const Sprite& sprite, Point picture_size) {
  const std::optional<SpriteWindow> window = window_of(sprite, picture_size);
  return window ? std::int64_t{window->size.x} * window->size.y : 0;
}

void draw_sprite(const Sprite& sprite, Bitmap& picture) {
  const std::optional<SpriteWindow> window = window_of(sprite, {picture.width(), picture.height()});
  if (!window) return;
  struct Fixed {
    explicit Fixed(Pixel point) : x(to_fixed(point.x)), y(to_fixed(point.y)) {}
    std::int64_t x, y;
  };
  const Box part = part_of(sprite);
  const Fixed low({part.left, part.top});
  const Fixed high({part.left + part.width, part.top + part.height});
  const Fixed origin(window->to_sprite.origin);
  const Fixed across(window->to_sprite.across);
  const Fixed down(window->to_sprite.down);

  for (int row = 0; row < window->size.y; ++row) {
    Rgba* const line = &picture[window->corner + Point{0, row}];
    for (int column = 0; column < window->size.x; ++column) {
      const std::int64_t x = origin.x + column * across.x + row * down.x;
      const std::int64_t y = origin.y + column * across.y + row * down.y;
      if (x < low.x || y < low.y || x >= high.x || y >= high.y) continue;
      Rgba colour = colour_in_cutout(sprite.cutout, x >> fraction_bits, y >> fraction_bits);
      if (sprite.tint != opaque_white) colour = tinted(colour, sprite.tint);
      line[column] = over(colour, line[column]);
    }
  }
}

}  // namespace gridtune
