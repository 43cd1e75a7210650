// Lettering in DejaVu Sans Mono, which the build compiles in so that no font need be installed.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "image/pixels.hpp"

namespace gridtune {

struct Lettering {
  /// Every character is this share of the size wide.
  static constexpr double advance = 0.6;

  double size = 14;  ///< Pixels to the em.
  Colour colour = 0;
  bool bold = false;
};

/// The characters of UTF-8 text, each with any accents that follow it. Control characters and bytes
/// that are not UTF-8 become U+FFFD.
[[nodiscard]] std::vector<std::string> characters_of(std::string_view text);

/// Draws a line of text from `x` on the baseline `y`. A character that the font lacks is a box.
void draw_text(Pixels& pixels, double x, double y, std::string_view text,
               const Lettering& lettering);

/// The TrueType files, "regular" and "bold". The build writes the definition.
[[nodiscard]] const std::map<std::string, std::string_view>& font_files();

}  // namespace gridtune
