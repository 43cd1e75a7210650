#include "image/font.hpp"

#include <cmath>
#include <stdexcept>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>
#include <utf8.h>

namespace gridtune {
namespace {

/// Unicode's Combining Diacritical Marks. File names from macOS spell "ö" with one.
bool is_accent(char32_t code) { return code >= 0x300 && code < 0x370; }

/// A control character, or one of the two that XML forbids.
bool is_unprintable(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0xFFFE || code == 0xFFFF;
}

void draw_glyph(Pixels& pixels, const stbtt_fontinfo& font, char32_t code, double x, double y,
                const Lettering& lettering) {
  const float scale = stbtt_ScaleForMappingEmToPixels(&font, static_cast<float>(lettering.size));
  const Point pen{static_cast<int>(std::floor(x)), static_cast<int>(std::lround(y))};
  const auto shift = static_cast<float>(x - pen.x);
  const int glyph = stbtt_FindGlyphIndex(&font, static_cast<int>(code));
  Point low;
  Point high;
  stbtt_GetGlyphBitmapBoxSubpixel(&font, glyph, scale, scale, shift, 0, &low.x, &low.y, &high.x,
                                  &high.y);
  const auto [width, height] = high - low;
  if (width <= 0 || height <= 0) return;

  Grid<std::uint8_t> cover(width, height);
  stbtt_MakeGlyphBitmapSubpixel(&font, cover.values().data(), width, height, width, scale, scale,
                                shift, 0, glyph);
  for (int row = 0; row < height; ++row) {
    for (int column = 0; column < width; ++column) {
      const Point pixel = pen + low + Point{column, row};
      if (pixels.contains(pixel))
        pixels[pixel] = blend(pixels[pixel], lettering.colour, cover[{column, row}] / 255.0);
    }
  }
}

}  // namespace

std::vector<std::string> characters_of(std::string_view text) {
  constexpr char32_t replacement = 0xFFFD;
  std::vector<std::string> characters;
  // utfcpp refuses text that ends in mid-character, and a space gives it an end.
  for (const char32_t code : utf8::utf8to32(utf8::replace_invalid(std::string(text) + ' '))) {
    if (characters.empty() || !is_accent(code)) characters.emplace_back();
    utf8::append(is_unprintable(code) ? replacement : code, characters.back());
  }
  characters.pop_back();
  return characters;
}

void draw_text(Pixels& pixels, double x, double y, std::string_view text,
               const Lettering& lettering) {
  stbtt_fontinfo font{};
  const std::string_view file = font_files().at(lettering.bold ? "bold" : "regular");
  if (stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(file.data()), 0) == 0)
    throw std::logic_error("the font that was compiled in is not sound");
  for (const std::string& character : characters_of(text)) {
    for (const char32_t code : utf8::utf8to32(character))
      draw_glyph(pixels, font, code, x, y, lettering);
    x += lettering.size * Lettering::advance;
  }
}

}  // namespace gridtune
