#include "gridtune/tune.hpp"

#include <ranges>
#include <set>

#include "gridtune/search.hpp"
#include "gridtune/text.hpp"

#include "support/naive.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

void expect_valid(const Rows& rows, const std::vector<Edit>& edits, int length) {
  const Rows after = naive::edited(rows, edits);
  EXPECT_TRUE(naive::keeps_rules(rows, after)) << scenes::join(after);
  EXPECT_EQ(naive::length(after), length) << scenes::join(after);
}

TuneResult expect_tuned(const Rows& rows, const TuneOptions& options) {
  TuneResult result = tune(scenes::to_level(rows), options);
  EXPECT_EQ(result.status, TuneStatus::tuned) << scenes::join(rows) << result.reason;
  if (result.status == TuneStatus::tuned) expect_valid(rows, result.edits, result.length.value());
  return result;
}

TEST(Tune, KeepsTheFourRulesOnAnyLevel) {
  int edits = 0;
  for_all(250, 22, [&](Dice& dice, int size) {
    const int width = size + 6;
    const int height = dice.roll(7, 22);
    const int kind = dice.roll(0, 2);
    Rows rows = kind == 0   ? scenes::cave(width, height, dice)
                : kind == 1 ? scenes::maze(width, height, 5, dice)
                            : scenes::noise(width, height, 35, dice);
    rows = scenes::scatter(rows, dice.chance(60) ? "SF" : "SFSFXX___*", dice);
    if (naive::find(rows, "F").empty()) return;
    const int target = std::max(1, naive::length(rows).value_or(30) + 2 * dice.roll(-6, 6));
    const TuneResult result =
        tune(scenes::to_level(rows), {.length = {target, target + 1}, .effort = 0.003});
    if (result.status == TuneStatus::tuned) expect_valid(rows, result.edits, result.length.value());
    edits += static_cast<int>(result.edits.size());
  });
  EXPECT_GT(edits, 250);
}

TEST(Tune, DigsThroughThickWalls) {
  const TuneResult result =
      expect_tuned({"########", "#S####F#", "#.####.#", "#......#", "########"}, {.length = 5});
  EXPECT_EQ(result.edits.size(), 4);
  EXPECT_TRUE(result.optimal);
}

TEST(Tune, ConnectsEveryFinishAndLeavesASecretRoomSealed) {
  const Rows rows{"#########", "#S.#.#.F#", "#..###..#", "#..###..#",
                  "#########", "#F#######", "#########"};
  const TuneResult result = expect_tuned(rows, {.length = {1, 20}});
  EXPECT_EQ(result.length_before, std::nullopt);
  EXPECT_EQ(result.edits.size(), 4);
}

TEST(Tune, LengthensAcrossAnOpenRoom) {
  Rows rows = scenes::corner_to_corner(scenes::open_floor(20, 20));
  for (const auto [x, y] : naive::find(rows, "."))
    rows[y][x] = naive::on_edge(rows, {x, y}) ? '#' : '.';
  for (const int extra : {2, 10, 40}) {
    EXPECT_EQ(expect_tuned(rows, {.length = 34 + extra, .effort = 0.02}).edit_kinds,
              EditKinds::add);
  }
}

TEST(Tune, MixesEditsOnlyWhenItMust) {
  Dice dice(5);
  const Rows rows = scenes::corner_to_corner(scenes::maze(21, 15, 0, dice));
  const int length = naive::length(rows).value();
  ASSERT_EQ(length + 8, 114);
  const TuneResult adding =
      tune(scenes::to_level(rows), {.length = length + 8, .edits = EditKinds::add});
  EXPECT_EQ(adding.status, TuneStatus::impossible);
  EXPECT_EQ(expect_tuned(rows, {.length = length + 8, .effort = 0.1}).edit_kinds, EditKinds::any);
  EXPECT_EQ(expect_tuned(rows, {.length = length - 8}).edit_kinds, EditKinds::remove);
}

TEST(Tune, LengthensAMazeByHalfWithFewEdits) {
  for_all(6, 3, [](Dice& dice, int size) {
    const Rows rows = scenes::corner_to_corner(scenes::maze(2 * size + 39, 41, 0, dice));
    const int length = naive::length(rows).value();
    // Unless the route has taken most of the floor already, a pair of edits gains twenty or so.
    const int gain = std::min(length / 4, 60) * 2;
    EXPECT_LE(expect_tuned(rows, {.length = length + gain, .effort = 0.1}).edits.size(), 16);
  });
}

TEST(Tune, SaysWhenMixingTakesFarFewerEdits) {
  const Rows rows = scenes::hall_and_corridors();
  const TuneResult adding = expect_tuned(rows, {.length = 33, .effort = 0.05});
  ASSERT_TRUE(adding.mixed_edits);
  EXPECT_THAT(describe(adding), HasSubstr("; with edits = \"any\" it takes only " +
                                          std::to_string(*adding.mixed_edits) + " edits"));
  const TuneResult mixing =
      expect_tuned(rows, {.length = 33, .edits = EditKinds::any, .effort = 0.05});
  EXPECT_EQ(mixing.edits.size(), adding.mixed_edits);
  EXPECT_EQ(mixing.mixed_edits, std::nullopt);
  EXPECT_EQ(expect_tuned(rows, {.length = 33, .effort = 0.05, .compare_mixing = false}).mixed_edits,
            std::nullopt);
}

TEST(Tune, MixedEditsCutShortClaimNothingThatHoldsOnlyForOneKind) {
  // Stops at each report in turn, some of which come while the brief search has the best answer.
  int mixed = 0;
  for (int reports = 1; reports < 40; ++reports) {
    int left = reports;
    const TuneResult result =
        tune(scenes::to_level(scenes::hall_and_corridors()),
             {.length = 37, .edits = EditKinds::any, .effort = 0.03, .on_progress = [&](auto&) {
                return --left > 0;
              }});
    if (result.status != TuneStatus::tuned) continue;
    EXPECT_EQ(result.edit_kinds, EditKinds::any) << reports;
    EXPECT_LE(result.lower_bound, result.edits.size()) << reports;
    mixed +=
        result.cancelled && std::ranges::count(result.edits, Tile::floor, &Edit::to) > 0 ? 1 : 0;
  }
  EXPECT_GT(mixed, 0);
}

TEST(Tune, MixingNeverTakesMoreEditsThanTheSummaryPromised) {
  int promises = 0;
  for_all(30, 8, [&](Dice& dice, int size) {
    Rows rows = scenes::maze(2 * size + 15, 25, 0, dice);
    for (int y = 1; y <= 9; ++y) std::fill(rows[y].begin() + 1, rows[y].end() - 1, '.');
    rows = scenes::corner_to_corner(rows);
    TuneOptions options{.length = naive::length(rows).value() + 30, .seed = 1, .effort = 0.01};
    const TuneResult first = tune(scenes::to_level(rows), options);
    if (!first.mixed_edits) return;
    ++promises;
    EXPECT_LE(*first.mixed_edits + 3, first.edits.size());
    options.edits = EditKinds::any;
    EXPECT_LE(expect_tuned(rows, options).edits.size(), first.mixed_edits);
  });
  EXPECT_GT(promises, 5);
}

/// Progress is reported after each fixed amount of work, so the reports count it.
TEST(Tune, ShortensASerpentineInWorkThatGrowsWithItsCells) {
  const auto reports_for = [](int side) {
    const Level level = scenes::to_level(
        scenes::corner_to_corner(scenes::walled(scenes::serpentine(side - 2, side - 2))));
    int reports = 0;
    const TuneResult result = tune(level, {.length = route_length(level).value() / 4 * 2,
                                           .on_progress = [&](auto&) { return ++reports > 0; }});
    EXPECT_TRUE(result.optimal) << describe(result);
    EXPECT_NEAR(result.edits.size(), side / 8.0, 1);
    return reports;
  };
  // Nine times the cells; a search for each wall would take 27 times the work.
  EXPECT_LT(reports_for(903), 10 * reports_for(301));
}

TEST(Tune, StopsAtOnceOnALevelThatIsTooLargeToPeelInAMoment) {
  const Level level =
      scenes::to_level(scenes::corner_to_corner(scenes::walled(scenes::serpentine(1101, 1101))));
  const TuneResult result =
      tune(level, {.length = 9000, .on_progress = [](auto&) { return false; }});
  EXPECT_EQ(result.status, TuneStatus::not_found);
  EXPECT_TRUE(result.cancelled);
}

TEST(Tune, TakesTheCheapestLengthInARange) {
  const Rows rows{"#######", "#S#.F.#", "#.###.#", "#.###.#", "#.....#", "#######"};
  EXPECT_EQ(expect_tuned(rows, {.length = {2, 9}}).length, 3);
  EXPECT_THAT(expect_tuned(rows, {.length = {2, 11}}).edits, IsEmpty());
}

TEST(Tune, ExplainsWhatIsImpossible) {
  const auto expect = [](std::string_view text, int length, const std::string& reason,
                         const std::vector<int>& nearest) {
    const TuneResult result = tune(parse_level(text), {.length = length});
    EXPECT_EQ(result.status, TuneStatus::impossible) << text;
    EXPECT_THAT(result.reason, HasSubstr(reason));
    EXPECT_EQ(result.nearest, nearest) << text;
  };
  const std::string_view hook = "#####\n#S#F#\n#.#.#\n#...#\n#####";
  expect(hook, 3, "even length", {2, 4});
  expect(hook, 0, "2 moves from the start with no wall between", {2});
  expect(hook, 40, "could not hold", {6});
  expect("#####\n#SXF#\n#.X.#\n#...#\n#####", 2, "no route shorter than 6", {6});
  expect("#####\n#SXF#\n#####", 2, "part the start from the finish", {});
  expect("S.F\n...\n...", 4, "uses only edge, locked and marked cells", {2});
}

TEST(Tune, OffersOnlyLengthsThatWorkWhereTheBoundsAreLoose) {
  const Level level = parse_level("######\n##S#F#\n#..#.#\n##.#.#\n######");
  for (const int length : {7, 8, 10, 12})
    EXPECT_THAT(tune(level, {.length = length, .edits = EditKinds::remove}).nearest, ElementsAre(6))
        << length;
  EXPECT_THAT(tune(level, {.length = 5}).nearest, ElementsAre(4, 6));
}

TEST(Tune, OffersALengthThatWorksForATargetThatTheFloorCannotHold) {
  Dice dice(4);
  const Rows rows = scenes::corner_to_corner(scenes::maze(31, 21, 20, dice));
  const TuneResult refused = tune(scenes::to_level(rows), {.length = 5000, .effort = 0.1});
  ASSERT_EQ(refused.nearest.size(), 1);
  EXPECT_GT(refused.nearest.front(), naive::length(rows));
  expect_tuned(rows, {.length = refused.nearest.front(), .effort = 0.1});
}

TEST(Tune, ParityDoesNotHoldForFinishesOfBothColours) {
  expect_tuned({"########", "#F#S#.F#", "#.#.##.#", "#......#", "########"}, {.length = 3});
}

TEST(Tune, ShorteningAGoodMapNeverFailsHoweverLittleTheEffort) {
  Dice dice(2);
  const Rows rows = scenes::corner_to_corner(scenes::maze(41, 41, 0, dice));
  expect_tuned(rows, {.length = 76, .effort = 1e-9});
  EXPECT_TRUE(
      expect_tuned(rows, {.length = 76, .on_progress = [](auto&) { return false; }}).cancelled);
}

TEST(Tune, AlternativesEditElsewhere) {
  Dice dice(3);
  const Rows rows = scenes::corner_to_corner(scenes::maze(31, 21, 0, dice));
  const int target = naive::length(rows).value() - 20;
  const TuneResult result =
      expect_tuned(rows, {.length = target, .alternatives = 3, .effort = 0.1});
  ASSERT_EQ(result.alternatives.size(), 2);
  std::set<Point> used;
  for (const Edit& edit : result.edits) used.insert(edit.cell);
  for (const Solution& other : result.alternatives) {
    expect_valid(rows, other.edits, target);
    EXPECT_GE(other.edits.size(), result.edits.size());
    for (const Edit& edit : other.edits) EXPECT_TRUE(used.insert(edit.cell).second) << edit.cell;
  }
}

TEST(Tune, TheSeedAloneDecidesTheAnswer) {
  Rows rows = scenes::open_floor(24, 24);
  rows[12][3] = 'S';
  rows[12][20] = 'F';
  const auto edits = [&](std::uint64_t seed) {
    return expect_tuned(rows, {.length = 41, .seed = seed, .effort = 0.01}).edits;
  };
  EXPECT_EQ(edits(1), edits(1));
  EXPECT_TRUE(std::ranges::any_of(std::views::iota(2, 9),
                                  [&](int seed) { return edits(seed) != edits(1); }));
}

TEST(Tune, RefusesOptionsThatMeanNothing) {
  const auto refusal = [](const TuneOptions& options) {
    return error_from([&] { return tune(parse_level("S.F"), options); });
  };
  EXPECT_THAT(refusal({.length = {5, 3}}), HasSubstr("holds no length"));
  EXPECT_THAT(refusal({.length = 2, .alternatives = 0}), HasSubstr("at least 1"));
  EXPECT_THAT(refusal({.length = 2, .effort = 0}), HasSubstr("more than 0"));
}

}  // namespace
}  // namespace gridtune::test
