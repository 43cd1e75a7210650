#include "gridtune/search.hpp"

#include "gridtune/text.hpp"

#include "support/naive.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

void expect_naive_results(Search& search, const Rows& rows) {
  SCOPED_TRACE(scenes::join(rows));
  const Level level = scenes::to_level(rows);
  const DistanceField view = search.distances(level, level.starts());
  const Grid<int> field = view.to_grid();
  EXPECT_TRUE(std::ranges::all_of(naive::find(rows, "#.SF"), [&](Point cell) {
    return view.at(cell) == (field[cell] < 0 ? std::nullopt : std::optional(field[cell]));
  }));
  EXPECT_EQ(view.at({level.width(), 0}), std::nullopt);
  std::vector<int> expected;
  for (const auto& row : naive::distances(rows, naive::find(rows, "S"))) {
    expected.insert(expected.end(), row.begin(), row.end());
  }
  EXPECT_EQ(std::vector(field.values().begin(), field.values().end()), expected);

  const std::optional<int> length = naive::length(rows);
  EXPECT_EQ(search.length(level), length);
  const std::vector<Point> route = search.route(level);
  ASSERT_EQ(std::ssize(route), length.value_or(-1) + 1);
  if (route.empty()) return;
  EXPECT_TRUE(naive::is_walk(rows, route));
  EXPECT_EQ(rows[route.front().y][route.front().x], 'S');
  EXPECT_EQ(rows[route.back().y][route.back().x], 'F');
}

TEST(Search, AgreesWithANaiveSearchWhileReusingItsBuffers) {
  Search search;
  for_all(400, 200, [&](Dice& dice, int size) {
    const int height = dice.roll(1, 24);
    const Rows rows = scenes::noise(size, height, dice.chance(30) ? 2 : dice.roll(0, 50), dice);
    expect_naive_results(search, scenes::scatter(rows, dice.chance(50) ? "SF" : "SFSFSF", dice));
  });
}

TEST(Search, AgreesWithItOnMapsLargeEnoughForTiles) {
  Search search;
  for_all(40, 60, [&](Dice& dice, int size) {
    const int width = 46 + size;
    const int height = dice.roll(47, 82);
    const Rows rows = dice.chance(50)   ? scenes::noise(width, height, dice.roll(0, 30), dice)
                      : dice.chance(70) ? scenes::cave(width, height, dice)
                                        : scenes::maze(width, height, 5, dice);
    expect_naive_results(search, scenes::scatter(rows, dice.chance(50) ? "SF" : "SFSFSF", dice));
  });
}

TEST(Search, CountsPastSixteenBitsAfterOpenFloor) {
  Rows rows = scenes::open_floor(400, 400);
  std::ranges::copy(scenes::serpentine(400, 341), std::back_inserter(rows));
  rows.front().front() = 'S';
  rows.back().front() = 'F';
  Search search;
  expect_naive_results(search, rows);
}

TEST(Search, HandlesASingleRowOrColumn) {
  Search search;
  for_all(100, 300, [&](Dice& dice, int size) {
    expect_naive_results(search, scenes::scatter(scenes::noise(size, 1, 1, dice), "SF", dice));
    expect_naive_results(search, scenes::scatter(scenes::noise(1, size, 1, dice), "SF", dice));
  });
}

TEST(Search, CountsPastSixteenBits) {
  Rows rows = scenes::serpentine(363, 363);
  rows.front().front() = 'S';
  rows.back().front() = 'F';
  const Level level = scenes::to_level(rows);
  EXPECT_EQ(route_length(level), 66246);
  EXPECT_EQ(shortest_route(level).size(), 66247);
  EXPECT_EQ(Search().distances(level, level.starts()).at({0, 362}), 66246);
}

TEST(Search, OverlappingEndsAreNoMovesApart) {
  Level level = parse_level("S..");
  level.set_finishes({{0, 0}, {2, 0}});
  EXPECT_EQ(route_length(level), 0);
  EXPECT_THAT(shortest_route(level), ElementsAre(Point{0, 0}));
}

TEST(Search, RefusesEndsThatAreNotFloor) {
  const Level level = parse_level(".#.");
  Search search;
  EXPECT_EQ(search.length(level, {0, 0}, {2, 0}), std::nullopt);
  EXPECT_EQ(error_from([&] { return search.length(level, {1, 0}, {2, 0}); }),
            "the start 1,0 is inside a wall");
  EXPECT_EQ(error_from([&] { return search.distances(level, std::vector<Point>{{0, -1}}); }),
            "the source 0,-1 is off the 3x1 map");
}

}  // namespace
}  // namespace gridtune::test
