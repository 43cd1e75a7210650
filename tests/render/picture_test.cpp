// Each kind of file is decoded by a library that had no part in writing it, or none in laying it
// out.
#include <map>
#include <regex>
#include <set>
#include <sstream>

#include "gridtune/render.hpp"
#include "gridtune/text.hpp"

#include "image/font.hpp"
#include "render/decoders.hpp"
#include "render/painter.hpp"
#include "support/testing.hpp"
#include "support/xml.hpp"

namespace gridtune::test {
namespace {

/// A picture as SVG and as PNG. The SVG says where each panel is, and the PNG must agree.
class Decoded {
 public:
  explicit Decoded(const Picture& picture)
      : svg_(Xml::parse(picture.svg())), pixels_(decode_png(picture.png())) {
    EXPECT_EQ(svg_.integer("width"), pixels_.width());
  }

  [[nodiscard]] const Grid<Colour>& pixels() const { return pixels_; }
  [[nodiscard]] const Xml& svg() const { return svg_; }
  [[nodiscard]] std::size_t count(const std::string& role) const {
    return svg_.of_class(role).size();
  }
  [[nodiscard]] std::string text() const {
    std::string all;
    for (const Xml& found : svg_.all("text")) all += found.text;
    return all;
  }

  /// The pixel at `eighths` of the way across and down a cell.
  [[nodiscard]] Point pixel(Point cell, int eighths, int panel = 0) const {
    std::smatch numbers;
    const std::string transform = group(panel)["transform"];
    std::regex_search(transform, numbers, std::regex(R"((\d+),(\d+)\) scale\((\d+))"));
    const int side = std::stoi(numbers[3]);
    return {std::stoi(numbers[1]) + cell.x * side + side * eighths / 8,
            std::stoi(numbers[2]) + cell.y * side + side * eighths / 8};
  }
  [[nodiscard]] Colour centre(Point cell, int panel = 0) const {
    return pixels_[pixel(cell, 4, panel)];
  }

  /// The colour under whatever is drawn on a cell.
  [[nodiscard]] Colour ground(Point cell, int panel = 0) const {
    for (const Xml& run : group(panel).all("rect")) {
      if (run["y"] != std::to_string(cell.y) || cell.x < run.integer("x") ||
          cell.x >= run.integer("x") + run.integer("width"))
        continue;
      const auto colour = static_cast<Colour>(std::stoul(run["fill"].substr(1), nullptr, 16));
      EXPECT_EQ(pixels_[pixel(cell, 0, panel)], colour) << cell;
      return colour;
    }
    return 0;
  }

 private:
  [[nodiscard]] Xml group(int panel) const { return svg_.all("g").at(panel); }

  Xml svg_;
  Grid<Colour> pixels_;
};

const Level& hook_level() {
  static const Level level = parse_level("#######\n#S#F#.#\n#.#.###\n#...###\n#######");
  return level;
}

TEST(Pictures, InspectShowsDistancesTheRouteAndViolations) {
  const Decoded picture(Picture(hook_level(), inspect(hook_level()), {.title = "hook"}));
  EXPECT_EQ(picture.ground({0, 0}), tone::wall);
  EXPECT_EQ(picture.ground({1, 1}), tone::heat.front());
  EXPECT_EQ(picture.ground({3, 1}), tone::heat.back());
  EXPECT_EQ(picture.ground({5, 1}), tone::lost_floor);
  EXPECT_EQ(picture.centre({2, 3}), ink::route);
  EXPECT_EQ(picture.centre({5, 1}), ink::fault);
  EXPECT_THAT(picture.text(), testing::AllOf(StartsWith("hook7x5, route 6 moves, 2 regions"),
                                             HasSubstr("moves from the start, 0 to 6")));
}

TEST(Pictures, TuneShowsBothRoutesAndRingsTheEdit) {
  const Decoded picture(Picture(hook_level(), tune(hook_level(), {.length = 2})));
  EXPECT_EQ(picture.centre({2, 1}, 0), tone::wall);
  EXPECT_EQ(picture.centre({2, 3}, 0), ink::route);
  EXPECT_EQ(picture.centre({2, 1}, 1), ink::route);
  EXPECT_EQ(picture.centre({2, 3}, 1), tone::floor);
  EXPECT_EQ(picture.count("opened"), 2);
  EXPECT_THAT(picture.text(), HasSubstr("route 6 -> 2, 1 wall removed"));
}

TEST(Pictures, WhatIfColoursOnlyTheCellsThatMatter) {
  const Decoded picture(Picture(hook_level(), what_if(hook_level())));
  EXPECT_EQ(picture.centre({5, 1}), tone::floor);
  EXPECT_EQ(picture.centre({5, 3}), tone::wall);
  EXPECT_EQ(std::set<Colour>({tone::wall, tone::floor, picture.centre({2, 1}),
                              picture.centre({2, 2}), picture.centre({2, 3})})
                .size(),
            5);
}

TEST(Pictures, ACheckerboardTellsGivenFromFilledAndMarksAClash) {
  const std::vector<std::string_view> open{"#?", "?#"};
  const Decoded filled(Picture(open, complete_checkerboard(open)));
  EXPECT_EQ(filled.ground({0, 0}), tone::wall);
  EXPECT_THAT(filled.text(),
              testing::AllOf(HasSubstr("filled white"), Not(HasSubstr("given white"))));
  const std::vector<std::string_view> clash{"##?"};
  EXPECT_EQ(Decoded(Picture(clash, complete_checkerboard(clash))).count("notable"), 2);
}

#ifdef GRIDTUNE_GIF
TEST(Pictures, TheAnimationPlaysTheRunMinuteByMinute) {
  const Level level = parse_level("*..S....F");
  const Picture picture(level, escape(level), escape_map(level));
  EXPECT_EQ(Decoded(picture).ground({0, 0}), tone::lost_floor);
  const std::vector<Grid<Colour>> frames = decode_gif(picture.gif());
  ASSERT_EQ(frames.size(), 6);

  // The first row of pixels with fire in it is the top of the map.
  const auto fire = std::ranges::find(frames[0].values(), ink::flame) - frames[0].values().begin();
  const Point corner{static_cast<int>(fire % frames[0].width()),
                     static_cast<int>(fire / frames[0].width())};
  const auto at = [&](int minute, int x) {
    return frames[minute][corner + Point{56 * x + 28, 14}];
  };
  for (int minute = 0; minute < 6; ++minute) {
    EXPECT_EQ(at(minute, minute), ink::flame);
    EXPECT_NE(at(minute, minute + 1), ink::flame);
    EXPECT_EQ(at(minute, minute + 3), ink::start);
  }
}
#else
TEST(Pictures, ABuildWithoutGifSaysSo) {
  const Picture picture(hook_level(), inspect(hook_level()));
  EXPECT_THAT(error_from([&] { static_cast<void>(picture.gif()); }), HasSubstr("cannot write GIF"));
}
#endif

TEST(Pictures, LargeMapsAndLongRunsAreScaledDownAndSaySo) {
  Level level(4096, 40);
  level.set_starts({{0, 20}});
  level.set_finishes({{4095, 20}});
  const Picture picture(level, escape(level), escape_map(level));
  const Decoded decoded(picture);
  EXPECT_EQ(decoded.pixels().width(), 1024 + 48);
  EXPECT_THAT(decoded.text(), HasSubstr("each pixel is 4x4 cells"));
#ifdef GRIDTUNE_GIF
  EXPECT_THAT(decode_gif(picture.gif()).size(), testing::AllOf(testing::Gt(100), testing::Le(120)));
#endif
}

TEST(Pictures, ANameStaysText) {
  const Decoded picture(
      Picture(hook_level(), inspect(hook_level()), {.title = "<script>&\"벽\"\x01\xFF]]>"}));
  EXPECT_THAT(picture.text(), StartsWith("<script>&\"벽\"\uFFFD\uFFFD]]>"));
  EXPECT_THAT(picture.svg().all("script"), IsEmpty());
}

TEST(Pictures, NamesInOtherAlphabetsAreLettered) {
  const auto drawn = [](const std::string& title) {
    return decode_png(Picture(hook_level(), inspect(hook_level()), {.title = title}).png());
  };
  // Letters that the font lacks would all be the same box.
  EXPECT_FALSE(drawn("Höhle") == drawn("Hühle"));
  EXPECT_FALSE(drawn("Пещера") == drawn("Пещеры"));
  EXPECT_FALSE(drawn("Ho\u0308hle") == drawn("Hohle"));
  EXPECT_THAT(characters_of("o\u0308\xE2\x82"), ElementsAre("o\u0308", "\uFFFD"));
}

TEST(Pictures, TheScalesReadInGrey) {
  const auto luma = [](Colour c) {
    return 0.299 * (c >> 16) + 0.587 * (c >> 8 & 0xFF) + 0.114 * (c & 0xFF);
  };
  std::vector<Colour> darkening(tone::heat.begin(), tone::heat.end());
  darkening.insert(darkening.end(), {tone::lost_floor, tone::wall});
  for (std::size_t i = 1; i < darkening.size(); ++i)
    EXPECT_GT(luma(darkening[i - 1]) - luma(darkening[i]), 25) << i;
}

TEST(Pictures, TheTerminalDrawingFitsItsWindow) {
  for_all(40, 400, [](Dice& dice, int size) {
    const Level level = scenes::to_level(
        scenes::scatter(scenes::noise(size, dice.roll(1, size), 20, dice), "SF", dice));
    const TerminalOptions window{dice.roll(50, 150), dice.roll(15, 50), dice.chance(50)};
    std::string plain = std::regex_replace(Picture(level, inspect(level)).terminal(window),
                                           std::regex("\x1B[^m]*m"), "");
    plain = replace_all(replace_all(plain, "▀", "-"), "•", "-");
    EXPECT_LE(std::ranges::count(plain, '\n'), window.rows);
    std::istringstream lines(plain);
    for (std::string line; std::getline(lines, line);) EXPECT_LE(line.size(), window.columns);
  });
  const std::string small =
      Picture(hook_level(), inspect(hook_level())).terminal({.true_colour = true});
  EXPECT_THAT(small,
              testing::AllOf(HasSubstr(";48;2;39;43;54m  "), HasSubstr("mS "), HasSubstr("••")));
}

TEST(Pictures, ShowTheRulesOfMovementAndThePlacesThatAreCutOff) {
  Level level = parse_level("S...#...F\n....#....\n#########\n.........\n");
  level.set_movement({.terrain = {{3, {{1, 1}}}},
                      .no_entry = {{{1, 0}, Movement::Side::right}},
                      .fences = {{{2, 0}, Movement::Side::down}},
                      .links = {{{{3, 0}}, {{5, 1}}}},
                      .keys = {{{{0, 1}}, {{7, 0}}}},
                      .waypoints = {{{6, 1}}}});
  level.set_places({{"Well", {{3, 1}}}, {"Inn", {{2, 3}}}});
  const Picture picture(level, inspect(level));
  const Decoded decoded(picture);
  // The route is in two pieces, either side of the link.
  for (const auto& [role, count] : std::map<std::string, std::size_t>{{"terrain", 1},
                                                                      {"one-way", 1},
                                                                      {"fence", 1},
                                                                      {"key", 1},
                                                                      {"door", 1},
                                                                      {"waypoint", 1},
                                                                      {"link", 3},
                                                                      {"place", 2},
                                                                      {"cut-off-place", 1},
                                                                      {"route", 2}}) {
    EXPECT_EQ(decoded.count(role), count) << role;
  }
  for (const char* glyphs : {"k1", "D1", "W1", "P!", "→", "▁▁"})
    EXPECT_THAT(picture.terminal(), HasSubstr(glyphs));
}

}  // namespace
}  // namespace gridtune::test
