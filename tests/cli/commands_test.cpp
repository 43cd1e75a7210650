#include <filesystem>

#include "support/program.hpp"

namespace gridtune::test {
namespace {

using Commands = Program;

TEST_F(Commands, HelpGivesAnExampleForEachCommand) {
  for (const std::string command : {"inspect", "check", "tune", "escape", "checkerboard", "convert",
                                    "judge", "stress", "studio"}) {
    const Outcome help = run(command + " --help");
    EXPECT_EQ(help.exit, 0);
    EXPECT_THAT(help.out, HasSubstr("Example:\n  gridtune " + command));
  }
  EXPECT_THAT(run("--version").out, testing::MatchesRegex("gridtune [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST_F(Commands, BadUsageExitsWithTwo) {
  expect_refusal(run(""), "Usage:");
  expect_refusal(run("polish x"), "polish");
  expect_refusal(run("tune - --length far", hook), "'far' is not a length");
  expect_refusal(run("tune - --length 9..3", hook), "runs backwards");
  expect_refusal(run("tune - --length 2 --strategy best", hook), "'best' is not fewest|canonical");
  expect_refusal(run("tune - --length 2 --in-place", hook), "needs a file");
  expect_refusal(run("tune - --length 2", "S.."), "<stdin>: the level has no finish");
}

TEST_F(Commands, InspectGoesOnPastAFileThatItCannotRead) {
  put("a.txt", "S#F\n");
  put("b.txt", "S.\n.q\n");
  const Outcome outcome = run("inspect b.txt a.txt --json");
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.err, StartsWith("b.txt:2:2: stray character 'q'"));
  EXPECT_THAT(outcome.out, StartsWith(R"({"file":"b.txt","level":null,"error":{"message":"stray)"));
  EXPECT_THAT(outcome.out, HasSubstr(R"("line":2,"column":2}})"
                                     "\n"
                                     R"({"file":"a.txt","level":null,"width":3,"height":1,)"
                                     R"("wall_cells":1,"regions":2,"length":null,)"
                                     R"("violations":[{"rule":"reachable","x":2,"y":0},)"));
  EXPECT_EQ(run("inspect a.txt").exit, 0);
}

TEST_F(Commands, AFileNameStaysText) {
  SKIP_ON_WINDOWS("no name there can have these bytes");
  put("a\"\x1B[2J.txt", hook);
  EXPECT_THAT(run("inspect a*.txt").out, StartsWith(R"(a"\x1B[2J.txt: 5x5)"));
  EXPECT_THAT(run("inspect a*.txt --json").out, StartsWith(R"({"file":"a\"\u001b[2J.txt")"));

  // 0x9B begins a terminal's command too, as a bare byte or as a character.
  put("b\x9B-\xC2\x9B-é.txt", hook);
  EXPECT_THAT(run("inspect b*.txt").out, StartsWith(R"(b\x9B-\u009B-é.txt: 5x5)"));
  EXPECT_THAT(run("inspect b*.txt --json").out, StartsWith("{\"file\":\"b\uFFFD-\\u009B-é.txt"));
  for (const std::string command : {"inspect", "studio", "tune --length"})
    EXPECT_THAT(run(command + " \x9B \x9B").err,
                testing::AllOf(HasSubstr("\\x9B"), Not(HasSubstr("\x9B"))));
}

TEST_F(Commands, TuneWritesOnlyWhenAskedAndTuned) {
  put("level.txt", hook);
  const Outcome shown = run("tune level.txt --length 2");
  EXPECT_EQ(shown.exit, 0);
  EXPECT_THAT(shown.out, StartsWith("route 6 -> 2, 1 wall removed"));
  EXPECT_THAT(shown.out, testing::EndsWith("  remove the wall at 2,1\n\n" + hook_cut));
  EXPECT_EQ(get("level.txt"), hook);

  const Outcome impossible = run("tune level.txt --length 3 -o out.txt");
  EXPECT_EQ(impossible.exit, 1);
  EXPECT_THAT(impossible.out, HasSubstr("an even length, by checkerboard parity; try 2 or 4"));
  EXPECT_FALSE(std::filesystem::exists(path("out.txt")));

  const Outcome piped = run("tune level.txt --length 2 -o -");
  EXPECT_EQ(piped.out, hook_cut);
  EXPECT_THAT(piped.err, StartsWith("route 6 -> 2"));
}

TEST_F(Commands, TuneKeepsTheWayThatAFileWasSaved) {
  const auto before = as_people_save("5 5 2\n" + replace_all(hook, "S", "@"));
  const auto after = as_people_save("5 5 2\n" + replace_all(hook_cut, "S", "@"));
  for (std::size_t i = 0; i < before.size(); ++i) {
    put("level.txt", before[i].second);
    EXPECT_EQ(run("tune level.txt --length 2 --in-place").exit, 0) << before[i].first;
    EXPECT_EQ(get("level.txt"), after[i].second) << before[i].first;
  }
}

TEST_F(Commands, TuneReportsItsProofAndWritesAlternatives) {
  const std::string level = "#######\n#S#...#\n#.#.#.#\n#...#F#\n#######\n";
  EXPECT_THAT(run("tune - --length 6", level).out,
              StartsWith("route 10 -> 6, 1 wall removed (proved fewest)\n"));
  EXPECT_THAT(run("tune - --length 5..9 --json", level).out,
              HasSubstr(R"("edit_kinds":"remove","lower_bound":1,"optimal":true,"reason":null)"));
  EXPECT_EQ(run("tune - --length 6 --edits add", level).exit, 1);

  EXPECT_THAT(run("tune - --length 6 --alternatives 2 -o out.txt", level).out,
              HasSubstr("alternative 2: route 6"));
  EXPECT_NE(get("out.txt"), get("out-2.txt"));
  EXPECT_THAT(run("inspect out-2.txt").out, HasSubstr("route: 6 moves"));
}

TEST_F(Commands, TheSummarySaysWhenMixedEditsAreFarFewer) {
  const std::string hall = scenes::join(scenes::hall_and_corridors());
  EXPECT_THAT(run("tune - --length 33 --effort 0.05", hall).out,
              HasSubstr("; with --edits any it takes only 2 edits\n"));
  EXPECT_THAT(run("tune - --length 33 --effort 0.05 --json", hall).out,
              HasSubstr(R"("mixed_edits":2)"));
  EXPECT_THAT(run("tune - --length 33 --edits any --json", hall).out,
              HasSubstr(R"("mixed_edits":null)"));
}

/// An open room that can be lengthened at once, but never provably with the fewest walls.
std::string open_room() {
  Rows rows = scenes::open_floor(40, 40);
  rows[20][5] = 'S';
  rows[20][35] = 'F';
  return scenes::join(rows);
}

TEST_F(Commands, ATimeLimitGivesTheBestAnswerSoFar) {
  const Outcome outcome = run("tune - --length 60 --effort 1e9 --time-limit 2 --json", open_room());
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.out, HasSubstr(R"("status":"tuned","length_before":30,"length":60)"));
  EXPECT_THAT(outcome.out, HasSubstr(R"("stopped_early":true)"));

  const Outcome nothing = run("tune - --length 60 --time-limit 0", open_room());
  EXPECT_EQ(nothing.exit, 3);
  EXPECT_THAT(nothing.out, HasSubstr("closest length reached: 30"));
}

TEST_F(Commands, AnInterruptedRunReportsButNeverWritesInPlace) {
  put("room.txt", open_room());
  const Outcome outcome = shell(
      "timeout --foreground --preserve-status --signal=INT 3 "
      "gridtune tune room.txt --length 60 --effort 1e9 --in-place");
  EXPECT_THAT(outcome.out, StartsWith("route 30 -> 60"));
  EXPECT_THAT(outcome.err, HasSubstr("room.txt is left as it was"));
  EXPECT_EQ(get("room.txt"), open_room());
}

TEST_F(Commands, AFailedWriteLeavesTheOldFile) {
  const std::string big = hook + std::string(20000, '\n');
  put("levels/level.txt", big);
  if (!runs_windows_programs()) {
    expect_refusal(shell("ulimit -f 4; gridtune tune levels/level.txt --length 2 --in-place"),
                   "levels/level.txt: cannot write: File too large");
  }
  EXPECT_EQ(get("levels/level.txt"), big);
  EXPECT_EQ(shell("ls -A levels").out, "level.txt\n");

  expect_refusal(run("tune - --length 2 -o nowhere/out.txt", hook),
                 "nowhere/out.txt: cannot write");
  expect_refusal(run("tune - --length 2 -o levels", hook), "levels: this is a folder");
  expect_refusal(run("inspect - >/dev/full", hook), "cannot write to standard output");
  expect_refusal(run("--version >/dev/full"), "cannot write to standard output");
}

TEST_F(Commands, EscapeReportsTimeRouteAndWait) {
  const std::string level = "####\n#JF#\n#..#\n#..#\n";
  const Outcome outcome = run("escape - --json", level);
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.out,
              HasSubstr(R"("escapes":true,"time":3,"route":[[1,1],[1,2],[1,3]],"max_wait":0)"));
  EXPECT_THAT(
      run("escape -", level).out,
      StartsWith("escapes in 3 minutes, and cannot wait\n  route from 1,1 to 1,3: down 2\n"));
  EXPECT_THAT(run("escape - --json", "S.F").out, HasSubstr(R"("max_wait":"unbounded")"));

  const Outcome trapped = run("escape - --json", "S*F");
  EXPECT_EQ(trapped.exit, 1);
  EXPECT_THAT(trapped.out,
              HasSubstr(R"("escapes":false,"time":null,"route":null,"max_wait":null)"));
  EXPECT_EQ(run("escape - --exits edge", "S*F").exit, 0);
  EXPECT_EQ(run("escape - --tie-at-exit", "S.F.*").exit, 0);
  EXPECT_THAT(
      run("escape - --json --cells --spread-every 2 --fire-delay 3", "FS*#.").out,
      HasSubstr(
          R"("fire_arrives":[[7,5,0,null,"unbounded"]],"latest_departure":[[6,4,null,null,null]])"));
}

TEST_F(Commands, EachCommandDrawsItsResult) {
  put("level.txt", hook);
  put("board.txt", "#?\n");
  for (const std::string command :
       {"inspect level.txt", "inspect level.txt --what-if", "tune level.txt --length 2",
        "escape level.txt", "checkerboard board.txt"}) {
    const std::string kinds = writes_gif() ? "PNG svg gif" : "PNG svg";
    EXPECT_EQ(shell("for kind in " + kinds + "; do gridtune " + command +
                    " --json --image out.$kind || exit; done")
                  .exit,
              0);
    EXPECT_THAT(get("out.PNG"), StartsWith("\x89PNG"));
    EXPECT_THAT(get("out.svg"), HasSubstr(".txt</title>"));
    EXPECT_EQ(get("out.gif").starts_with("GIF89a"), writes_gif());
    shell("rm out.*");
  }
  expect_refusal(run("inspect level.txt --image out.jpg"), "must end in .png, .svg or .gif");
  expect_refusal(
      shell("gridtune convert level.txt a.png >/dev/null; gridtune inspect a.png --image a.png"),
      "would replace the level");
  EXPECT_THAT(run("inspect level.txt --what-if --json").out,
              HasSubstr(R"("shortcuts":[{"x":2,"y":1,"length":2},)"));
}

TEST_F(Commands, OnlyATerminalGetsColour) {
  SKIP_ON_WINDOWS("the Windows tests have a console of their own");
  put("level.txt", hook);
  const std::string on_terminal =
      " script --quiet --command 'gridtune inspect level.txt' /dev/null";
  EXPECT_THAT(shell("env -u NO_COLOR TERM=xterm" + on_terminal).out, HasSubstr("\x1B[38;"));
  EXPECT_THAT(shell("NO_COLOR=1 TERM=xterm" + on_terminal).out,
              testing::AllOf(HasSubstr("route: 6"), Not(HasSubstr("\x1B"))));
  EXPECT_THAT(run("inspect level.txt").out, Not(HasSubstr("\x1B")));
}

TEST_F(Commands, CheckerboardFillsOrShowsTheClash) {
  EXPECT_EQ(run("checkerboard -", "??\n??\n").out, "#.\n.#\n");
  EXPECT_EQ(run("checkerboard - -o out.txt", "1 3\r\n?#?\r\n").exit, 0);
  EXPECT_EQ(get("out.txt"), "1 3\r\n.#.\r\n");

  const Outcome clash = run("checkerboard - --json -o none.txt", "#\n#\n");
  EXPECT_EQ(clash.exit, 1);
  EXPECT_THAT(clash.out,
              HasSubstr(R"("possible":false,"rows":null,"clash":[[0,0],[0,1]],"repaints":1)"));
  EXPECT_FALSE(std::filesystem::exists(path("none.txt")));
}

}  // namespace
}  // namespace gridtune::test
