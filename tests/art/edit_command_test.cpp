// `edit`, and `--repaint` on it and on `tune`, as a user meets them.
#include "art/toy_game.hpp"

namespace gridtune::test {
namespace {

using testing::AllOf;
using testing::AnyOf;

const Rows paddock{"###########",  //
                   "#...S.....#",  //
                   "#<======>.#",  //
                   "#...F.....#",  //
                   "###########"};
const Rows paddock_with_gap{paddock[0], paddock[1], "#<=>.<==>.#", paddock[3], paddock[4]};

using EditCommand = Program;

TEST_F(EditCommand, MakesTheChangesThatItIsToldTo) {
  put("hook.txt", hook);
  const Outcome outcome = run("edit hook.txt --to-floor 2,1 --to-wall 0,0..4,0 --in-place --json");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(get("hook.txt"), hook_cut);
  EXPECT_THAT(outcome.out,
              HasSubstr(R"("length_before":6,"length":2,)"
                        R"("edits":[{"x":2,"y":1,"to":"floor"}],"broken_rule":null,)"));
  EXPECT_EQ(run("edit - --to-floor 2,1 -o -", hook).out, hook_cut);
}

TEST_F(EditCommand, WarnsOfABrokenRuleAndWritesAllTheSame) {
  put("hook.txt", hook);
  const Outcome outcome = run("edit hook.txt --to-floor 1,0 -o out.txt");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("this breaks an editing rule"), HasSubstr(" at 1,0")));
  EXPECT_THAT(get("out.txt"), StartsWith("#.###\n"));
}

TEST_F(EditCommand, RefusesWhatItCannotDoAndWritesNothing) {
  put("hook.txt", hook);
  for (const auto& [arguments, message] :
       {std::pair{"--in-place", "there is nothing to do"},
        {"--to-floor 2,1", "say where the level goes"},
        {"--to-floor 2,1 --to-wall 2,1..2,2 --in-place", "2,1 is named by both"},
        {"--to-wall 1,1 --in-place", "the start at 1,1 cannot become a wall"},
        {"--to-wall 9,9 --in-place", "9,9"}})
    expect_refusal(run("edit hook.txt " + std::string(arguments)), message);
  EXPECT_EQ(get("hook.txt"), hook);
}

TEST_F(EditCommand, SaysThatTextHasNoArt) {
  const Outcome outcome = run("edit - --to-floor 2,1 --repaint -o -", hook);
  EXPECT_EQ(outcome.out, hook_cut);
  EXPECT_THAT(outcome.err, HasSubstr("this format has no art to repaint"));
}

class RepaintOption : public ToyGame {
 protected:
  void SetUp() override {
    ToyGame::SetUp();
    put("level.tmx", toy_map(paddock));
  }
};

TEST_F(RepaintOption, IsAskedForByAnOptionOrASettingAndOtherwiseSuggested) {
  const std::string tune = "tune level.tmx --length 2 -o out.tmx --json";
  const Outcome plain = run(tune);
  EXPECT_THAT(plain.err, HasSubstr("--repaint"));
  EXPECT_THAT(plain.out, HasSubstr(R"("paintable_only":false)"));
  EXPECT_EQ(plan_in(get("out.tmx"))[2], "#<==?===>.#");

  EXPECT_THAT(run(tune + " --repaint").out, HasSubstr(R"("paintable_only":true)"));
  EXPECT_EQ(plan_in(get("out.tmx")), paddock_with_gap);

  put("gridtune.toml", "repaint = true\n");
  EXPECT_THAT(run("edit level.tmx --to-floor 4,2 --in-place").err, Not(HasSubstr("stale")));
  EXPECT_EQ(get("level.tmx"), toy_map(paddock_with_gap));
  EXPECT_THAT(run("edit level.tmx --to-floor 7,2 --in-place --no-repaint").err, HasSubstr("stale"));
}

TEST_F(RepaintOption, ListsTheEditsThatItCannotShow) {
  put("level.tmx", toy_map({".....", ".x.r.", "....."}));
  const std::string edit = "edit level.tmx --to-floor 1,1..3,1 --repaint ";
  EXPECT_THAT(run(edit + "-o out.tmx").out, StartsWith("2 walls removed\n"));
  for (const std::string where : {"-o out.tmx", "--in-place"})
    EXPECT_THAT(run(edit + where + " --json").out,
                HasSubstr(R"("unpainted":[{"x":1,"y":1,"to":"floor"}])"));
}

TEST_F(RepaintOption, PaintsEveryAlternative) {
  ASSERT_EQ(run("tune level.tmx --length 4 --alternatives 2 --repaint -o out.tmx").exit, 0);
  EXPECT_THAT((std::set{plan_in(get("out.tmx"))[2], plan_in(get("out-2.tmx"))[2]}),
              ElementsAre("#<==>.<=>.#", "#<>.<===>.#"));
}

TEST_F(RepaintOption, SkipsAMapThatCannotBeRead) {
  put("torn.tmx", toy_map(paddock).substr(0, 200));
  const Outcome outcome = run("edit level.tmx --to-floor 4,2 --repaint -o -");
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("not learning from "), HasSubstr("torn.tmx:")));
  EXPECT_EQ(plan_in(outcome.out), paddock_with_gap);
}

TEST_F(RepaintOption, SaysWhenTheMapsAreTooFewAndLearnsFromAnotherFolder) {
  shell("mkdir new && mv level.tmx new && cp toy.* new");
  const std::string edit = "edit new/level.tmx --to-wall 7,1 --repaint -o - ";
  EXPECT_THAT(run(edit).err, AllOf(HasSubstr("learnt from only 1 map"), HasSubstr("--learn-from"),
                                   HasSubstr("--wall-tile")));

  const Outcome taught = run(edit + "--learn-from .");
  EXPECT_THAT(taught.err, Not(HasSubstr("learnt from only")));
  EXPECT_THAT(plan_in(taught.out)[1], AnyOf("#...S..r..#", "#...S..s..#", "#...S..v..#"));
  EXPECT_EQ(plan_in(run(edit + "--wall-tile " + std::to_string(toy_gid('!'))).out)[1],
            "#...S..!..#");
  EXPECT_THAT(run(edit + "--learn-from new").err,
              HasSubstr("no map in new has a tile that this level has"));
  expect_refusal(run(edit + "--learn-from nowhere"), "nowhere: there is no such folder");

  put("new/gridtune.toml", "learn-from = '..'\n");
  EXPECT_EQ(run(edit).out, taught.out);
}

TEST_F(RepaintOption, SaysWhatAMissingOrDamagedImageCosts) {
  put("level.tmx", toy_map({"#######", "#S::.F#", "#.::..#", "#######"}));
  const std::string edit = "edit level.tmx --to-wall 4,1 --repaint -o -";
  const std::string sound = run(edit).out;
  for (const std::string damage : {"truncate -s 40 toy.png", "rm toy.png"}) {
    const Outcome outcome = shell(damage + " && gridtune " + edit);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("toy.png"), HasSubstr("--wall-tile")));
    EXPECT_EQ(outcome.out, sound);
  }
}

TEST_F(RepaintOption, GivesTheSameTilesForAMapInJson) {
  const std::string meadow = GRIDTUNE_SOURCE_DIR "/examples/meadow";
  shell("cp -r '" + meadow + "' xml && cp -r xml json");
  const std::string convert =
      "HOME=$PWD QT_QPA_PLATFORM=offscreen tiled --embed-tilesets --export-map";
  ASSERT_EQ(shell("for map in json/*.tmx; do " + convert + " $map ${map%x}j && rm $map; done").exit,
            0);
  for (const std::string map : {"xml/meadow.tmx", "json/meadow.tmj"}) {
    ASSERT_EQ(run("tune --length 19 --in-place " + map).exit, 0);
    ASSERT_EQ(export_with_tiled(map, map.substr(0, 1) + ".csv"), 0);
  }
  for (const std::string layer : {"Ground", "Details", "Obstacles", "Above", "Collision"})
    EXPECT_EQ(get("x_" + layer + ".csv"), get("j_" + layer + ".csv")) << layer;
}

}  // namespace
}  // namespace gridtune::test
