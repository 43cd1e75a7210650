// Text, Moving AI, CSV and PNG, and exporting.
#include <png.h>
#include <zlib.h>

#include "support/documents.hpp"

namespace gridtune::test {
namespace {

using Flat = Documents;

TEST_F(Flat, AContestFileHasALevelForEachCase) {
  const std::string bytes = "2\n1 3\nJ#F\n\n2 2 9\nS.\n#F\n";
  const LevelFile file(bytes, "cases.in");
  EXPECT_THAT(file.level_names(), ElementsAre("1", "2"));
  EXPECT_EQ(to_text(file.load(0).level()), "S#*\n");
  EXPECT_EQ(file.load(file.find_level("2")).rewrite(opening({0, 1})).bytes,
            replace_all(bytes, "\n#F", "\n.F"));
  EXPECT_EQ(refusal("cases.in", "3\n1 1\nS\n"),
            "cases.in:1:1: this promises 3 cases, but the file has 1");
  expect_truncations_refused("cases.in", "2 2\nS.\n#F\n", 9);
}

TEST_F(Flat, OptionsReplaceMarkersButNeverWriteOverThem) {
  EXPECT_EQ(shown("a.txt", "S..\n.#F", {.start = {"edge:right"}, .finish = {"0,1", "1,0"}}),
            "_FS\nF#S\n");
  EXPECT_EQ(shown("a.txt", "SX_", {.unlock = {"value:X"}}), "S#_\n");
  EXPECT_EQ(refusal("a.txt", "#\n.", {.start = {"edge:top"}}),
            "a.txt: the start edge:top has no floor");
  for (const char* bad : {"", "3", "1,2,3", "1,2..", "edge:up", "layer:", "color:red", "tile:3"}) {
    EXPECT_THAT(error_from([&] { validate_selector(bad); }), HasSubstr("is not a selector")) << bad;
  }
#ifdef _WIN32
  EXPECT_EQ(as_option("start", "object:Bob's door"), R"(--start "object:Bob's door")");
  EXPECT_EQ(as_option("start", "object:Bob's $5 door"), "--start 'object:Bob''s $5 door'");
#else
  EXPECT_EQ(as_option("start", "object:Bob's $5 door"), R"(--start 'object:Bob'\''s $5 door')");
#endif
}

TEST_F(Flat, AWholeLevelIsWrittenAsFarAsItsFormatAllows) {
  const Level edited = parse_level("#S_*");
  EXPECT_EQ(load("a.txt", "1 4\r\nS#..\r\n").rewrite_level(edited).bytes, "1 4\r\n#S_*\r\n");
  const Rewrite walls_only = load("a.csv", "0,1,0,0").rewrite_level(edited);
  EXPECT_EQ(walls_only.bytes, "1,0,0,0");
  EXPECT_THAT(walls_only.warnings, ElementsAre(HasSubstr("only the walls were written")));
}

TEST_F(Flat, MovingAiGivesHeightFirstAndSwampIsFloor) {
  const std::string map = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
  for (const auto& [how, bytes] : as_people_save(map)) {
    EXPECT_EQ(shown("A.MAP", bytes), "...#\n###.\n") << how;
    expect_round_trips("a.map", bytes);
  }
  EXPECT_EQ(load("a.map", map).rewrite(closing({1, 0})).bytes, replace_all(map, "G", "T"));
  EXPECT_THAT(refusal("a.map", replace_all(map, "2", "99999999999")), HasSubstr("limit of 2^28"));
  expect_truncations_refused("a.map", map, map.size() - 1);
}

TEST_F(Flat, CsvIsReadAsSpreadsheetsSaveIt) {
  const std::string plain = "0,1,0\n2,0,0\n";
  std::vector<std::string> forms{replace_all(plain, ",", ";"),
                                 replace_all(plain, ",", "\t"),
                                 replace_all(plain, "\n", ",,\n") + ",,,,\n",
                                 "My level, v2\nA,B,F\n" + plain,
                                 "sep=;\n" + replace_all(plain, ",", " ; "),
                                 "\"0\",\"1\",\"0\"\n2.0,00,0\n",
                                 ",0,1,0\n,2,0,0\n",
                                 "-1,0,-1\n7,-1,-1\n",
                                 ".,#,.\n#,.,.\n"};
  for (const auto& [how, bytes] : as_people_save(plain)) forms.push_back(bytes);
  for (const std::string& form : forms) {
    EXPECT_EQ(shown("A.CSV", form), ".#.\n#..\n") << form;
    EXPECT_EQ(shown("-", form), ".#.\n#..\n") << form;
    expect_round_trips("a.csv", form);
  }
  EXPECT_THAT(load("a.csv", "Title\n" + plain).notes(),
              ElementsAre("skipping the title row 'Title'"));
  EXPECT_EQ(load("a.csv", plain).rewrite(closing({0, 0})).bytes, "1,1,0\n2,0,0\n");
}

TEST_F(Flat, CsvValuesCanBeGivenRoles) {
  EXPECT_EQ(shown("a.csv", "8,1,0,9", {.start = {"value:8"}, .finish = {"value:9"}}), "S#.F\n");
  EXPECT_EQ(shown("a.csv", "S,1,0,F"), "S#.F\n");
  EXPECT_EQ(shown("a.csv", "W,W,W\nS,W,F\n.,.,.", {.walls = {"value:W"}}), "###\nS#F\n...\n");
  EXPECT_EQ(shown("a.csv", "Title\nmud,mud\nmud,rock", {.walls = {"value:rock"}}), "..\n.#\n");
  EXPECT_EQ(load("a.csv", "grass,rock,tree", {.walls = {"value:rock,tree"}})
                .rewrite(opening({1, 0}))
                .bytes,
            "grass,grass,tree");
}

TEST_F(Flat, AFlippedTileInTiledsCsvIsThatTile) {
  EXPECT_EQ(shown("a.csv", "5,-2147483643,536870917,-1,-2147483644,-5", {.walls = {"value:5"}}),
            "###...\n");
  EXPECT_EQ(shown("a.csv", "0,1073741824,-1", {.walls = {"value:0"}}), "##.\n");
  EXPECT_EQ(shown("a.csv", "0,1073741824"), ".#\n");
  EXPECT_EQ(load("a.csv", "5,-2147483643,-1").rewrite(opening({0, 0})).bytes, "-1,-2147483643,-1");
}

TEST_F(Flat, TheLastWallOfItsValueCanBeRemoved) {
  EXPECT_EQ(load("a.csv", "3,7,3", {.walls = {"value:7"}}).rewrite(opening({1, 0})).bytes, "3,3,3");
}

TEST_F(Flat, CsvFaultsArePlaced) {
  EXPECT_EQ(refusal("a.csv", "0,1,0\n0,0\n"), "a.csv:2:1: row 2 has 2 cells where 3 are expected");
  EXPECT_EQ(refusal("a.csv", "0,1\n,\n0,0\n"), "a.csv:2:1: every cell of this row is empty");
  EXPECT_EQ(refusal("a.csv", "0,1,0\n0,,0\n"), "a.csv:2:3: this cell is empty");
  EXPECT_THAT(refusal("a.csv", "0,1,0\n0,l,0\n"),
              StartsWith("a.csv:2:3: 'l' is neither a number nor a glyph"));
  EXPECT_THAT(refusal("a.csv", "S,.\n.,J\n"), StartsWith("a.csv:2:3: both 'J' and 'S'"));
  // A CSV does not declare its size, so one cut at the end of a row is a smaller level.
  const std::string csv = "0,1,0\n1,0,0\n";
  for (std::size_t size = 7; size < csv.size() - 1; ++size)
    EXPECT_THAT(refusal("a.csv", csv.substr(0, size)), StartsWith("a.csv:2:"));
}

struct PngKind {
  int type;
  int depth;
  int interlace = PNG_INTERLACE_NONE;
};

/// Black for #, and white for anything else.
std::string make_png(const Rows& rows, PngKind kind) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp from, png_bytep data, std::size_t size) {
    static_cast<std::string*>(png_get_io_ptr(from))->append(data, data + size);
  };
  png_set_write_fn(png, &bytes, append, nullptr);
  png_set_IHDR(png, info, rows[0].size(), rows.size(), kind.depth, kind.type, kind.interlace, 0, 0);
  const bool indexed = kind.type == PNG_COLOR_TYPE_PALETTE;
  const std::array<png_color, 2> palette{{{0, 0, 0}, {255, 255, 255}}};
  if (indexed) png_set_PLTE(png, info, palette.data(), 2);
  png_set_pHYs(png, info, 1234, 1234, PNG_RESOLUTION_METER);
  png_write_info(png, info);
  png_set_packing(png);

  const int channels = png_get_channels(png, info);
  const int light = indexed ? 1 : (1 << std::min(kind.depth, 8)) - 1;
  for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
    for (const std::string& row : rows) {
      std::vector<png_byte> samples;
      for (const char glyph : row) {
        for (int channel = 0; channel < channels; ++channel) {
          const bool alpha = channels % 2 == 0 && channel == channels - 1;
          const bool lit = alpha ? glyph != ' ' : glyph == '.';
          samples.insert(samples.end(), kind.depth == 16 ? 2 : 1, lit ? light : 0);
        }
      }
      png_write_row(png, samples.data());
    }
  }
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

TEST_F(Flat, PngOfAnyKindKeepsItsKindAndItsChunks) {
  const Rows rows{"#..#.#..#", ".##......", "....##..#"};
  for (const PngKind kind : {PngKind{PNG_COLOR_TYPE_GRAY, 1},
                             {PNG_COLOR_TYPE_GRAY, 4, PNG_INTERLACE_ADAM7},
                             {PNG_COLOR_TYPE_GRAY, 16},
                             {PNG_COLOR_TYPE_GA, 8},
                             {PNG_COLOR_TYPE_PALETTE, 2},
                             {PNG_COLOR_TYPE_RGB, 8, PNG_INTERLACE_ADAM7},
                             {PNG_COLOR_TYPE_RGBA, 16}}) {
    const std::string png = make_png(rows, kind);
    EXPECT_EQ(shown("a.dat", png), scenes::join(rows));
    expect_round_trips("a.png", png);
    const std::size_t pixels = png.find("IDAT") - 4;
    EXPECT_EQ(load("a.png", png).rewrite(opening({0, 0})).bytes.substr(0, pixels),
              png.substr(0, pixels));
  }
  EXPECT_EQ(shown("a.png", make_png({"# ."}, {PNG_COLOR_TYPE_RGBA, 8})), "#..\n");
}

std::string png_chunk(const std::string& type, const std::string& data) {
  const auto number = [](std::size_t value) {
    std::string bytes(4, '\0');
    png_save_uint_32(reinterpret_cast<png_bytep>(bytes.data()), value);
    return bytes;
  };
  const std::string body = type + data;
  return number(data.size()) + body +
         number(crc32(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

TEST_F(Flat, APngLosesTheUnknownChunksThatDependOnItsPixels) {
  const std::string stale = png_chunk("haSH", "of the pixels");
  const std::string kept = png_chunk("meMo", "mine") + png_chunk("sRGB", {'\0'});
  std::string png = make_png({"#.", ".."}, {PNG_COLOR_TYPE_GRAY, 8});
  png.insert(png.find("IEND") - 4, stale).insert(png.find("pHYs") - 4, kept + stale);
  const Document document = load("a.png", png);
  EXPECT_EQ(document.rewrite({}).bytes, png);
  const std::string edited = document.rewrite(closing({1, 1})).bytes;
  EXPECT_THAT(edited, testing::AllOf(HasSubstr(kept), HasSubstr("pHYs"), Not(HasSubstr("haSH"))));
}

TEST_F(Flat, PngCellsMayBeManyPixelsAndColoursMayBeMarkers) {
  const std::string png = make_png({"##..##", "##..##"}, {PNG_COLOR_TYPE_RGB, 8});
  EXPECT_EQ(shown("a.png", png, {.cell_size = 2}), "#.#\n");
  EXPECT_EQ(shown("a.png", load("a.png", png, {.cell_size = 2}).rewrite(opening({0, 0})).bytes),
            "....##\n....##\n");
  EXPECT_EQ(shown("a.png", png, {.start = {"color:#000000"}, .cell_size = 2}), "S.S\n");
  EXPECT_EQ(shown("a.png", png, {.walls = {"color:#FFFFFF"}, .cell_size = 2}), ".#.\n");
}

TEST_F(Flat, PngFaultsAreRefusedBeforeTheyCostMemory) {
  const std::string png = make_png({"#.", ".."}, {PNG_COLOR_TYPE_GRAY, 8});
  expect_truncations_refused("a.png", png, png.size());
  std::string corrupt = png;
  corrupt[png.find("IDAT") + 7] ^= 1;
  EXPECT_THAT(refusal("a.png", corrupt), StartsWith("a.png: the PNG is not sound"));

  const auto with_header_of = [&](int width, int height) {
    const std::size_t header = 33;
    return make_png(scenes::open_floor(width, height), {PNG_COLOR_TYPE_GRAY, 8}).substr(0, header) +
           png.substr(header);
  };
  EXPECT_THAT(refusal("a.png", with_header_of(600, 600)),
              HasSubstr("far too short for its size of 600x600"));
  EXPECT_THAT(refusal("a.png", with_header_of(2, 1)), HasSubstr("Too much image data"));
}

TEST_F(Flat, AnExportReadsBackAsTheSameLevel) {
  for_all(40, 12, [&](Dice& dice, int size) {
    const std::array<std::string, 3> markers{"", "SF*X_", "SSFF**"};
    const Rows rows =
        scenes::scatter(scenes::noise(size, 4, 30, dice), markers[dice.roll(0, 2)], dice);
    for (const std::string name : {"a.txt", "a.csv", "a.png", "a.tmx"}) {
      const std::string bytes =
          export_level(scenes::to_level(rows), format_of_extension(name).value());
      EXPECT_EQ(shown(name, bytes), scenes::join(rows)) << name;
    }
  });
}

}  // namespace
}  // namespace gridtune::test
