// A whole game by its own rules: places, baselines and the reports for build servers.

#include "support/program.hpp"
#include "support/xml.hpp"

namespace gridtune::test {
namespace {

class Village : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    std::filesystem::copy(GRIDTUNE_SOURCE_DIR "/examples/keep", path("keep"));
    std::filesystem::copy(GRIDTUNE_SOURCE_DIR "/examples/village", path("village"));
  }

  void change(const std::string& file, const std::string& from, const std::string& to) {
    const std::string before = get("village/" + file);
    ASSERT_THAT(before, HasSubstr(from));
    put("village/" + file, replace_all(before, from, to));
  }
  /// Fills the cell before the inn's door.
  void wall_up_the_inn() {
    change("village.tmx", "2,0,2,2,0,2,2,0,0,0,0,2,2,0,2,2,0,0,0,2,\n2,0,0,0,0,",
           "2,0,2,2,0,2,2,0,0,0,0,2,2,0,2,2,0,0,0,2,\n2,0,0,0,2,");
  }
};

TEST_F(Village, TheGuideGoesFromAFolderToAGate) {
  const std::string baseline = get("village/known.baseline");
  std::filesystem::remove(path("village/known.baseline"));
  EXPECT_THAT(run("check village").err, HasSubstr("make it with --update-baseline"));
  EXPECT_EQ(run("check village --update-baseline").exit, 0);
  EXPECT_EQ(get("village/known.baseline"), baseline);
  EXPECT_EQ(run("check village").exit, 0);

  wall_up_the_inn();
  const Outcome outcome = shell("cd village && gridtune check .");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(shell("cat " GRIDTUNE_SOURCE_DIR "/docs/guide.md").out,
              HasSubstr("$ gridtune check .\n" + outcome.out + "```"));
  EXPECT_THAT(
      run("check village --json").out,
      HasSubstr(
          R"("from":{"name":"Smithy","x":13,"y":4},"to":{"name":"Inn","x":4,"y":4}}],"known_failures":2})"));
}

TEST_F(Village, ABaselineSurvivesAMoveARenumberingAndAnUnrelatedEdit) {
  change("village.tmx", "<object id=\"3\"", "<object id=\"33\"");
  change("village.tmx", R"(x="32" y="160")", R"(x="48" y="144")");
  change("village.tmx", "2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,\n2,2,2,2,2,2,2,2,2,0",
         "2,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2,\n2,2,2,2,2,2,2,2,2,0");
  ASSERT_EQ(shell("mkdir moved && mv keep village moved && ln -s moved/village link").exit, 0);
  for (const auto& [how, bytes] : as_people_save(get("moved/village/known.baseline"))) {
    put("moved/village/known.baseline", bytes);
    // Wine hides where a link leads.
    const Outcome outcome = run(runs_windows_programs() ? "check moved/village/" : "check link/");
    EXPECT_EQ(outcome.exit, 0) << how << outcome.err;
    EXPECT_THAT(outcome.err, Not(HasSubstr("gone"))) << how;
  }
}

TEST_F(Village, PlacesThatShareANameAreToldApartByTheirCells) {
  change("village.tmx", "Smithy", "Inn");
  change("village.tmx", "Cellar", "Inn");
  ASSERT_EQ(run("check village --update-baseline").exit, 0);
  wall_up_the_inn();
  EXPECT_THAT(run("check village").out, HasSubstr("no route from 'Inn' at 13,4 to 'Inn' at 4,4"));
}

TEST_F(Village, WhatIsGoneIsNotedAndAnUpdateKeepsOtherLevels) {
  SKIP_ON_WINDOWS("no name there can have a tab");
  const std::string heading = "gridtune baseline, version 1\n";
  put("maps/a\t%.txt", "S#F");
  put("maps/b.txt", "S#F");
  put("maps/c.txt", "S#F");
  ASSERT_EQ(run("check maps --baseline maps/b --update-baseline").exit, 0);
  EXPECT_EQ(get("maps/b"), heading +
                               "a%09%25.txt\t-\treachable\tno route\t-\nb.txt\t-\treachable\tno "
                               "route\t-\nc.txt\t-\treachable\tno route\t-\n");

  put("maps/b.txt", "S.F");
  std::filesystem::remove(path("maps/c.txt"));
  const Outcome outcome = run("check maps --baseline maps/b");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.err, HasSubstr("maps/b.txt: note: a known failure is gone: reachable"));
  EXPECT_THAT(outcome.err, HasSubstr("the level c.txt is gone"));
  ASSERT_EQ(run("check maps/b.txt --baseline maps/b --update-baseline").exit, 0);
  EXPECT_EQ(get("maps/b"), heading + "a%09%25.txt\t-\treachable\tno route\t-\n");
}

TEST_F(Village, ANewFaultOfAKnownKindStillFails) {
  put("a.txt", "#####\n#S.F#\n##.##\n");
  ASSERT_EQ(run("check a.txt --strict --baseline b --update-baseline").exit, 0);
  put("a.txt", "#..##\n#S.F#\n##.##\n");
  EXPECT_THAT(run("check a.txt --strict --baseline b").out,
              HasSubstr("open-edge: the edge is open at 1,0, and 1 more"));
}

TEST_F(Village, AKnownFailureThatChangesItsCauseOrGetsWorseIsNew) {
  const std::vector<std::array<std::string, 4>> cases{
      // The options, the level as it is recorded, one that is no worse, and one that is.
      {"", "#S....#", "#.S...#", "#S.#.F#"},
      {"--length 5..9", "#S..F.#", "#S...F#", "#SF...#"},
      {"--enable unreachable-floor", "#..#..SF#", "#.#...SF#", "#....#SF#"}};
  for (const auto& [options, recorded, no_worse, worse] : cases) {
    const std::string check = "check - --baseline b " + options;
    ASSERT_EQ(run(check + " --update-baseline", recorded).exit, 0);
    put("other.txt", "SF");
    ASSERT_EQ(run("check other.txt --baseline b --update-baseline").exit, 0);
    EXPECT_EQ(run(check, no_worse).exit, 0) << no_worse;
    EXPECT_EQ(run(check, worse).exit, 1) << worse;
  }
}

TEST_F(Village, ARuleThatWasNotTriedKeepsItsRecord) {
  put("a.txt", "S.F");
  ASSERT_EQ(run("check a.txt --strict --baseline b --update-baseline").exit, 0);
  EXPECT_EQ(run("check a.txt --baseline b").err, "");
  ASSERT_EQ(run("check a.txt --baseline b --update-baseline").exit, 0);
  EXPECT_EQ(run("check a.txt --strict --baseline b").exit, 0);
}

TEST_F(Village, APlaceNeverInheritsTheFailureOfANamesake) {
  const std::string check = "check - --places value:_ --baseline b";
  ASSERT_EQ(run(check + " --update-baseline", "_.#.S..._").exit, 0);
  EXPECT_EQ(run(check, "_.#.S....").exit, 0);
  EXPECT_EQ(run(check, "..#.S.#._").exit, 1);
  // Nor does it lose its own when it gets a namesake.
  ASSERT_EQ(run(check + " --update-baseline", "_.#.S....").exit, 0);
  EXPECT_EQ(run(check, "_.#.S..._").exit, 0);
}

TEST_F(Village, WithABaselineEvenALoneDoorCannotBeWalledIn) {
  put("a.txt", "#####\n#...#\n#####\n");
  ASSERT_EQ(run("check a.txt --places 1,1 --baseline b --update-baseline").exit, 0);
  put("a.txt", "#####\n#.#.#\n#####\n");
  const Outcome outcome = run("check a.txt --places 1,1 --baseline b");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.out, HasSubstr("'1,1' at 1,1 is walled in"));
}

TEST_F(Village, ALevelWithoutWallsCanBeRecorded) {
  put("village/title.tmx", replace_all(get("village/village.tmx"), "Walls", "Art"));
  const std::string check = "check village --no-config --walls layer:Walls --places object:door";
  EXPECT_EQ(run(check).exit, 2);
  ASSERT_EQ(run(check + " --baseline b --update-baseline").exit, 0);
  EXPECT_THAT(get("b"), HasSubstr("village/title.tmx\t-\twalls\n"));
  EXPECT_EQ(run(check + " --baseline b").exit, 0);
  EXPECT_EQ(run(replace_all(check, "village", "village/title.tmx") + " --baseline b").exit, 0);
}

TEST_F(Village, ADamagedBaselineIsRefusedByItsLineAndNeverOverwritten) {
  const std::string sound = get("village/known.baseline");
  const std::vector<std::pair<std::string, std::string>> cases{
      {sound + "<<<<<<< ours\n", "b:4:1: the baseline is damaged: this is the marker of a merge"},
      {sound + "village.tmx\t-\n", "b:4:1: the baseline is damaged: expected a file"},
      {replace_all(sound, "places", "plaices"),
       "b:2:1: the baseline is damaged: 'plaices' is not a rule"},
      {replace_all(sound, "~13,4", "13"), "b:3:1: the baseline is damaged: '13' is not a cell"},
      {replace_all(sound, "version 1", "version 2"), "needs a newer gridtune"},
      {"S.F\n", "b:1: this is not a baseline"}};
  for (const auto& [bytes, message] : cases) {
    put("b", bytes);
    for (const std::string update : {"", " --update-baseline"}) {
      const Outcome outcome = run("check village --baseline b" + update);
      EXPECT_EQ(outcome.exit, 2);
      EXPECT_THAT(outcome.err, HasSubstr(message));
      EXPECT_EQ(get("b"), bytes);
    }
  }
}

TEST_F(Village, AnOptionThatMatchesInNoLevelIsATypo) {
  const std::string baseline = get("village/known.baseline");
  for (const std::string typo : {"--places object:dor", "--links leeds_to", "--fence object:door",
                                 "--walls layer:Wals", "--places 'property:enter*=sideways'"}) {
    const Outcome outcome = run("check village --update-baseline " + typo);
    EXPECT_EQ(outcome.exit, 2) << typo;
    EXPECT_THAT(outcome.err, HasSubstr(" in any level that was checked")) << typo;
  }
  EXPECT_EQ(get("village/known.baseline"), baseline);
  put("village/torn.txt", "S.\n.\n");
  EXPECT_THAT(run("check village --update-baseline --links leeds_to").err,
              testing::AllOf(HasSubstr("torn.txt:2"), HasSubstr("'leeds_to' in --links")));
  EXPECT_THAT(run("inspect village/village.tmx").err,
              HasSubstr("'leads_to' in --links matches nothing in this level"));
}

TEST_F(Village, ReportsForBuildServersKeepNamesAsText) {
  change("village.tmx", "\"Inn\"", "\"&lt;Inn&gt; &amp; &quot;50%&quot;&#10;::x\"");
  put("village/a,b.txt", "S.\n.\n");
  const Outcome github = run("check village --format github");
  EXPECT_EQ(github.exit, 2);
  EXPECT_THAT(github.out, StartsWith("::error file=village/a%2Cb.txt,line=2,col="));
  EXPECT_THAT(github.out, HasSubstr("\n::error file=village/village.tmx,title=gridtune places::no "
                                    "route from 'Cellar' at 2,10 "
                                    "to '<Inn> & \"50%25\"\\x0A::x' at 4,4\n"));

  const Xml suite = Xml::parse(run("check village --format junit").out).all("testsuite").at(0);
  EXPECT_EQ(suite.integer("tests"), 3);
  EXPECT_EQ(suite.integer("failures"), 1);
  EXPECT_EQ(suite.all("error").size(), 1);
  EXPECT_THAT(suite.all("failure").at(0).text, HasSubstr("'<Inn> & \"50%\""));
}

TEST_F(Village, ATunedMapStillPassesAndMeasuresAsPromised) {
  for (const std::string length : {"70", "46"}) {
    ASSERT_EQ(run("tune village/cellar.tmx --in-place --length " + length).exit, 0) << length;
    EXPECT_THAT(run("inspect village/cellar.tmx --json").out,
                HasSubstr(R"("length":)" + length + ","));
    EXPECT_EQ(run("check village --enable trap").exit, 0);
  }
  EXPECT_EQ(export_with_tiled("village/cellar.tmx", "out.tmj"), 0);
}

TEST_F(Village, InspectSuggestsAllThatTheCellarNeedsForARoute) {
  EXPECT_THAT(run("inspect village/cellar.tmx --no-config").out,
              testing::AllOf(HasSubstr("--links leads_to"), HasSubstr("--keys opened_by")));
}

TEST_F(Village, ARefusalSuggestsUnlockingZones) {
  put("keep/keep.tmx",
      replace_all(
          get("keep/keep.tmx"), "</objectgroup>",
          "<object id='9' name='Bats' x='0' y='0' width='384' height='256'/></objectgroup>"));
  EXPECT_THAT(run("inspect keep/keep.tmx").out, HasSubstr("--unlock zones"));
  const Outcome refused = run("tune keep/keep.tmx --length 60");
  EXPECT_EQ(refused.exit, 1);
  EXPECT_THAT(refused.out, HasSubstr("--unlock zones"));
  EXPECT_EQ(run("tune keep/keep.tmx --length 60 --unlock zones").exit, 0);
}

TEST_F(Village, InspectGivesTheRouteTheFieldAndAnyLength) {
  EXPECT_THAT(run("inspect - --diagonals always --step-costs 2,3 --json --cells", "S#\n.F\n").out,
              HasSubstr(R"("route":[[0,0],[1,1]],"distances":[[0,null],[2,3]])"));
  EXPECT_THAT(run("inspect - --step-costs 1000000000,1 --json", "S....F").out,
              HasSubstr(R"("length":5000000000,)"));
  EXPECT_THAT(run("check - --strict --no-exit left:3,0", "S.F..").out,
              HasSubstr("trap: the player can get to 3,0"));
  EXPECT_THAT(run("check - --finish 0,0", "S.F").err, HasSubstr("the route is 0 moves"));
}

TEST_F(Village, DamagedSettingsAreRefusedHoweverLongTheLevelsName) {
  put("village/gridtune.toml", "links =\n");
  for (const char* command : {"inspect", "check", "tune", "escape"}) {
    const Outcome outcome = run(command + std::string(" village/../village/cellar.tmx"));
    EXPECT_EQ(outcome.exit, 2) << command;
    EXPECT_THAT(outcome.err, HasSubstr("gridtune.toml:1:")) << command;
  }
}

TEST_F(Village, EscapeTakesWhatItCanAndNamesTheRest) {
  EXPECT_THAT(run("escape - --diagonals always --link '1,1 -> 4,0'", "S.##F\n#.###\n").out,
              HasSubstr("down-right 1, by the link to 4,0"));
  expect_refusal(run("escape - --cost 2:1,0", "S.F"), "cannot take --cost");
  expect_refusal(run("inspect - --step-costs 0,1", "S.F"),
                 "--step-costs: '0,1' is not two whole costs");
  put("gridtune.toml", "\nno-entry = ['aft:1,1']\n");
  expect_refusal(run("inspect keep/keep.tmx --config gridtune.toml"),
                 "gridtune.toml:2:12: no-entry: 'aft' is not a side");
}

}  // namespace
}  // namespace gridtune::test
