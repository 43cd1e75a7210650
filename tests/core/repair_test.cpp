// Connecting and longest routes: what `tune` claims, against trying every set of edits.
#include "gridtune/measure.hpp"
#include "gridtune/text.hpp"
#include "gridtune/tune.hpp"

#include "support/naive_movement.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

/// All the ways to edit a tiny level that keep the rules, and what each gives.
class EveryEdit {
 public:
  EveryEdit(const Rows& rows, const naive::Game& game, EditRules rules) {
    std::vector<Point> cells = naive::find(rows, "#.");
    std::erase_if(cells,
                  [&](Point cell) { return !rules.free_edge && naive::on_edge(rows, cell); });
    const Level level = naive::to_level(rows, game);
    for (unsigned chosen = 0; chosen < 1U << cells.size(); ++chosen) {
      std::vector<Edit> edits;
      for (std::size_t i = 0; i < cells.size(); ++i) {
        if ((chosen >> i & 1) != 0)
          edits.push_back({cells[i], level.is_wall(cells[i]) ? Tile::floor : Tile::wall});
      }
      const Rows after = naive::edited(rows, edits);
      const bool is_allowed = naive::keeps_rules(rows, after, game, rules);
      EXPECT_EQ(!check_edits(level, edits, rules), is_allowed) << scenes::join(after);
      if (!is_allowed) continue;
      ways_.push_back({edits, naive::survey(after, game.movement).length,
                       static_cast<int>(naive::longest(after, game.movement))});
    }
  }

  struct Way {
    std::vector<Edit> edits;
    std::optional<int> length;
    int longest = 0;
  };
  [[nodiscard]] const std::vector<Way>& ways() const { return ways_; }

 private:
  std::vector<Way> ways_;
};

class Repairs : public testing::Test {
 protected:
  void check_levels(int cases, unsigned features) {
    for_all(cases, 2, [&](Dice& dice, int /*size*/) {
      const EditRules rules{dice.chance(65), dice.chance(50), dice.chance(50)};
      const int width = rules.free_edge ? dice.roll(3, 5) : 5;
      Rows rows = scenes::noise(width, rules.free_edge ? 10 / width : 5, dice.roll(20, 75), dice);
      if (features != 0) rows[1][1] = '.';
      const std::array<std::string, 8> markers{"", "", "", "_X", "S", "SF", "SF", "SFS"};
      rows = scenes::scatter(rows, markers[dice.roll(0, 7)], dice);
      naive::Game game;
      if (features != 0 && !naive::find(rows, ".SF").empty()) {
        const unsigned some = dice.roll(0, naive::all_features);
        game = naive::random_game(rows, features & some & dice.roll(0, naive::all_features), dice);
      }
      SCOPED_TRACE(scenes::join(rows) + describe(game) + (rules.connect ? " connect" : "") +
                   (rules.free_edge ? " free-edge" : "") + (rules.allow_pinches ? " pinches" : ""));
      const EveryEdit truth(rows, game, rules);
      const Level level = naive::to_level(rows, game);
      for (int i = 0; i < 12; ++i) check(level, random_options(level, truth, rules, dice), truth);
    });
    EXPECT_GT(seen_[TuneStatus::tuned], cases);
    EXPECT_GT(seen_[TuneStatus::impossible], cases);
  }

 private:
  static TuneOptions random_options(const Level& level, const EveryEdit& truth, EditRules rules,
                                    Dice& dice) {
    const auto& ways = truth.ways();
    const EveryEdit::Way way =
        ways.empty() ? EveryEdit::Way{} : ways[dice.roll(0, static_cast<int>(ways.size()) - 1)];
    const auto near = [&](int length) {
      const int least = std::max(0, length + (dice.chance(70) ? 0 : dice.roll(-2, 2)));
      return dice.chance(20) ? LengthRange::at_least(least)
                             : LengthRange{least, least + (dice.chance(70) ? 0 : dice.roll(1, 3))};
    };
    TuneOptions options{.edits = static_cast<EditKinds>(dice.roll(0, 3)),
                        // Little effort leaves the bounds to stand alone.
                        .effort = dice.chance(50) ? 1 : 0.00001,
                        .connect = rules.connect,
                        .free_edge = rules.free_edge,
                        .allow_pinches = rules.allow_pinches};
    if (!rules.connect || dice.chance(60)) options.longest = near(way.longest);
    if (!level.starts().empty() && !level.finishes().empty() && dice.chance(50)) {
      options.length = near(way.length.value_or(3));
      options.effort /= 100;
    }
    return options;
  }

  void check(const Level& level, const TuneOptions& options, const EveryEdit& truth) {
    const TuneResult result = tune(level, options);
    SCOPED_TRACE("length " + to_string(options.length) + " longest " +
                 to_string(options.longest.value_or(-1)) + " " +
                 std::string(to_string(options.edits)) + ": " + describe(result));
    ++seen_[result.status];
    const auto is_of_kind = [&](const Edit& edit) {
      return result.edit_kinds != (adds_wall(edit.to) ? EditKinds::remove : EditKinds::add);
    };
    std::optional<int> optimum;
    bool is_among_them = false;
    for (const auto& [edits, length, longest] : truth.ways()) {
      if (!std::ranges::all_of(edits, is_of_kind) ||
          (options.longest && !options.longest->contains(longest)) ||
          (options.length != 0 && !options.length.contains(length.value_or(-1))))
        continue;
      optimum = std::min(optimum.value_or(1000), static_cast<int>(edits.size()));
      is_among_them |= edits == result.edits && length == result.length &&
                       longest == result.longest.value_or(longest);
    }
    if (result.status == TuneStatus::impossible) {
      EXPECT_EQ(optimum, std::nullopt);
      return;
    }
    EXPECT_LE(result.lower_bound.value(), optimum.value_or(1000));
    EXPECT_EQ(is_among_them, result.status == TuneStatus::tuned);
    if (options.effort == 1) {
      EXPECT_TRUE(result.optimal);
    }
  }

  std::map<TuneStatus, int> seen_;
};

TEST_F(Repairs, HoldAgainstEverySetOfEdits) { check_levels(150, 0); }

TEST_F(Repairs, HoldUnderRulesOfMovement) { check_levels(250, naive::all_features); }

TEST(FiveByFive, TakesAsFewEditsAsBruteForce) {
  constexpr int side = 5;
  Dice dice(1);
  for (int board = 0; board < 100; ++board) {
    const Rows rows = scenes::noise(side, side, 50, dice);
    const int least = dice.roll(0, 12);
    const LengthRange target = dice.chance(50) ? LengthRange::at_least(least) : std::max(least, 6);
    const TuneResult result =
        tune(scenes::to_level(rows),
             {.longest = target, .connect = true, .free_edge = true, .allow_pinches = true});
    SCOPED_TRACE(scenes::join(rows) + to_string(target));
    ASSERT_EQ(result.status, TuneStatus::tuned);
    EXPECT_TRUE(result.optimal);
    EXPECT_EQ(result.edits.size(), naive::fewest_repairs(rows, target.least, target.most));
  }
}

TEST(Generators, GetAlmostEveryRandomBoardRepaired) {
  for (const bool allow_pinches : {false, true}) {
    Dice dice(1);
    int repaired = 0;
    for (int board = 0; board < 100; ++board) {
      const Rows rows = scenes::noise(14, 14, 50, dice);
      const TuneResult result = tune(scenes::to_level(rows), {.longest = LengthRange::at_least(30),
                                                              .connect = true,
                                                              .free_edge = true,
                                                              .allow_pinches = allow_pinches});
      const Rows after = naive::edited(rows, result.edits);
      if (naive::count_regions(after) == 1 && naive::longest(after, {}) >= 30) ++repaired;
    }
    EXPECT_GE(repaired, 95);
  }
}

TEST(Connecting, SharesATunnelBetweenRegions) {
  const Level level =
      parse_level("#########\n####.####\n#########\n#.#####.#\n#########\n####.####\n#########\n");
  const TuneResult result = tune(level, {.connect = true});
  EXPECT_EQ(describe(result), "regions 4 -> 1, 7 walls removed (proved fewest)");
  EXPECT_EQ(describe(tune(level, {.edits = EditKinds::any, .connect = true})),
            "regions 4 -> 1, 3 walls added (proved fewest)");
}

TEST(Connecting, JoinsALargeMapWithinAThirdOfItsBound) {
  Dice dice(1);
  const Level level = scenes::to_level(scenes::noise(150, 150, 50, dice));
  const TuneResult result = tune(level, {.effort = 0.05, .connect = true, .free_edge = true});
  EXPECT_EQ(measure(with_edits(level, result.edits)).regions, 1);
  EXPECT_LT(3 * std::ssize(result.edits), 4 * result.lower_bound.value());
}

TEST(Connecting, KeepsToWhatCanBePainted) {
  const Level level = parse_level("#######\n#.#.#.#\n#.#.#.#\n#######\n");
  const auto groups = [](Tile to) {
    using Groups = std::vector<std::vector<Point>>;
    return to == Tile::wall ? Groups{} : Groups{{{2, 1}, {2, 2}}, {{4, 2}}};
  };
  const TuneResult result = tune(level, {.paintable = PaintableEdits{groups}, .connect = true});
  EXPECT_EQ(to_text(with_edits(level, result.edits)), "#######\n#...#.#\n#.....#\n#######\n");
  EXPECT_TRUE(result.optimal);
}

TEST(Longest, LeavesOtherRegionsSealedUnlessItConnects) {
  const Level level = parse_level("#########\n#....#..#\n#########\n");
  EXPECT_EQ(tune(level, {.longest = 6}).status, TuneStatus::impossible);
  EXPECT_EQ(describe(tune(level, {.longest = 0})),
            "impossible: a sealed area, which stays as it is, has a route of 1 move");
  EXPECT_EQ(describe(tune(level, {.longest = 6, .connect = true})),
            "regions 2 -> 1, longest route 3 -> 6, 1 wall removed (proved fewest)");
}

TEST(Longest, IsAlreadyZeroWithNoFloor) {
  const Level level = scenes::to_level(Rows(5, "#####"));
  EXPECT_EQ(describe(tune(level, {.longest = 0})), "longest route 0 -> 0, nothing to change");
  EXPECT_EQ(tune(level, {.longest = 2}).edits.size(), 3);
  EXPECT_EQ(tune(level, {.connect = true}).edits.size(), 1);
}

TEST(Longest, IsNeverShorterThanTheRoute) {
  Level level(14, 14);
  level.set_starts({{1, 1}});
  level.set_finishes({{5, 5}});
  EXPECT_EQ(describe(tune(level, {.length = 30, .longest = 28, .free_edge = true})),
            "impossible: the route cannot be longer than the longest route");
}

TEST(Longest, IsCutAtTheEndThatCanBeFilled) {
  // A hall, too long to be cut cell by cell, whose door is on the edge.
  constexpr int width = 122;
  Rows rows(12, "#" + std::string(width - 2, '.') + "#");
  rows.front() = rows.back() = std::string(width, '#');
  rows[1][0] = '.';
  for (const LengthRange target : {LengthRange{100}, LengthRange{0, 100}}) {
    const TuneResult result = tune(scenes::to_level(rows), {.effort = 0.05, .longest = target});
    EXPECT_EQ(result.longest, 100);
    // 20 + 21 + ... + 29 cells are too far from the door. The two other corners are then 8 too far
    // apart, and their smallest diagonals hold 1, 1, 1, 2, 2, 2, 3 and 3.
    EXPECT_EQ(result.edits.size(), 245 + 15);
  }
}

TEST(Longest, StopsInTheMiddleOfAMeasurement) {
  // A bare loop takes a search for every other cell.
  constexpr int side = 1000;
  Rows rows(side, "." + std::string(side - 2, '#') + ".");
  rows.front() = rows.back() = std::string(side, '.');
  const TuneResult result = tune(
      scenes::to_level(rows),
      {.on_progress = [](const TuneProgress&) { return false; }, .longest = 30, .free_edge = true});
  EXPECT_EQ(result.status, TuneStatus::not_found);
  EXPECT_TRUE(result.cancelled);
  EXPECT_EQ(result.longest_before, std::nullopt);
}

TEST(Longest, KeepsItsBestAnswerWheneverItIsStopped) {
  Dice dice(1);
  const Level level = scenes::to_level(scenes::maze(301, 301, 5, dice));
  const int most = measure(level).longest * 9 / 10;
  std::optional<int> edits;
  const auto until_an_answer = [&](const TuneProgress& progress) {
    return !(edits = progress.edits);
  };
  const TuneResult result =
      tune(level, {.on_progress = until_an_answer, .longest = LengthRange{0, most}});
  EXPECT_TRUE(result.cancelled);
  EXPECT_EQ(std::ssize(result.edits), edits);
  EXPECT_LE(result.longest.value(), most);
}

TEST(Longest, GoesFromRoomToRoomBetweenThinWalls) {
  Level rooms(3, 3);
  rooms.set_thin_walls();
  for (int longest = 5; longest <= 8; ++longest) {
    const TuneResult result = tune(rooms, {.longest = longest});
    EXPECT_EQ(result.longest_before, 4);
    EXPECT_EQ(result.longest, longest);
    EXPECT_EQ(measure(with_edits(rooms, result.edits)), (Measures{1, longest}));
  }
  EXPECT_EQ(tune(rooms, {.longest = 9}).status, TuneStatus::impossible);
}

TEST(FreeEdge, LetsALengthUseTheEdge) {
  const Level level = parse_level("S#F\n.#.\n...\n");
  EXPECT_EQ(tune(level, {.length = 2}).status, TuneStatus::impossible);
  EXPECT_THAT(tune(level, {.length = 2, .free_edge = true}).edits,
              ElementsAre(Edit{{1, 0}, Tile::floor}));
}

}  // namespace
}  // namespace gridtune::test
