#include "art/image_shelf.hpp"

#include <algorithm>

#include "gridtune/art.hpp"
#include "gridtune/error.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "image/decode.hpp"

namespace gridtune {

const Bitmap* ImageShelf::open(const ImageFile& file) {
  const auto [entry, fresh] = images_.try_emplace(file);
  try {
    if (fresh) entry->second = load(file);
  } catch (const Error& error) {
    problems_.emplace_back(error.what());
  }
  return entry->second ? &*entry->second : nullptr;
}

Bitmap ImageShelf::load(const ImageFile& file) {
  std::string bytes = file.embedded.empty() ? linked_.read(file.path, "image") : file.embedded;
  try {
    const Point size = image_size(bytes);
    const std::int64_t area = std::int64_t{size.x} * size.y;
    if (pixels_ + area > max_art_pixels) {
      throw Error("at " + size_text(size.x, size.y) +
                  " it takes the level's images past the limit of 2^27 pixels");
    }
    Bitmap image = decode_image(std::move(bytes));
    pixels_ += area;
    if (file.transparent) std::ranges::replace(image.values(), *file.transparent << 8 | 0xFF, 0U);
    return image;
  } catch (const Error& error) {
    throw Error((file.embedded.empty() ? "the image " : "an image in ") + to_name(file.path) +
                " cannot be read: " + error.message());
  }
}

}  // namespace gridtune
