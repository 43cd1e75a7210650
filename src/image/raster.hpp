// An image that is a level: its pixels, and the file again with some of them changed.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "image/bitmap.hpp"

namespace gridtune {

enum class ImageKind : std::uint8_t { png, jpeg, bmp, netpbm };

/// By how the file begins.
[[nodiscard]] std::optional<ImageKind> image_kind(std::string_view bytes);

class Raster {
 public:
  /// Copying a pixel that is already there works for every colour type, depth and palette.
  struct Copy {
    Point from;
    Point to;
  };

  virtual ~Raster() = default;

  [[nodiscard]] virtual Point size() const = 0;
  [[nodiscard]] virtual Rgba colour(Point pixel) const = 0;
  /// Whether the file stores how opaque its pixels are.
  [[nodiscard]] virtual bool has_alpha() const { return false; }
  /// Saving it again would change other pixels too, so `with_copies` gives a PNG instead.
  [[nodiscard]] virtual bool is_lossy() const { return false; }
  /// Each copy is of a pixel as it was read.
  [[nodiscard]] virtual std::string with_copies(std::span<const Copy> copies) const = 0;
};

/// Throws Error if the bytes are not a whole, sound image of one of the kinds, within the limits.
[[nodiscard]] std::shared_ptr<const Raster> open_raster(std::string bytes);

}  // namespace gridtune
