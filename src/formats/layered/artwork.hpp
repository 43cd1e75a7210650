// What an editor shows of a level, in terms that all the editors share.
#pragma once

#include "formats/layered/shape.hpp"
#include "image/bitmap.hpp"

namespace gridtune {

/// An affine map, given by where it takes 0,0 and a step along each axis.
struct Transform {
  Pixel origin{};
  Pixel across{1, 0};
  Pixel down{0, 1};

  [[nodiscard]] static Transform moving(Pixel by) { return {.origin = by}; }
  [[nodiscard]] static Transform scaling(Pixel by) { return {{}, {by.x, 0}, {0, by.y}}; }
  /// Clockwise about 0,0.
  [[nodiscard]] static Transform turning(double degrees);
  /// Takes the rectangle from 0,0 to `size` onto `box`, turned as the flags of a GID say.
  [[nodiscard]] static Transform fitting(Pixel size, const Box& box, TileValue flips = 0);

  [[nodiscard]] Pixel operator()(Pixel point) const {
    return {origin.x + point.x * across.x + point.y * down.x,
            origin.y + point.x * across.y + point.y * down.y};
  }
  /// This, and afterwards `next`.
  [[nodiscard]] Transform then(const Transform& next) const;
  /// Not finite if this flattens the plane.
  [[nodiscard]] Transform inverse() const;
  /// The least upright box round what becomes of `box`.
  [[nodiscard]] Box bounds(const Box& box) const;
};

struct ImageFile {
  std::filesystem::path path;
  std::optional<Colour> transparent{};
  std::string embedded{};  ///< Its bytes, if they are inside the file at `path`.

  friend auto operator<=>(const ImageFile&, const ImageFile&) = default;
};

/// A rectangle of an image. Whatever lies off the image is transparent.
struct Cutout {
  const Bitmap* image = nullptr;  ///< With none, it is all white.
  Point corner{};
  Point size{1, 1};

  [[nodiscard]] static Cutout all_of(const Bitmap& image) {
    return {&image, {}, {image.width(), image.height()}};
  }
  [[nodiscard]] Pixel extent() const {
    return {static_cast<double>(size.x), static_cast<double>(size.y)};
  }
};

struct Sprite {
  Cutout cutout{};
  Transform place{};  ///< From the cutout's pixels to the picture's.
  Rgba tint = opaque_white;
  /// What to draw of a plane that is tiled with the cutout. By default, the one copy at 0,0.
  std::optional<Box> part{};
};

/// What an Artwork draws on.
class Easel {
 public:
  virtual ~Easel() = default;

  /// Null if it cannot be read. The image lasts as long as the easel.
  [[nodiscard]] virtual const Bitmap* open(const ImageFile& file) = 0;
  virtual void draw(const Sprite& sprite) = 0;
  /// Whether it wants the tiles of a layer of the model, if the editor shows them.
  [[nodiscard]] virtual bool wants(std::size_t /*layer*/) const { return true; }
  /// Tells the user, once, of something that the picture does without.
  virtual void leave_out(const std::string& what) = 0;
};

/// It refers to its source, and must not outlive that.
struct Artwork {
  Pixel size{};                      ///< Not yet held to any limit.
  Transform from_level{};            ///< From the pixels that a Frame is in, to the picture's.
  std::optional<Colour> backdrop{};  ///< What the editor shows through the picture.
  /// From the bottom up, opening only the images that it needs. Throws Error if the level's account
  /// of its art is not sound.
  std::function<void(Easel&)> draw{};
};

}  // namespace gridtune
