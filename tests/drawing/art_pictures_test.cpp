// Art under the marks of a picture, from the library and from the command line.
#include <regex>

#include "gridtune/render.hpp"

#include "drawing/sketches.hpp"
#include "render/scene.hpp"
#include "support/xml.hpp"

namespace gridtune::test {
namespace {

/// The SVG says where each panel is, and the PNG has the pixels.
class Panels {
 public:
  explicit Panels(const Picture& picture)
      : pixels_(decode_png(picture.png())), svg_(Xml::parse(picture.svg())) {}

  /// Where a panel's first pixel is, and how many times its pixels are enlarged.
  [[nodiscard]] std::pair<Point, int> place(int panel) const {
    const std::string transform = svg_.all("g").at(panel)["transform"];
    std::smatch numbers;
    std::regex_search(transform, numbers, std::regex(R"((\d+),(\d+)\) scale\((\d+))"));
    return {{std::stoi(numbers[1]), std::stoi(numbers[2])}, std::stoi(numbers[3])};
  }
  /// What shows at the middle of a pixel of the art.
  [[nodiscard]] Colour at(Point pixel, int panel = 0) const {
    const auto [corner, zoom] = place(panel);
    return pixels_[corner + Point{pixel.x * zoom + zoom / 2, pixel.y * zoom + zoom / 2}];
  }
  /// In the pixels of the art.
  [[nodiscard]] std::array<double, 2> start() const {
    const Xml disc = svg_.of_class("start").at(0);
    const auto [corner, zoom] = place(0);
    return {(std::stod(disc["cx"]) - corner.x) / zoom, (std::stod(disc["cy"]) - corner.y) / zoom};
  }
  [[nodiscard]] std::vector<std::string> words() const {
    std::vector<std::string> all;
    for (const Xml& found : svg_.all("text")) all.push_back(found.text);
    return all;
  }

 private:
  Grid<Colour> pixels_;
  Xml svg_;
};

class ArtPictures : public Sketches {
 protected:
  static constexpr Colour grass = 0x30'A040;
  static constexpr Colour stone = 0x80'7068;

  void SetUp() override {
    Sketches::SetUp();
    Bitmap tiles(16, 8, grass << 8 | 0xFF);
    for (int i = 0; i < 64; ++i) tiles[{8 + i % 8, i / 8}] = stone << 8 | 0xFF;
    put("tiles.png", encode_png_with_alpha(tiles));
    put("map.tmx", yard());
  }

  /// A route of 6 moves, which is 2 without the wall at 2,1.
  static std::string yard(const std::string& attributes = R"(tilewidth="8" tileheight="8")") {
    std::string ground = "1";
    for (int i = 1; i < 25; ++i) ground += ",1";
    return map(
        {5, 5},
        tileset("tiles.png", R"(tilewidth="8" tileheight="8")") + layer({5, 5}, ground) +
            layer({5, 5}, "2,2,2,2,2,2,0,2,0,2,2,0,2,0,2,2,0,0,0,2,2,2,2,2,2", R"(name="Walls")"),
        attributes);
  }
  [[nodiscard]] Document load(const std::string& level) const {
    return LevelFile(level, path("level")).load(0, {.start = {"1,1"}, .finish = {"3,1"}});
  }
  static Picture inspected(const Document& document) {
    return {document.level(), inspect(document.level()), {.art = Art(document)}};
  }

  const std::string markers = " --start 1,1 --finish 3,1 ";
};

TEST_F(ArtPictures, TuningShowsTheArtUntouchedBeforeAndAfter) {
  const Document document = load(yard());
  TuneResult result;
  result.status = TuneStatus::tuned;
  result.edits = {{{2, 1}, Tile::floor}};
  const Art before(document);
  const Panels both(
      Picture(document.level(), result,
              {.art = before, .art_after = Art(document, document.rewrite(result.edits))}));
  EXPECT_EQ(both.place(0).second, 7);
  for (int i = 0; i < 64; ++i)
    EXPECT_EQ(both.at({16 + i % 8, 8 + i / 8}), stone) << "under the ring";
  EXPECT_EQ(both.at({9, 17}), grass);
  EXPECT_EQ(both.at({17, 9}, 1), grass);
  EXPECT_THAT(both.words(), testing::Contains("wall removed"));
  EXPECT_THAT(both.words(), Not(testing::Contains("floor")));
  EXPECT_EQ(Panels(Picture(document.level(), result, {.art = before})).at({17, 9}, 1), stone);
}

TEST_F(ArtPictures, DistancesVeilTheFloorAndNotTheWalls) {
  const Panels picture(inspected(load(yard())));
  EXPECT_EQ(picture.at({7, 17}), stone);
  EXPECT_NE(picture.at({8, 17}), grass);
  EXPECT_NE(picture.at({8, 17}), picture.at({31, 17}));
  EXPECT_THAT(picture.words(), testing::Contains("moves from the start, 0 to 6"));
  EXPECT_THAT(picture.words(), Not(testing::Contains("wall")));
}

TEST_F(ArtPictures, WhatIfVeilsOnlyTheCellsThatMatter) {
  const Document document = load(yard());
  const Panels picture(
      Picture(document.level(), what_if(document.level()), {.art = Art(document)}));
  EXPECT_NE(picture.at({20, 12}), stone);
  EXPECT_EQ(picture.at({2, 36}), stone);
}

TEST_F(ArtPictures, MarksLandOnTheirCellsWhateverTheGrid) {
  const auto start_in = [&](const std::string& level) {
    return Panels(inspected(load(level))).start();
  };
  EXPECT_THAT(start_in(yard(R"(tilewidth="8" tileheight="4")")), ElementsAre(12, 6));
  EXPECT_THAT(start_in(yard(R"(tilewidth="8" tileheight="4" orientation="isometric")")),
              ElementsAre(20, 6));
  EXPECT_THAT(start_in(replace_all(yard(), "</map>", R"(<objectgroup offsetx="-3"/></map>)")),
              ElementsAre(15, 12));
  // It is 2000 pixels a side, and shrinks to 204 pixels a cell.
  EXPECT_THAT(start_in(yard(R"(tilewidth="400" tileheight="400")")), ElementsAre(306, 306));
}

TEST_F(ArtPictures, TheTerminalAndEmptyArtGiveThePlainDrawing) {
  const Document document = load(yard());
  const Picture plain(document.level(), inspect(document.level()));
  EXPECT_EQ(inspected(document).terminal(), plain.terminal());
  EXPECT_NE(inspected(document).svg(), plain.svg());
  std::filesystem::remove(path("tiles.png"));
  EXPECT_EQ(inspected(document).svg(), plain.svg());
}

#ifdef GRIDTUNE_GIF
TEST_F(ArtPictures, AGifKeepsCloseToArtOfManyColours) {
  Bitmap sunset(128, 128);
  for (Rgba i = 0; i < 128 * 128; ++i) sunset.values()[i] = i % 128 << 25 | i / 128 << 17 | 0x40FF;
  put("sunset.png", encode_png_with_alpha(sunset));
  const Picture picture = inspected(
      load(replace_all(yard(R"(tilewidth="25" tileheight="25")"), "</map>",
                       R"(<imagelayer><image source="sunset.png"/></imagelayer></map>)")));
  const auto opaque = [](Bitmap pixels) {
    for (Rgba& colour : pixels.values()) colour = colour << 8 | 0xFF;
    return pixels;
  };
  // 255 colours cannot hold the rare blends at the edges of marks, so only the first row is
  // compared.
  const auto [corner, zoom] = Panels(picture).place(0);
  const auto first_row = [&, from = corner, width = 125 * zoom](const Grid<Colour>& pixels) {
    Bitmap row(width, 1);
    std::copy_n(&pixels[from], width, row.values().begin());
    return opaque(row);
  };
  EXPECT_LE(greatest_difference(first_row(decode_gif(picture.gif()).at(0)),
                                first_row(decode_png(picture.png()))),
            20);
}

TEST_F(ArtPictures, TheCommandsDrawItInEveryKindOfFile) {
  const auto has_stone = [](const Grid<Colour>& pixels) {
    return std::ranges::count(pixels.values(), stone) > 1000;
  };
  EXPECT_EQ(run("inspect map.tmx --art --image a.png" + markers).exit, 0);
  EXPECT_TRUE(has_stone(decode_png(get("a.png"))));
  EXPECT_EQ(run("inspect map.tmx --what-if --art --image a.svg" + markers).exit, 0);
  EXPECT_THAT(get("a.svg"), HasSubstr("#807068"));
  if (!writes_gif()) return;
  EXPECT_EQ(run("escape map.tmx --art --image a.gif" + markers).exit, 0);
  EXPECT_THAT(decode_gif(get("a.gif")),
              testing::AllOf(testing::SizeIs(7), testing::Each(testing::Truly(has_stone))));
}
#endif

TEST_F(ArtPictures, WithoutArtTheCommandsSayWhyAndDrawPlainly) {
  put("hook.txt", hook);
  put("lost.tmx", replace_all(yard(), "tiles.png", "lost.png"));
  put("huge.tmx", yard(R"(tilewidth="9000" tileheight="9000")"));
  for (const auto& [level, note] :
       {std::pair<std::string, std::string>{"hook.txt", "only an editor's levels"},
        {"lost.tmx", "lost.png is missing"},
        {"huge.tmx", "limit of 2^27 pixels, so it is not drawn"}}) {
    const Outcome outcome = run("inspect --art --image art.svg " + level);
    EXPECT_EQ(outcome.exit, 0);
    EXPECT_THAT(outcome.err, HasSubstr(note));
    run("inspect --image plain.svg " + level);
    EXPECT_EQ(get("art.svg"), get("plain.svg"));
  }
  const Outcome converted = run("convert lost.tmx out.png --art --json");
  EXPECT_THAT(converted.err, HasSubstr("lost.png is missing"));
  EXPECT_THAT(converted.out, HasSubstr(R"("width":5,"height":5,"art":false)"));
  expect_refusal(run("convert huge.tmx out.png --art"), "45000x45000, which is past the limit");
}

TEST_F(ArtPictures, ConvertWritesTheBareMapWithNoWallsChosen) {
  put("bare.tmx", map({2, 1}, tileset() + layer({2, 1}, "1,0")));
  EXPECT_EQ(run("convert bare.tmx out.png --art").out, "wrote out.png, 4x2 pixels\n");
  EXPECT_THAT(decode_png_with_alpha(get("out.png")).values().first(4),
              ElementsAre(grass << 8 | 0xFF, grass << 8 | 0xFF, 0, 0));
  for (const std::string output : {"out.svg", "out.tmx", "-"})
    expect_refusal(run("convert bare.tmx --art " + output),
                   "with --art the output must end in .png");
}

TEST_F(ArtPictures, NoPictureReplacesWhatItIsDrawnFrom) {
  shell("ln -s tiles.png link.png");
  put("level.png", png_of("ab/cd"));
  expect_refusal(run("convert level.png level.png --art"), "would replace the level itself");
  for (const std::string& image : {get("tiles.png"), std::string("damaged")}) {
    put("tiles.png", image);
    for (const std::string command :
         {"convert map.tmx tiles.png", "inspect map.tmx --image link.png",
          "escape map.tmx --image ./tiles.png"})
      expect_refusal(run(command + " --art" + markers),
                     "would replace an image that the level is drawn from");
    EXPECT_EQ(get("tiles.png"), image);
  }
}

}  // namespace
}  // namespace gridtune::test
