// Reading and writing PNG.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "image/bitmap.hpp"

namespace gridtune {

/// The pixels of a PNG as the file stores them, so that they can be written back in the same form.
class PngImage {
 public:
  /// Throws Error if the bytes are not a whole, sound PNG within the limits.
  explicit PngImage(std::string bytes);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }

  [[nodiscard]] bool has_alpha() const { return has_alpha_; }
  /// As 0xRRGGBBAA.
  [[nodiscard]] std::uint32_t colour(Point pixel) const;
  /// `source` must be this image, or the one that it was copied from.
  void copy_pixel(const PngImage& source, Point from, Point to);

  /// The original file with its pixel data replaced, and without chunks that this may make untrue.
  [[nodiscard]] std::string encode() const;
  [[nodiscard]] const std::string& original() const { return bytes_; }

 private:
  [[nodiscard]] std::size_t offset(Point pixel) const {
    return (static_cast<std::size_t>(pixel.y) * width_ + pixel.x) * channels_ *
           (depth_ == 16 ? 2 : 1);
  }
  [[nodiscard]] std::string encode_bare() const;

  std::string bytes_;
  int width_ = 0;
  int height_ = 0;
  int depth_ = 0;
  int type_ = 0;
  int interlace_ = 0;
  int channels_ = 0;
  bool has_alpha_ = false;
  std::array<std::uint32_t, 256> palette_{};
  std::optional<std::array<unsigned, 3>> transparent_;  ///< The samples that stand for no pixel.
  std::vector<std::uint8_t> samples_;                   ///< A whole byte or two each.
};

/// What the header declares. Throws Error if that is not sound.
[[nodiscard]] Point png_size(std::string_view bytes);

/// A new PNG of up to 256 colours, each 0xRRGGBBAA.
[[nodiscard]] std::string encode_png(const Grid<std::uint8_t>& pixels,
                                     std::span<const std::uint32_t> palette);
/// A new PNG in full colour.
[[nodiscard]] std::string encode_png(const Pixels& pixels);
[[nodiscard]] std::string encode_png_with_alpha(const Bitmap& bitmap);

}  // namespace gridtune
