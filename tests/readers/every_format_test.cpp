// What holds for every format, against writers that share nothing with the readers.
#include "base/strings.hpp"
#include "fuzz/targets.hpp"
#include "scenes/saved.hpp"
#include "support/documents.hpp"
#include "support/naive.hpp"

namespace gridtune::test {
namespace {

using scenes::SavedAs;

class EveryFormat : public Documents {
 protected:
  [[nodiscard]] Document read(const SavedAs& format, const std::string& bytes) const {
    return load(format.file, bytes, {.walls = format.walls, .thin_walls = format.has_thin_walls});
  }
  /// Thin walls come out as their lattice.
  static std::string cells_of(const Document& document) {
    return export_level(document.level(), Format::text);
  }

  static Rows some_maze(Dice& dice, int size) {
    return scenes::maze(2 * dice.roll(3, 3 + size) + 1, 2 * dice.roll(3, 3 + size) + 1, 10, dice);
  }

  /// Flips a few cells between rooms, and returns that as the edits of a format.
  static std::vector<Edit> flip_some(Rows& rows, const SavedAs& format, Dice& dice) {
    std::map<Point, Edit> edits;
    for (int count = dice.roll(1, 4); count > 0; --count) {
      const Point room{dice.roll(0, static_cast<int>(rows[0].size()) / 2 - 2),
                       dice.roll(0, static_cast<int>(rows.size()) / 2 - 2)};
      const bool is_right = dice.chance(50);
      const Point cell{2 * room.x + (is_right ? 2 : 1), 2 * room.y + (is_right ? 1 : 2)};
      const bool closes = rows[cell.y][cell.x] == '.';
      if (edits.contains(cell) || (closes && !format.keeps_order)) continue;
      rows[cell.y][cell.x] = closes ? '#' : '.';
      const Tile side = is_right ? (closes ? Tile::wall_right : Tile::open_right)
                                 : (closes ? Tile::wall_below : Tile::open_below);
      edits[cell] =
          format.has_thin_walls ? Edit{room, side} : Edit{cell, closes ? Tile::wall : Tile::floor};
    }
    std::vector<Edit> list;
    list.reserve(edits.size());
    for (const auto& [cell, edit] : edits) list.push_back(edit);
    return list;
  }
};

TEST_F(EveryFormat, IsReadAndThenChangedOnlyInItsEditedCells) {
  for (const SavedAs& format : scenes::every_format()) {
    SCOPED_TRACE(format.file);
    for_all(12, 6, [&](Dice& dice, int size) {
      Rows rows = some_maze(dice, size);
      const std::string bytes = format.write(rows);
      const Document document = read(format, bytes);
      EXPECT_EQ(cells_of(document), scenes::join(rows));
      EXPECT_EQ(document.rewrite({}).bytes, bytes);
      const std::vector<Edit> edits = flip_some(rows, format, dice);
      EXPECT_EQ(document.rewrite(edits).bytes, format.write(rows));
    });
  }
}

TEST_F(EveryFormat, ThatIsTextMayBeSavedInAnyWay) {
  Dice dice(3);
  const Rows rows = some_maze(dice, 2);
  for (const SavedAs& format : scenes::every_format()) {
    const std::string text = format.write(rows);
    if (std::ranges::any_of(text, [](char c) { return (c & 0x80) != 0; }) ||
        format.file.ends_with(".pgm"))
      continue;
    for (const auto& [how, bytes] : as_people_save(text)) {
      SCOPED_TRACE(format.file + ", " + how);
      Rows edited = rows;
      const std::vector<Edit> edits = flip_some(edited, format, dice);
      const Document document = read(format, bytes);
      EXPECT_EQ(cells_of(document), scenes::join(rows));
      EXPECT_EQ(cells_of(read(format, document.rewrite(edits).bytes)), scenes::join(edited));
    }
  }
}

// A bare grid of glyphs or values does not say how large it is, so its beginning may be a level
// too. So is the # that opens a comment.
TEST_F(EveryFormat, IsRefusedWhereverItIsCutIfItSaysWhereItEnds) {
  Dice dice(5);
  const Rows rows = some_maze(dice, 0);
  for (const SavedAs& format : scenes::every_format()) {
    const std::string whole = format.write(rows);
    const bool is_bare = (format.file.ends_with(".txt") && format.file != "printed.txt") ||
                         format.file == "blank.csv" || format.file == "pandas.csv";
    const std::size_t needed = whole.find_last_not_of(whole.ends_with('\n') ? ";\n" : "") + 1;
    for (std::size_t size = 0; size < whole.size(); ++size) {
      SCOPED_TRACE(format.file + " cut to " + std::to_string(size));
      const std::string start = whole.substr(0, size);
      EXPECT_NO_THROW(fuzz::targets().at("level")(start));
      const std::string error = error_from([&] { return read(format, start); });
      if (!is_bare && size < needed && trim(start) != "#") {
        EXPECT_THAT(error, StartsWith(to_name(path(format.file)) + ":"));
      }
    }
  }
}

TEST_F(EveryFormat, HoldsToTheLimitsOnSizeAndNesting) {
  const Rows rows{"###", "#.#", "###"};
  const auto with = [&](const std::string& file, const std::string& from, const std::string& to) {
    return refusal(file, replace_all(scenes::saved_as(file).write(rows), from, to));
  };
  const auto too_large = HasSubstr("limit of 2^28");
  EXPECT_THAT(with("grid.npy", "(3, 3), }        ", "(99999, 99999), }"), too_large);
  EXPECT_THAT(with("binary.pgm", "3 3", "99999 99999"), too_large);
  EXPECT_THAT(with("colour.bmp", {"\3\0\0\0", 4}, {"\0\0\1\0", 4}), too_large);
  EXPECT_THAT(with("godot3.tscn", "( 0, 7", "( -2147450880, 7"), too_large);
  EXPECT_THAT(with("ogmo-grid.json", ": 3", ": 99999"), too_large);
  EXPECT_THAT(with("fusion.json", ":3", ":99999"), too_large);
  EXPECT_THAT(refusal("a.txt", std::string(20'000, '#') + " #\n" +
                                   replace_all(std::string(20'000, '\n'), "\n", "#\n")),
              too_large);
  EXPECT_THAT(with("pyamaze.csv", "(1, 1)", "(99999, 99999)"), HasSubstr("lists 1 room"));
  EXPECT_THAT(with("binary.pgm", "3 3", "9999 9999"), HasSubstr("cut short"));

  const std::string deep(300, '[');
  const auto too_deep = HasSubstr("limit of 200");
  EXPECT_THAT(refusal("a.py", "map = " + deep), too_deep);
  EXPECT_THAT(with("godot3.tscn", "[  ]", deep), too_deep);
  EXPECT_THAT(with("ogmo-grid.json", "[[", deep), too_deep);
  EXPECT_THAT(refusal("a.yaml", "origin: " + deep + std::string(300, ']')), too_deep);
}

TEST_F(EveryFormat, ThatIsNotReadIsRefusedByItsName) {
  using namespace std::string_literals;
  for (const auto& [bytes, name] : std::vector<std::pair<std::string, std::string>>{
           {"RSRC\0\0\0\0"s, "a binary Godot scene"},
           {"RSCC\2\0\0\0"s, "a binary Godot scene"},
           {"\x80\0\0\0\xE0\xA5\1\0"s, "Aseprite"},
           {"PK\3\4\0\0xl/workbook.xml"s, "xlsx"},
           {"PK\3\4\0\0grid.npy"s, "npz"},
           {"GIF89a\2\0"s, "GIF"},
           {"RIFF\0\0\0\0WEBPVP8 "s, "WebP"},
           {"<?xml version=\"1.0\"?><svg/>", "SVG"},
           {"%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n", "Unity"},
           {R"({"ogmoVersion": "3", "levelPaths": []})", "an Ogmo project"},
           {R"({"spriteSheets": {}, "layers": []})", "a saved Sprite Fusion project"},
           {R"({"tilesetId": 1, "events": [], "data": [[1, 2], [3, 4]]})", "RPG Maker"},
           {"[gd_resource type=\"TileSet\" format=3]\n", "a Godot TileSet, not a scene"}}) {
    EXPECT_THAT(refusal("level", bytes), HasSubstr(name));
  }
  EXPECT_EQ(shown("level", "RSRC\nRSRC\n", {.walls = {"value:R"}, .start = {"none"}}),
            "#.#.\n#.#.\n");
}

}  // namespace
}  // namespace gridtune::test
