// The longest route and the regions, against a search from every cell.
#include "gridtune/measure.hpp"

#include "gridtune/text.hpp"

#include "support/naive_movement.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

int longest_of_all_pairs(const Rows& rows) {
  int most = 0;
  for (const Point from : naive::find(rows, ".")) {
    for (const std::vector<int>& row : naive::distances(rows, {from}))
      most = std::max(most, std::ranges::max(row));
  }
  return most;
}

TEST(Longest, IsNothingWithNoFloorAndZeroWithOneCell) {
  EXPECT_EQ(longest_route(parse_level("##\n##")), std::nullopt);
  EXPECT_EQ(measure(parse_level("##\n##")), (Measures{0, 0}));
  EXPECT_EQ(longest_route(parse_level("##\n#.")), (LongestRoute{0, {1, 1}, {1, 1}}));
}

TEST(Longest, NeverBeginsInADoor) {
  Level level = parse_level(".#.");
  level.set_movement({.keys = {{{{2, 0}}, {{0, 0}}}}});
  EXPECT_EQ(longest_route(level), (LongestRoute{0, {2, 0}, {2, 0}}));
}

TEST(Longest, NeedNotLieInTheLargestRegion) {
  const Level level = parse_level("...#.....\n...######\n");
  EXPECT_EQ(longest_route(level), (LongestRoute{4, {4, 0}, {8, 0}}));
  EXPECT_EQ(measure(level), (Measures{2, 4}));
}

// Maps wider than 64 take the other method, and those with many regions its other search.
TEST(Longest, AgreesWithEveryPairOnBoardsAndOnWiderMaps) {
  for_all(120, 10, [](Dice& dice, int size) {
    const int width = dice.chance(50) ? 2 + 2 * size : 64 + size;
    const int height = dice.roll(3, 3 + size);
    const Rows rows = dice.chance(25) ? scenes::maze(width, height, dice.roll(0, 20), dice)
                                      : scenes::noise(width, height, dice.roll(0, 55), dice);
    SCOPED_TRACE(scenes::join(rows));
    const Level level = scenes::to_level(rows);
    const int expected = longest_of_all_pairs(rows);
    EXPECT_EQ(measure(level), (Measures{naive::count_regions(rows), expected}));
    if (const std::optional<LongestRoute> route = longest_route(level)) {
      EXPECT_EQ(naive::distances(rows, {route->from})[route->to.y][route->to.x], expected);
    }
  });
}

TEST(Longest, FollowsEveryRuleOfMovement) {
  for_all(500, 7, [](Dice& dice, int size) {
    Rows rows = scenes::noise(size + 2, dice.roll(2, 8), dice.roll(5, 50), dice);
    rows[0][0] = 'S';
    const unsigned features = dice.roll(0, naive::all_features) & dice.roll(0, naive::all_features);
    const naive::Game game = naive::random_game(rows, features, dice);
    SCOPED_TRACE(scenes::join(rows) + describe(game));
    const Level level = naive::to_level(rows, game);
    const LongestRoute route = longest_route(level).value();
    EXPECT_EQ(route.length, naive::longest(rows, game.movement));
    EXPECT_EQ(naive::survey(rows, game.movement, {route.from}).distances.at(route.to),
              route.length);
    EXPECT_EQ(measure(level).regions, naive::regions(rows, game.movement).size());
  });
}

TEST(Longest, CanBeAbandoned) {
  const Level level = scenes::to_level(scenes::open_floor(100, 100));
  EXPECT_EQ(error_from([&] {
              std::ignore = longest_route(level, [](std::int64_t) { throw Error("enough"); });
            }),
            "enough");
}

TEST(Batch, IsEachBoardMeasuredAlone) {
  for_all(40, 8, [](Dice& dice, int size) {
    Level like(dice.chance(80) ? 2 * size : 70, size);
    if (dice.chance(30)) like.set_movement({Diagonals::always, 2, 3});
    std::vector<std::uint8_t> walls;
    std::vector<Measures> expected;
    for (int board = dice.roll(0, 5); board > 0; --board) {
      const Rows rows = scenes::noise(like.width(), like.height(), dice.roll(0, 100), dice);
      for (const char glyph : scenes::join(rows)) {
        if (glyph != '\n') walls.push_back(glyph == '#' ? dice.roll(1, 255) : 0);
      }
      expected.push_back(measure(naive::to_level(rows, {like.movement()})));
    }
    EXPECT_EQ(measure(like, walls), expected);
  });
}

TEST(Batch, MustBeWholeBoards) {
  EXPECT_EQ(error_from([] { std::ignore = measure(Level(2, 2), std::vector<std::uint8_t>(6)); }),
            "6 values are not a whole number of 2x2 boards");
}

}  // namespace
}  // namespace gridtune::test
