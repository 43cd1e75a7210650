// Longest routes and connecting, from the command line.
#include "support/program.hpp"

namespace gridtune::test {
namespace {

using BoardCommands = Program;

const std::string two_rooms = "#########\n#....#..#\n#########\n";

TEST_F(BoardCommands, InspectFindsTheLongestRoute) {
  EXPECT_THAT(run("inspect - --longest", two_rooms).out,
              HasSubstr("\n  longest route: 3 moves, from 1,1 to 4,1\n"));
  EXPECT_THAT(run("inspect - --longest --json", two_rooms).out,
              HasSubstr(R"("longest":{"length":3,"from":[1,1],"to":[4,1]})"));
  EXPECT_THAT(run("inspect - --longest --json", "##\n").out,
              HasSubstr(R"("longest":{"length":0,"from":null,"to":null})"));
  EXPECT_THAT(run("inspect - --json", two_rooms).out, Not(HasSubstr("longest")));
}

TEST_F(BoardCommands, TuneNeedsNoMarkers) {
  const Outcome joined = run("tune - --connect -o -", two_rooms);
  EXPECT_EQ(joined.out, "#########\n#.......#\n#########\n");
  EXPECT_THAT(joined.err, StartsWith("regions 2 -> 1, 1 wall removed (proved fewest)\n"));
  EXPECT_THAT(run("tune - --connect --longest 5.. --json", two_rooms).out,
              HasSubstr(R"("longest_before":3,"longest":6,"regions_before":2,"regions":1})"));
  EXPECT_THAT(run("tune - --longest 2 --alternatives 2", two_rooms).out,
              HasSubstr("alternative 2: longest route 2, 1 wall added\n"));
}

TEST_F(BoardCommands, TuneConnectsAndMeetsALength) {
  const Outcome outcome =
      run("tune - --connect --length 2 -o -", "#######\n#S#F#.#\n#...###\n#######\n");
  EXPECT_EQ(outcome.out, "#######\n#S.F..#\n#...###\n#######\n");
  EXPECT_THAT(outcome.err, StartsWith("regions 2 -> 1, route 4 -> 2, 2 walls removed (proved"));
}

TEST_F(BoardCommands, ARefusalNamesTheRuleThatIsInTheWay) {
  const Outcome shut_in = run("tune - --connect", ".#.\n##.\n...\n");
  EXPECT_EQ(shut_in.exit, 1);
  EXPECT_THAT(shut_in.out, HasSubstr(", as at 0,0; it can be done with --free-edge\n"));
  EXPECT_THAT(run("tune - --longest 6", two_rooms).out,
              HasSubstr("; it can be done with --connect\n"));
  EXPECT_THAT(run("tune - --connect", "#####\n#.#.#\n#XXX#\n#.XX#\n#####\n").out,
              HasSubstr("regions 3 -> 1, 1 wall removed, 1 added"));
}

TEST_F(BoardCommands, ARefusalNamesNoMoreRulesThanItMust) {
  EXPECT_THAT(run("tune - --longest 6", "..#..#.\n").out,
              HasSubstr("; it can be done with --connect and --free-edge\n"));
}

TEST_F(BoardCommands, ARefusalSaysThatACutRouteMustBeMended) {
  EXPECT_THAT(run("tune - --longest 3", "#######\n#S..#F#\n#...#.#\n#######\n").out,
              HasSubstr("; any edits must also join the start to the finish"));
}

TEST_F(BoardCommands, BadTargetsAreRefused) {
  expect_refusal(run("tune -", two_rooms), "--length 38, --longest 30.. or --connect");
  expect_refusal(run("tune - --longest ..9", two_rooms), "'..9' is not a length");
  expect_refusal(run("tune - --connect --length 0", hook), "cannot go with another target");
  expect_refusal(run("tune - --connect --strategy peel", hook), "a length as its only target");
  expect_refusal(run("tune - --connect --length 3", two_rooms), "the level has no start");
}

TEST_F(BoardCommands, CheckHasARuleForEach) {
  put("gridtune.toml", "connect = true\nlongest = \"5..\"\n");
  put("a.txt", two_rooms);
  const Outcome failed = run("check a.txt");
  EXPECT_EQ(failed.exit, 1);
  EXPECT_THAT(failed.out,
              HasSubstr("connect: the floor at 6,1 is apart from the largest region\n"));
  EXPECT_THAT(failed.out,
              HasSubstr("longest: the longest route is 3 moves, and the target is 5..\n"));
  EXPECT_THAT(failed.out, Not(HasSubstr("reachable")));
  EXPECT_EQ(run("check a.txt --disable connect --disable longest --disable reachable").exit, 0);
  EXPECT_EQ(run("tune a.txt --in-place").exit, 0);
  EXPECT_EQ(run("check a.txt").exit, 0);
}

TEST_F(BoardCommands, CheckStillMissesALostMarker) {
  put("a.txt", "#####\n#S..#\n#####\n");
  EXPECT_THAT(run("check a.txt --connect").out, HasSubstr("the level has no finish"));
  put("a.txt", "#####\n#...#\n#####\n");
  EXPECT_EQ(run("check a.txt --connect").exit, 0);
  EXPECT_THAT(run("check a.txt --connect --enable reachable").out, HasSubstr("has no start"));
}

TEST_F(BoardCommands, ABaselineExcusesRegionsUntilThereAreMore) {
  put("a.txt", two_rooms);
  EXPECT_EQ(run("check a.txt --connect --baseline known --update-baseline").exit, 0);
  EXPECT_EQ(run("check a.txt --connect --baseline known").exit, 0);
  put("a.txt", "#########\n#..#.#..#\n#########\n");
  EXPECT_EQ(run("check a.txt --connect --baseline known").exit, 1);
}

TEST_F(BoardCommands, LiftedRulesAreNotCheckedOrWarnedOf) {
  put("a.txt", "S..\n.#.\n..#\nF..\n");
  EXPECT_THAT(run("check a.txt --strict --free-edge").out, Not(HasSubstr("open-edge")));
  EXPECT_THAT(run("check a.txt --strict --allow-pinches").out, Not(HasSubstr("pinch")));
  EXPECT_EQ(run("check a.txt --strict --free-edge --allow-pinches").exit, 0);
  EXPECT_THAT(run("edit a.txt --to-floor 2,2 -o b.txt").err, HasSubstr("the edge changes"));
  EXPECT_THAT(run("edit a.txt --to-floor 2,2 -o b.txt --free-edge").err, Not(HasSubstr("rule")));
}

TEST_F(BoardCommands, PicturesShowWhatHadATarget) {
  put("a.txt", two_rooms);
  EXPECT_EQ(run("tune a.txt --connect --longest 6 --image a.svg").exit, 0);
  EXPECT_THAT(get("a.svg"), HasSubstr("before: 2 regions, longest route 3 moves"));
  EXPECT_THAT(get("a.svg"), HasSubstr("after: 1 region, longest route 6 moves"));
  EXPECT_EQ(run("inspect a.txt --longest --image b.svg").exit, 0);
  EXPECT_THAT(get("b.svg"), HasSubstr("ends of the longest route"));
}

}  // namespace
}  // namespace gridtune::test
