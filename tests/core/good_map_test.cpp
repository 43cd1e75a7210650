// The methods that cannot fail on a good map: the canonical procedure, and peeling.
#include <cstdlib>

#include "gridtune/text.hpp"
#include "gridtune/tune.hpp"

#include "support/naive.hpp"
#include "support/testing.hpp"
#include "tune/peel.hpp"
#include "tune/put_back.hpp"

namespace gridtune::test {
namespace {

int possible_target(const Rows& rows, Dice& dice) {
  const Point apart = naive::find(rows, "S")[0] - naive::find(rows, "F")[0];
  const int straight = std::abs(apart.x) + std::abs(apart.y);
  return straight + 2 * dice.roll(0, (naive::length(rows).value() - straight) / 2);
}

Rows without(Rows rows, std::span<const Point> walls) {
  for (const auto [x, y] : walls) rows[y][x] = '.';
  return rows;
}

TEST(Canonical, MatchesALiteralReadingOfTheProcedure) {
  int removed = 0;
  for_all(600, 11, [&](Dice& dice, int size) {
    const Rows rows = scenes::good_map(size + 3, dice.roll(4, 13), dice);
    const int target = dice.chance(80) ? possible_target(rows, dice) : dice.roll(1, 30);
    SCOPED_TRACE(scenes::join(rows) + std::to_string(target));
    const Level level = scenes::to_level(rows);
    const TuneResult result = tune(level, {.length = target, .strategy = Strategy::canonical});
    const std::optional<Rows> expected = naive::canonical(rows, target);
    ASSERT_EQ(result.status, expected ? TuneStatus::tuned : TuneStatus::impossible);
    EXPECT_EQ(to_text(with_edits(level, result.edits)), scenes::join(expected.value_or(rows)));
    removed += static_cast<int>(result.edits.size());
  });
  EXPECT_GT(removed, 200);
}

TEST(Canonical, SaysWhatItNeeds) {
  const auto refusal = [](std::string_view text, LengthRange length) {
    return error_from([&] {
      return tune(parse_level(text), {.length = length, .strategy = Strategy::canonical});
    });
  };
  EXPECT_THAT(refusal("S.F", 2), HasSubstr("good map without locks, but the edge is open at 0,0"));
  EXPECT_THAT(refusal("#####\n#S_F#\n#####", 2), HasSubstr("a cell is locked at 2,1"));
  EXPECT_THAT(refusal("#####\n#SSF#\n#####", 2), HasSubstr("several starts"));
  EXPECT_THAT(refusal("#####\n#S.F#\n#####", {2, 4}), HasSubstr("one length, not a range"));
}

TEST(Canonical, ReportsProgressAndCanBeCancelled) {
  Dice dice(1);
  Rows rows = scenes::maze(201, 201, 0, dice);
  rows[1][1] = 'S';
  rows[199][199] = 'F';
  std::vector<double> fractions;
  const auto watch = [&](const TuneProgress& progress) {
    fractions.push_back(progress.fraction);
    return fractions.size() < 3;
  };
  const TuneResult result =
      tune(scenes::to_level(rows),
           {.length = 396, .strategy = Strategy::canonical, .on_progress = watch});
  EXPECT_TRUE(result.cancelled);
  EXPECT_EQ(result.status, TuneStatus::not_found);
  ASSERT_EQ(fractions.size(), 3);
  EXPECT_LT(fractions.front(), fractions.back());
}

TEST(Peeling, ReachesEveryPossibleLengthAndPutsBackWhatIsNotNeeded) {
  for_all(200, 24, [](Dice& dice, int size) {
    const Rows rows = scenes::good_map(size + 3, dice.roll(4, 20), dice);
    const int target = possible_target(rows, dice);
    SCOPED_TRACE(scenes::join(rows) + std::to_string(target));
    const auto is_answer = [&](std::span<const Point> walls) {
      return naive::is_good(without(rows, walls)) && naive::length(without(rows, walls)) == target;
    };
    const Level level = scenes::to_level(rows);
    const std::vector<Point> peeled = peel(level, target);
    ASSERT_TRUE(is_answer(peeled));

    Work work({});
    const std::vector<Point> needed = put_back(level, peeled, work);
    ASSERT_TRUE(is_answer(needed));
    for (const Point wall : needed) {
      std::vector<Point> fewer = needed;
      std::erase(fewer, wall);
      EXPECT_FALSE(is_answer(fewer)) << wall;
    }
  });
}

}  // namespace
}  // namespace gridtune::test
