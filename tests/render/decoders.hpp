// Pictures read back by code that had no part in laying them out.
#pragma once

#include <bit>

#include <png.h>
#ifdef GRIDTUNE_GIF
#include <gif_lib.h>
#endif

#include "image/bitmap.hpp"
#include "support/testing.hpp"

namespace gridtune::test {

inline Bitmap decode_png_with_alpha(const std::string& bytes) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  EXPECT_NE(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()), 0);
  image.format = std::endian::native == std::endian::little ? PNG_FORMAT_ABGR : PNG_FORMAT_RGBA;
  Bitmap pixels(static_cast<int>(image.width), static_cast<int>(image.height));
  EXPECT_NE(png_image_finish_read(&image, nullptr, pixels.values().data(), 0, nullptr), 0);
  return pixels;
}

inline Grid<Colour> decode_png(const std::string& bytes) {
  Grid<Colour> pixels = decode_png_with_alpha(bytes);
  for (Colour& colour : pixels.values()) colour >>= 8;
  return pixels;
}

#ifdef GRIDTUNE_GIF
/// Each frame as it appears, over those before it.
inline std::vector<Grid<Colour>> decode_gif(const std::string& bytes) {
  std::string_view rest = bytes;
  const auto read = [](GifFileType* file, GifByteType* out, int size) {
    std::string_view& input = *static_cast<std::string_view*>(file->UserData);
    const std::size_t count = input.copy(reinterpret_cast<char*>(out), size);
    input.remove_prefix(count);
    return static_cast<int>(count);
  };
  GifFileType* const file = DGifOpen(&rest, read, nullptr);
  EXPECT_EQ(DGifSlurp(file), GIF_OK);
  std::vector<Grid<Colour>> frames;
  Grid<Colour> screen(file->SWidth, file->SHeight);
  for (int frame = 0; frame < file->ImageCount; ++frame) {
    GraphicsControlBlock control{};
    DGifSavedExtensionToGCB(file, frame, &control);
    const GifImageDesc& area = file->SavedImages[frame].ImageDesc;
    for (int i = 0; i < area.Width * area.Height; ++i) {
      const int index = file->SavedImages[frame].RasterBits[i];
      if (index == control.TransparentColor) continue;
      const GifColorType colour = file->SColorMap->Colors[index];
      screen[{area.Left + i % area.Width, area.Top + i / area.Width}] =
          colour.Red << 16 | colour.Green << 8 | colour.Blue;
    }
    frames.push_back(screen);
  }
  DGifCloseFile(file, nullptr);
  return frames;
}
#endif

}  // namespace gridtune::test
