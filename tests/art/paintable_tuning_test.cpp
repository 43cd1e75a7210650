// Tuning with only the edits that a game's art can show.
#include <regex>

#include "gridtune/search.hpp"

#include "art/toy_game.hpp"
#include "support/naive.hpp"

namespace gridtune::test {
namespace {

using PaintableTuning = ToyGame;

/// Whether every tree has its four parts, every fence both ends, and every wall a tile.
bool is_well_drawn(const Rows& plan) {
  const std::regex whole_things("<=*>|ab|AB");
  for (const std::string& row : plan) {
    if (std::regex_replace(row, whole_things, "").find_first_of("<=>abAB?x") != std::string::npos)
      return false;
  }
  std::vector<Point> under_crowns = naive::find(plan, "A");
  for (Point& cell : under_crowns) ++cell.y;
  return under_crowns == naive::find(plan, "a");
}

Rows random_plan(int size, Dice& dice) {
  Rows plan(size, '#' + std::string(size, '.') + '#');
  plan.front() = plan.back() = std::string(size + 2, '#');
  plan[1][1] = 'S';
  plan[size - 2][size] = 'F';
  const std::array<Rows, 6> things{{{"r"}, {"s"}, {"*"}, {"AB", "ab"}, {"<==>"}, {"<=====>"}}};
  for (int tries = 2 * size; tries > 0; --tries) {
    const Rows& thing = things[dice.roll(0, things.size() - 1)];
    const int width = static_cast<int>(thing[0].size());
    const Point at{dice.roll(1, size + 1 - width), dice.roll(1, size - 3)};
    const auto is_free = [&](int y) {
      return plan[y].substr(at.x, width) == std::string(width, '.');
    };
    if (!is_free(at.y) || !is_free(at.y + static_cast<int>(thing.size()) - 1)) continue;
    for (std::size_t y = 0; y < thing.size(); ++y) plan[at.y + y].replace(at.x, width, thing[y]);
  }
  return plan;
}

TEST_F(PaintableTuning, EveryAnswerIsPaintedWholeAndHasTheLengthAskedFor) {
  int tuned = 0;
  for_all(40, 6, [&](Dice& dice, int size) {
    const Rows plan = random_plan(8 + size, dice);
    const Document document = level(plan);
    const Repainter repainter(document);
    const int length = route_length(document.level()).value_or(4 * size) + 2 * dice.roll(-2, 3);
    const TuneResult result = repainter.tune({.length = {length, length + 1}, .effort = 0.002});
    EXPECT_TRUE(result.paintable_only);
    if (result.status != TuneStatus::tuned) return;

    const Rewrite rewrite = repainter.rewrite(result.edits);
    SCOPED_TRACE(scenes::join(plan) + "\n" + scenes::join(plan_in(rewrite.bytes)));
    EXPECT_THAT(rewrite.warnings, IsEmpty());
    EXPECT_TRUE(is_well_drawn(plan_in(rewrite.bytes)));
    EXPECT_EQ(route_length(level_from(rewrite.bytes).level()), result.length);
    tuned += result.edits.empty() ? 0 : 1;
  });
  EXPECT_GE(tuned, 15);
}

TEST_F(PaintableTuning, ATreeIsFelledInOneMoveAndAllItsWallsCount) {
  const Document document = level({"########",  //
                                   "#SAB...#",  //
                                   "#xabxx.#",  //
                                   "#F.....#",  //
                                   "########"});
  EXPECT_EQ(tune(document.level(), {.length = 4}).edits.size(), 1);

  const Repainter repainter(document);
  const TuneResult result = repainter.tune({.length = 4});
  EXPECT_TRUE(result.optimal);
  EXPECT_EQ(result.lower_bound, 2);
  EXPECT_THAT(describe(result), HasSubstr("paint"));
  EXPECT_THAT(plan_in(repainter.rewrite(result.edits).bytes),
              ElementsAre("########", "#S.....#", "#x..xx.#", "#F.....#", "########"));
}

TEST_F(PaintableTuning, ARefusalNamesTheArtThatIsInTheWay) {
  const TuneResult shorter = Repainter(level({"#######",  //
                                              "#S....#",  //
                                              "#xxxx.#",  //
                                              "#F....#",  //
                                              "#######"}))
                                 .tune({.length = 2});
  EXPECT_EQ(shorter.status, TuneStatus::impossible);
  EXPECT_THAT(shorter.reason,
              HasSubstr("but for the art: no art that could go shows the wall at 1,2"));

  const TuneResult longer = Repainter(level({"#######",  //
                                             "#SwwwF#",  //
                                             "#.www.#",  //
                                             "#######"}))
                                .tune({.length = 6, .edits = EditKinds::add});
  EXPECT_EQ(longer.status, TuneStatus::impossible);
  EXPECT_THAT(longer.reason, HasSubstr("no obstacle of the game suits tile 3 of 'toy.png'"));
}

TEST_F(PaintableTuning, NoTargetIsRefusedIfThePlainAnswerCanBePainted) {
  // The fence lies too deep in the void for its gaps to be among the groups.
  Rows plan(15, "#########");
  plan[1] = "#...S...#";
  plan[7] = "#<=====>#";
  plan[13] = "#...F...#";
  const Repainter repainter(level(plan));
  const TuneResult result = repainter.tune({.length = 12});
  ASSERT_EQ(result.status, TuneStatus::tuned);
  EXPECT_THAT(repainter.rewrite(result.edits).warnings, IsEmpty());
}

TEST_F(PaintableTuning, ABridgeIsLeftStanding) {
  const Repainter repainter(level({"#######", "#S....#", "#+~~~+#", "#F....#", "#######"}));
  EXPECT_EQ(repainter.tune({.length = 10}).status, TuneStatus::impossible);
}

TEST_F(PaintableTuning, ObstaclesKeepOffTheRoadIfThatCostsNoMore) {
  const Document document = level({"###########",  //
                                   "#S:::::.:F#",  //
                                   "#:::::::::#",  //
                                   "###########"});
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    EXPECT_THAT(Repainter(document).tune({.length = 10, .seed = seed}).edits,
                ElementsAre(Edit{{7, 1}, Tile::wall}));
  }
}

TEST_F(PaintableTuning, StoppingEarlyClaimsNoProof) {
  const Repainter repainter(level({"#######", "#S....#", "#<==>.#", "#F....#", "#######"}));
  const TuneResult result =
      repainter.tune({.length = 2, .on_progress = [](const TuneProgress&) { return false; }});
  EXPECT_TRUE(result.cancelled);
  EXPECT_EQ(result.status, TuneStatus::not_found);
  EXPECT_EQ(repainter.tune({.length = 2}).status, TuneStatus::tuned);
}

TEST(PaintableGroups, AHouseGoesWithoutTheTreeThatHappensToStandBehindIt) {
  const ReadOptions options{.walls = {"layer:Collision"}, .start = {"4,2"}, .finish = {"4,7"}};
  const Document farm = LevelFile(GRIDTUNE_SOURCE_DIR "/examples/meadow/farm.tmx").load(0, options);
  EXPECT_EQ(Repainter(farm).tune({.length = 5}).edits.size(), 12);
}

// After a change to repainting that is meant, look at the pictures and take the new hashes.
TEST(PinnedRepainting, GivesTheSameBytesEverywhere) {
  const Repainter repainter(LevelFile(GRIDTUNE_SOURCE_DIR "/examples/meadow/meadow.tmx")
                                .load(0, {.walls = {"layer:Collision"}}));
  for (const auto& [length, hash] : {std::pair{19, 0x69A96E44U}, {51, 0x1DF9E15DU}}) {
    const Rewrite rewrite = repainter.rewrite(repainter.tune({.length = length}).edits);
    EXPECT_THAT(rewrite.warnings, IsEmpty());
    EXPECT_EQ(fnv_1a(rewrite.bytes), hash) << length;
  }
}

}  // namespace
}  // namespace gridtune::test
