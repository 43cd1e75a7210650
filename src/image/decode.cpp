#include "image/decode.hpp"

#include <memory>

#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb_image.h>

#include "gridtune/error.hpp"

#include "image/jpeg.hpp"
#include "image/png.hpp"
#include "image/raster.hpp"

namespace gridtune {
namespace {

/// Its magic number follows the size of the file.
bool is_aseprite(std::string_view bytes) {
  return bytes.size() >= 6 && bytes.substr(4, 2) == "\xE0\xA5";
}

const stbi_uc* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const stbi_uc*>(bytes.data());
}

Bitmap bitmap_of(const Raster& image) {
  Bitmap bitmap(image.size().x, image.size().y);
  for (int y = 0; y < bitmap.height(); ++y) {
    for (int x = 0; x < bitmap.width(); ++x) bitmap[{x, y}] = image.colour({x, y});
  }
  return bitmap;
}

}  // namespace

Point image_size(std::string_view bytes) {
  if (image_kind(bytes) == ImageKind::png) return png_size(bytes);
  if (image_kind(bytes) == ImageKind::jpeg) return jpeg_size(bytes);
  Point size;
  if (stbi_info_from_memory(unsigned_bytes(bytes), static_cast<int>(bytes.size()), &size.x, &size.y,
                            nullptr) != 0) {
    // A BMP whose rows run downwards has a negative height.
    return {size.x, std::abs(std::max(size.y, -INT_MAX))};
  }
  throw Error(is_aseprite(bytes) ? "Aseprite files are not read; export it as a PNG"
                                 : "it is not a PNG, JPEG, BMP or GIF image");
}

Bitmap decode_image(std::string bytes) {
  if (const auto kind = image_kind(bytes); kind == ImageKind::png || kind == ImageKind::jpeg)
    return bitmap_of(*open_raster(std::move(bytes)));
  Point size;
  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> samples(
      stbi_load_from_memory(unsigned_bytes(bytes), static_cast<int>(bytes.size()), &size.x, &size.y,
                            nullptr, STBI_rgb_alpha),
      stbi_image_free);
  if (!samples) throw Error(std::string("it is not sound: ") + stbi_failure_reason());
  Bitmap bitmap(size.x, size.y);
  const stbi_uc* sample = samples.get();
  for (Rgba& pixel : bitmap.values()) {
    for (int i = 0; i < STBI_rgb_alpha; ++i) pixel = pixel << 8 | *sample++;
  }
  return bitmap;
}

}  // namespace gridtune
