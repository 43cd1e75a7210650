// What the tests of the file formats share.
#pragma once

#include "gridtune/document.hpp"

#include "support/testing.hpp"

namespace gridtune::test {

/// Flips a few cells that are neither locked nor marked.
inline std::vector<Edit> random_edits(const Level& level, Dice& dice) {
  Level edited = level;
  const std::string text = to_text(level);
  for (int count = dice.roll(1, 6); count > 0; --count) {
    const Point cell{dice.roll(0, level.width() - 1), dice.roll(0, level.height() - 1)};
    const char glyph = text[cell.y * (level.width() + 1) + cell.x];
    if (glyph == '#' || glyph == '.') edited.set_wall(cell, glyph == '.');
  }
  return edits_between(level, edited);
}

class Documents : public InFolder {
 protected:
  /// Reads bytes as if they were a file of this name in the test's folder.
  [[nodiscard]] Document load(const std::string& name, const std::string& bytes,
                              const ReadOptions& options = {}) const {
    return LevelFile(bytes, path(name)).load(0, options);
  }
  [[nodiscard]] std::string shown(const std::string& name, const std::string& bytes,
                                  const ReadOptions& options = {}) const {
    return to_text(load(name, bytes, options).level());
  }
  /// The error, without the test's folder.
  [[nodiscard]] std::string refusal(const std::string& name, const std::string& bytes,
                                    const ReadOptions& options = {}) const {
    return replace_all(error_from([&] { return load(name, bytes, options); }), to_name(path("")),
                       "");
  }

  /// Every beginning that is shorter than `sound` bytes must be refused, by the file's name.
  void expect_truncations_refused(const std::string& name, const std::string& bytes,
                                  std::size_t sound) const {
    EXPECT_EQ(refusal(name, bytes.substr(0, sound)), "no error");
    for (std::size_t size = 0; size < sound; ++size) {
      EXPECT_THAT(refusal(name, bytes.substr(0, size)), StartsWith(name + ":")) << size;
    }
  }

  /// No edits give the same bytes, and random ones read back as they were made.
  void expect_round_trips(const std::string& name, const std::string& bytes,
                          const ReadOptions& options = {}) const {
    SCOPED_TRACE(bytes);
    const Document document = load(name, bytes, options);
    EXPECT_EQ(document.rewrite({}).bytes, bytes);
    for_all(25, 1, [&](Dice& dice, int /*size*/) {
      const std::vector<Edit> edits = random_edits(document.level(), dice);
      const std::string edited = to_text(with_edits(document.level(), edits));
      // Tiled's CSV is known by the -1 of its floor, and with none left its tile 0 would be floor.
      if (name.ends_with(".csv") && bytes.starts_with("-1") && edited.find('.') == edited.npos) {
        EXPECT_THAT(error_from([&] { return document.rewrite(edits); }),
                    HasSubstr("would not read back"));
        return;
      }
      EXPECT_EQ(shown(name, document.rewrite(edits).bytes, options), edited);
    });
  }
};

inline std::vector<Edit> opening(Point cell) { return {{cell, Tile::floor}}; }
inline std::vector<Edit> closing(Point cell) { return {{cell, Tile::wall}}; }

}  // namespace gridtune::test
