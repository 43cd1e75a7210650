// Tiny pictures written as text, with a letter for each pixel and a slash between rows.
#pragma once

#include <algorithm>

#include "gridtune/art.hpp"

#include "image/png.hpp"
#include "render/decoders.hpp"
#include "support/program.hpp"

namespace gridtune::test {

/// A dot is transparent.
inline Rgba ink_of(char letter) {
  const auto n = static_cast<Rgba>(letter - 'a');
  return letter == '.' ? 0 : (20 + n * 9) << 24 | (n * 97 % 256) << 16 | (250 - n * 7) << 8 | 0xFF;
}

inline std::string png_of(std::string sketch) {
  const auto width = static_cast<int>(std::min(sketch.find('/'), sketch.size()));
  std::erase(sketch, '/');
  Bitmap bitmap(width, static_cast<int>(sketch.size()) / width);
  std::ranges::transform(sketch, bitmap.values().begin(), ink_of);
  return encode_png_with_alpha(bitmap);
}

inline Bitmap bitmap_in(const Art& picture) { return decode_png_with_alpha(picture.png()); }

inline std::string notes_of(const Art& picture) {
  std::string all;
  for (const Message& note : picture.notes()) all += note.text() + "\n";
  return all;
}

/// A colour that has no letter is a question mark. Empty art is its notes.
inline std::string sketch_of(const Art& picture) {
  if (picture.empty()) return notes_of(picture);
  const Bitmap bitmap = bitmap_in(picture);
  constexpr std::string_view letters = ".abcdefghijklmnopqrstuvwxyz";
  std::string sketch;
  for (int i = 0; i < std::ssize(bitmap.values()); ++i) {
    if (i > 0 && i % bitmap.width() == 0) sketch += '/';
    const auto* const letter = std::ranges::find(letters, bitmap.values()[i], ink_of);
    sketch += letter == letters.end() ? '?' : *letter;
  }
  return sketch;
}

/// The greatest difference in any channel, with the colours multiplied by their alphas.
inline int greatest_difference(const Bitmap& a, const Bitmap& b) {
  if (a.width() != b.width() || a.height() != b.height()) return 0xFF;
  const auto channel = [](Rgba colour, int shift) {
    return static_cast<int>((shift == 0 ? 0xFF : colour >> shift & 0xFF) * (colour & 0xFF) / 0xFF);
  };
  const Rgba* other = b.values().data();
  int greatest = 0;
  for (const Rgba colour : a.values()) {
    for (int shift = 0; colour != *other && shift < 32; shift += 8)
      greatest = std::max(greatest, std::abs(channel(colour, shift) - channel(*other, shift)));
    ++other;
  }
  return greatest;
}

/// Of 255: two per cent.
inline constexpr int near_enough = 5;

inline const std::string rasterizer = "HOME=$PWD QT_QPA_PLATFORM=offscreen tmxrasterizer ";

/// Has tiles.png, of two tiles that are two pixels a side.
class Sketches : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    put("tiles.png", png_of("abef/cdgh"));
  }

  [[nodiscard]] Art art_of(const std::string& level) const {
    return Art(LevelFile(level, path("level")).parse());
  }
  [[nodiscard]] std::string drawn(const std::string& level) const {
    return replace_all(sketch_of(art_of(level)), to_name(path("")), "");
  }

  static std::string tileset(const std::string& image = "tiles.png",
                             const std::string& attributes = R"(tilewidth="2" tileheight="2")",
                             const std::string& more = "") {
    return R"(<tileset firstgid="1" name="T" )" + attributes + R"(><image source=")" + image +
           "\"/>" + more + "</tileset>";
  }
  static std::string size_attributes(Point size) {
    return " width=\"" + std::to_string(size.x) + "\" height=\"" + std::to_string(size.y) + "\" ";
  }
  static std::string layer(Point size, const std::string& gids,
                           const std::string& attributes = "") {
    return "<layer" + size_attributes(size) + attributes + R"(><data encoding="csv">)" + gids +
           "</data></layer>";
  }
  static std::string map(Point size, const std::string& contents,
                         const std::string& attributes = R"(tilewidth="2" tileheight="2")") {
    return "<map" + size_attributes(size) + attributes + ">" + contents + "</map>";
  }
};

}  // namespace gridtune::test
