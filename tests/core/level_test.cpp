#include "gridtune/level.hpp"

#include "gridtune/text.hpp"

#include "support/testing.hpp"

namespace gridtune::test {
namespace {

std::string parse_error(std::string_view text) {
  return error_from([&] { return parse_level(text); });
}

TEST(Level, RefusesSizesPastTheLimits) {
  EXPECT_EQ(error_from([] { return Level(0, 4); }), "a size of 0x4 has no cells");
  EXPECT_THAT(error_from([] { return Level(16385, 16384); }), HasSubstr("limit of 2^28 cells"));
  EXPECT_THAT(error_from([] { return Level(2'000'000'000, 2'000'000'000); }), HasSubstr("limit"));
}

TEST(Level, IsBuiltFromBytes) {
  const std::vector<std::uint8_t> walls{0, 1, 0, 9, 0, 0};
  EXPECT_EQ(to_text(Level(3, 2, walls)), ".#.\n#..\n");
  EXPECT_EQ(error_from([&] { return Level(2, 2, walls); }), "6 values do not fill a 2x2 level");
}

TEST(Level, KeepsMarkersOnFloor) {
  Level level = parse_level("S#.");
  EXPECT_EQ(error_from([&] { level.set_finishes({{1, 0}}); }), "the finish 1,0 is inside a wall");
  EXPECT_EQ(error_from([&] { level.set_fires({{3, 0}}); }), "the fire 3,0 is off the 3x1 map");
  EXPECT_EQ(error_from([&] { level.set_wall({0, 0}); }), "a wall cannot go on the marker at 0,0");
  level.set_starts({{2, 0}, {0, 0}, {2, 0}});
  EXPECT_EQ(std::vector(level.starts().begin(), level.starts().end()),
            (std::vector<Point>{{0, 0}, {2, 0}}));
}

TEST(Level, CopiesAreIndependent) {
  const Level before = parse_level("S#.\n..F");
  const std::vector<Edit> edits{{{1, 0}, Tile::floor}, {{0, 1}, Tile::wall}};
  const Level after = with_edits(before, edits);
  EXPECT_EQ(to_text(before), "S#.\n..F\n");
  EXPECT_EQ(to_text(after), "S..\n#.F\n");
  EXPECT_EQ(edits_between(before, after), edits);
}

TEST(Text, RoundTripsEveryGlyphAtEveryWidth) {
  for_all(200, 200, [](Dice& dice, int size) {
    const Rows rows = scenes::scatter(scenes::noise(size, 3, 40, dice), "SF*X_X_SF*", dice);
    EXPECT_EQ(to_text(scenes::to_level(rows)), scenes::join(rows));
  });
}

TEST(Text, ReadsTheContestSpellings) {
  EXPECT_EQ(to_text(parse_level("J.F")), "S.*\n");
  EXPECT_EQ(to_text(parse_level("@*F")), "S*F\n");
  EXPECT_EQ(to_text(parse_level("..F", Glyphs::fire)), "..*\n");
  EXPECT_EQ(to_text(parse_level("@@*", Glyphs::bapc)), "SS*\n");
  EXPECT_EQ(to_text(parse_level("SJF", Glyphs::native)), "S_F\n");
}

TEST(Text, RefusesMixedSpellings) {
  EXPECT_THAT(parse_error("S..\n.J."), StartsWith("2:2: both 'J' and 'S' appear; choose"));
  EXPECT_THAT(parse_error("J*"), StartsWith("1:2: both 'J' and '*'"));
  EXPECT_THAT(parse_error("S@"), StartsWith("1:2: both '@' and 'S'"));
  EXPECT_THAT(parse_error("@.@"), StartsWith("1:3: a second '@'"));
}

TEST(Text, AcceptsAHeaderInEitherOrder) {
  for (const char* header : {"2 3\n", "3 2\n", "2 3 17\n"}) {
    EXPECT_EQ(to_text(parse_level(std::string(header) + "S..\n#.F\n")), "S..\n#.F\n");
  }
  EXPECT_EQ(parse_error("3 3\nS..\n#.F\n"),
            "1:1: the header says 3 by 3, but there are 2 rows of 3 cells");
}

TEST(Text, NamesThePlaceAndTheCause) {
  EXPECT_EQ(parse_error("S..\n\n#.\n..F"), "3:3: row 2 has 2 cells where 3 are expected");
  EXPECT_EQ(parse_error("S.\n#..\n..F"), "1:3: row 1 has 2 cells where 3 are expected");
  EXPECT_THAT(parse_error("S..\r\n.q."), StartsWith("2:2: stray character 'q'"));
  EXPECT_THAT(parse_error("S .F"), StartsWith("1:2: stray space"));
  EXPECT_THAT(parse_error("S\x1B."), StartsWith("1:2: stray byte 0x1B"));
  EXPECT_THAT(parse_error(" \n"), HasSubstr("empty"));
  EXPECT_EQ(parse_error("4 4\n"), "1:1: no rows follow the header");
}

TEST(Text, ChecksRowsThatComeApart) {
  const std::vector<std::string_view> ragged{"S..", ".F"};
  EXPECT_EQ(error_from([&] { return parse_level(ragged); }), "2: the rows must be equally long");
  const std::vector<std::string_view> stray{"S..", ".F?"};
  EXPECT_EQ(error_from([&] { return parse_level(stray); }), "2:3: stray character '?'");
}

}  // namespace
}  // namespace gridtune::test
