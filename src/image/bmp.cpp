// stb decodes the pixels. The header is read here too, to know where they lie, and because stb
// takes what is missing from a file for black.
#include "image/bmp.hpp"

#include "gridtune/error.hpp"

#include "base/bytes.hpp"
#include "image/decode.hpp"
#include "image/packed_pixels.hpp"

namespace gridtune {
namespace {

PackedPixels find_pixels(std::string_view bytes) {
  const auto field = [&](std::size_t at, std::size_t size) -> std::int64_t {
    if (at + size > bytes.size()) throw Error("the BMP is cut short");
    return static_cast<std::int32_t>(little_endian(bytes.substr(at, size)));
  };
  constexpr std::int64_t file_header = 14;
  const std::int64_t data = field(10, 4);
  const std::int64_t header = field(file_header, 4);
  // OS/2's header, which is the shortest, has sizes of 16 bits and no compression.
  const bool is_short = header == 12;
  const std::int64_t width = is_short ? field(18, 2) : field(18, 4);
  const std::int64_t height = is_short ? field(20, 2) : field(22, 4);
  const std::int64_t bits = field(is_short ? 24 : 28, 2);
  const std::int64_t compression = is_short ? 0 : field(30, 4);
  constexpr std::int64_t bit_fields = 3;
  if (compression != 0 && compression != bit_fields)
    throw Error("this BMP is compressed; save it without compression, or as a PNG");
  checked_area(width, std::abs(height));
  if (header < 12 || data < file_header + header || (bits <= 8 && data == file_header + header))
    throw Error("the BMP is not sound: its pixels overlap its header or palette");

  const std::int64_t row = (width * bits + 31) / 32 * 4;
  if (data + row * std::abs(height) > std::ssize(bytes)) throw Error("the BMP is cut short");
  return height < 0 ? PackedPixels{data, row, bits}
                    : PackedPixels{data + (height - 1) * row, -row, bits};
}

class BmpRaster final : public Raster {
 public:
  explicit BmpRaster(std::string bytes) : bytes_(std::move(bytes)), layout_(find_pixels(bytes_)) {
    try {
      pixels_ = decode_image(bytes_);
    } catch (const Error& error) {
      throw Error("the BMP cannot be read: " + error.message());
    }
  }

  [[nodiscard]] Point size() const override { return {pixels_.width(), pixels_.height()}; }
  [[nodiscard]] Rgba colour(Point pixel) const override { return pixels_[pixel]; }
  [[nodiscard]] std::string with_copies(std::span<const Copy> copies) const override {
    return layout_.with_copies(bytes_, copies);
  }

 private:
  std::string bytes_;
  PackedPixels layout_;
  Bitmap pixels_;
};

}  // namespace

std::shared_ptr<const Raster> open_bmp(std::string bytes) {
  return std::make_shared<BmpRaster>(std::move(bytes));
}

}  // namespace gridtune
