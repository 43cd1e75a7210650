// The colours of an exported level, as 0xRRGGBBAA. Only the walls are dark, so any other program
// that reads dark as wall sees the same floor.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gridtune {

inline constexpr std::string_view exported_glyphs = ".#SF*_X";
inline constexpr std::array<std::uint32_t, exported_glyphs.size()> exported_colours{
    0xFFFFFFFF, 0x000000FF, 0x5AD7A1FF, 0x7DB5F5FF, 0xF9A65CFF, 0xE3DDF1FF, 0x3B2D5EFF};

constexpr std::uint32_t exported_colour(char glyph) {
  return exported_colours[exported_glyphs.find(glyph)];
}

}  // namespace gridtune
