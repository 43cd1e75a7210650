// The tuner's methods one at a time, against naive versions. Inside `tune` each could fail unseen,
// since another would make up for it.
#include "support/naive_movement.hpp"
#include "support/testing.hpp"
#include "tune/annealer.hpp"
#include "tune/route_packing.hpp"
#include "tune/tolls.hpp"

namespace gridtune::test {
namespace {

constexpr std::int64_t plenty = 1'000'000'000;

/// A draft of some rows, with all that it refers to.
struct Workbench {
  Workbench(Rows given, const naive::Game& game, EditKinds kinds, LengthRange target,
            EditRules rules = {})
      : rows(std::move(given)),
        level(naive::to_level(rows, game)),
        editable(EditableCells(level, rules).narrowed(level, kinds)),
        draft(level, editable, {target}, work),
        length(draft.measure().length) {}

  [[nodiscard]] Rows after(const Flips& flips) const {
    Rows edited = rows;
    for (const Cell cell : flips) {
      const auto [x, y] = draft.layout().point(cell);
      edited[y][x] = rows[y][x] == '#' ? '.' : '#';
    }
    return edited;
  }

  Rows rows;
  Level level;
  EditableCells editable;
  Work work{nullptr};
  Draft draft;
  std::int32_t length;
};

TEST(Detours, MakeTheRouteExactlyAsLongAsTheyForetell) {
  std::array<int, 2> enforced{};
  for_all(150, 20, [&](Dice& dice, int size) {
    const int width = 2 * size + 9;
    const Rows rows =
        scenes::corner_to_corner(dice.chance(40) ? scenes::maze(width, 15, dice.roll(0, 20), dice)
                                                 : scenes::noise(width, 15, 20, dice));
    if (!naive::length(rows)) return;
    Workbench bench(rows, {}, EditKinds::any, 1000);
    Field to_finish;
    bench.draft.fill_to_finish(to_finish);
    const RouteFields fields{bench.draft.router(), bench.draft.from_start(), to_finish,
                             bench.length};
    Random random(size);
    Detours detours(bench.draft, random, RouteFlow::Opened::stays);
    for (int tries = 0; tries < 200; ++tries) {
      const std::optional<Detour> detour = detours.longer(fields, tries % 2 == 0);
      if (!detour) continue;
      const std::optional<Flips> flips =
          detours.enforce(fields, *detour, 99, bench.work.allow(plenty));
      if (!flips) continue;
      ++enforced[detour->walls > 0 ? 1 : 0];
      // A tunnel may touch other floor on its way, and so be shorter than was reckoned.
      const Rows after = bench.after(*flips);
      if (detour->walls == 0) {
        EXPECT_EQ(naive::length(after), detour->length) << scenes::join(after);
      } else {
        EXPECT_LE(naive::length(after).value(), detour->length) << scenes::join(after);
      }
    }
  });
  EXPECT_THAT(enforced, testing::Each(testing::Gt(300)));
}

TEST(Detours, JoinObstaclesAtAnyAngleWithoutAPinch) {
  Rows rows = scenes::walled(scenes::open_floor(16, 14));
  for (int y = 1; y <= 4; ++y) rows[y][3] = '#';
  for (int y = 6; y <= 13; ++y) rows[y][6] = '#';
  rows[1][1] = 'S';
  rows[6][11] = 'F';
  for (const bool allows_pinches : {false, true}) {
    Workbench bench(rows, {}, EditKinds::add, 31, {.allow_pinches = allows_pinches});
    Field to_finish;
    bench.draft.fill_to_finish(to_finish);
    Random random(0);
    const State gap = bench.draft.layout().cell({6, 14});
    const Flips walls =
        Detours(bench.draft, random, RouteFlow::Opened::stays)
            .enforce({bench.draft.router(), bench.draft.from_start(), to_finish, bench.length},
                     {gap, gap, 31}, 99, bench.work.allow(plenty))
            .value();
    EXPECT_EQ(walls.size(), allows_pinches ? 2 : 4);
    EXPECT_EQ(naive::length(bench.after(walls)), 31);
    EXPECT_EQ(naive::keeps_rules(rows, bench.after(walls)), !allows_pinches);
  }
}

TEST(Annealer, LengthensWithinTheRulesOfAnyMovement) {
  int levels = 0;
  int solved = 0;
  for_all(80, 4, [&](Dice& dice, int size) {
    const Rows rows = scenes::corner_to_corner(scenes::maze(2 * size + 13, 13, 15, dice));
    const naive::Game game = naive::random_game(rows, dice.roll(0, naive::all_features), dice);
    const auto length = static_cast<int>(naive::survey(rows, game.movement).length.value_or(0));
    if (length == 0) return;
    SCOPED_TRACE(scenes::join(rows) + naive::describe(game));
    const LengthRange target{length * 5 / 4 + 1, length * 3 / 2 + 1};
    Workbench bench(rows, game, EditKinds::any, target);
    Closest closest;
    Random random(size);
    Annealer annealer(bench.draft, closest, random);
    if (!annealer.start_from({})) return;
    ++levels;
    const std::optional<Flips> flips = annealer.run(
        {.cost = 99, .enough = 1, .work = 1'000'000, .budget = bench.work.allow(plenty)});
    if (!flips) return;
    ++solved;
    const Rows after = bench.after(*flips);
    EXPECT_TRUE(naive::keeps_rules(rows, after, game)) << scenes::join(after);
    EXPECT_TRUE(
        target.contains(static_cast<int>(naive::survey(after, game.movement).length.value())));
  });
  EXPECT_GT(levels, 40);
  EXPECT_GT(solved, levels * 4 / 5);
}

int packed_walls(const Rows& rows, int target, EditKinds kinds, EditRules rules = {}) {
  Workbench bench(rows, {}, kinds, target, rules);
  return RoutePacking(bench.draft).find(99, bench.work.allow(plenty)).walls;
}

TEST(RoutePacking, CountsTheWallsThatARingNeedsAgainstPinches) {
  Rows rows = scenes::open_floor(15, 9);
  rows[4][4] = 'S';
  rows[4][10] = 'F';
  EXPECT_EQ(packed_walls(rows, 60, EditKinds::add, {.allow_pinches = true}), 4);
  EXPECT_EQ(packed_walls(rows, 60, EditKinds::add), 8);
}

TEST(RoutePacking, KnowsThatTheOnlyDoorMustStayOpen) {
  const Rows rows{"###########", "#.......###", "#.........#",
                  "#.S.....#.#", "#.......#F#", "###########"};
  EXPECT_EQ(packed_walls(rows, 30, EditKinds::any), 1);
  EXPECT_EQ(packed_walls(rows, 30, EditKinds::add), 4);
}

/// For each count of walls, the shortest route through no more than that.
std::vector<int> lengths_through_walls(const Rows& rows) {
  const auto free = [&](Point cell) { return !naive::on_edge(rows, cell); };
  std::vector<int> lengths;
  std::map<Point, int> fewer;
  for (bool improved = true; improved;) {
    std::map<Point, int> best = fewer;
    best[naive::find(rows, "S").front()] = 0;
    for (const auto& [cell, moves] : fewer) {
      for (const Point next : naive::neighbours(cell)) {
        if (free(next) && (!best.contains(next) || best[next] > moves + 1)) best[next] = moves + 1;
      }
    }
    for (bool spreads = true; std::exchange(spreads, false);) {
      for (const auto& [cell, moves] : best) {
        for (const Point next : naive::neighbours(cell)) {
          if (!naive::is_floor(rows, next) || (best.contains(next) && best[next] <= moves + 1))
            continue;
          best[next] = moves + 1;
          spreads = true;
        }
      }
    }
    lengths.push_back(best.at(naive::find(rows, "F").front()));
    improved = best != fewer;
    fewer = best;
  }
  return lengths;
}

TEST(Tolls, BoundTheWallsAndOpenOnlyUsefulOnes) {
  int tight = 0;
  for_all(40, 5, [&](Dice& dice, int size) {
    const int width = 2 * size + 9;
    const Rows rows =
        scenes::corner_to_corner(dice.chance(30) ? scenes::walled(scenes::serpentine(width, 17))
                                                 : scenes::maze(width, 15, 0, dice));
    const std::vector<int> lengths = lengths_through_walls(rows);
    if (lengths.front() == lengths.back()) return;
    const int target = dice.roll(lengths.back(), lengths.front() - 1);
    SCOPED_TRACE(scenes::join(rows) + std::to_string(target));
    const auto fewest = std::ranges::count_if(lengths, [&](int each) { return each > target; });

    const Workbench bench(rows, {}, EditKinds::remove, target);
    const TollAnswer answer = shorten_by_tolls(bench.draft, bench.work.allow(plenty));
    EXPECT_LE(answer.least_walls, fewest);
    tight += answer.least_walls == fewest ? 1 : 0;
    ASSERT_LT(std::ssize(answer.walls), fewest);
    EXPECT_EQ(naive::length(bench.after(answer.walls)), lengths[answer.walls.size()]);
  });
  EXPECT_GT(tight, 25);
}

}  // namespace
}  // namespace gridtune::test
