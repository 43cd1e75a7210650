// Nothing that a user has made is replaced without being asked for.
#include <filesystem>

#include "support/program.hpp"

namespace gridtune::test {
namespace {

class LostWork : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    std::filesystem::copy(GRIDTUNE_SOURCE_DIR "/examples/keep", path("keep"));
  }

  /// Runs `change` after the program has read its level and before it writes. It reads its settings
  /// in between, so giving them through a pipe holds it there.
  Outcome run_during(const std::string& arguments, const std::string& change) {
    return shell("rm -f pause; mkfifo pause; gridtune " + arguments +
                 " --config pause & exec 3>pause; (" + change +
                 ") >/dev/null 2>&1 3>&-; exec 3>&-; wait $!");
  }
};

TEST_F(LostWork, AChangeToTheLevelDuringARunIsNotOverwritten) {
  SKIP_ON_WINDOWS("Wine takes the pipe that holds a run for a file");
  for (const std::string output : {"--in-place", "-o ./a.txt"}) {
    put("a.txt", hook);
    expect_refusal(
        run_during("tune a.txt --length 2 " + output, "sed -i '4s/.*/#._.#/' a.txt"),
        "a.txt: the file has changed on disk since the level was read, so nothing is written");
    EXPECT_EQ(get("a.txt"), replace_all(hook, "#...#", "#._.#"));
  }
  put("a.txt", hook);
  expect_refusal(run_during("tune - --length 2 -o a.txt <a.txt", "echo >>a.txt"),
                 "has changed on disk");
  EXPECT_EQ(get("a.txt"), hook + "\n");
  EXPECT_EQ(shell("flock a.txt gridtune tune - --length 2 -o a.txt <a.txt").exit, 0);
  EXPECT_EQ(get("a.txt"), hook_cut + "\n");

  const std::string map = get("keep/keep.tmx");
  expect_refusal(run_during("tune keep/keep.tmx --length 30 --in-place", "echo >>keep/tiles.tsx"),
                 "keep/tiles.tsx: the file has changed on disk");
  EXPECT_EQ(get("keep/keep.tmx"), map);
}

TEST_F(LostWork, AFileThatWasRenamedDoesNotComeBack) {
  SKIP_ON_WINDOWS("Wine takes the pipe that holds a run for a file");
  put("a.txt", hook);
  expect_refusal(run_during("tune a.txt --length 2 --in-place", "mv a.txt b.txt"),
                 "a.txt: the file has been moved or deleted");
  EXPECT_FALSE(std::filesystem::exists(path("a.txt")));
  EXPECT_EQ(get("b.txt"), hook);
}

TEST_F(LostWork, RunsOnTwoLevelsOfOneProjectKeepBothEdits) {
  SKIP_ON_WINDOWS("Wine takes the pipe that holds a run for a file");
  const std::string cellar =
      "tune keep/cellars.ldtk --level Cellar --length 25 --effort 0.05 --in-place";
  const std::string cistern =
      "tune keep/cellars.ldtk --level Cistern --length 27 --effort 0.05 --in-place";
  const std::string before = get("keep/cellars.ldtk");
  ASSERT_EQ(
      shell("gridtune " + cistern + " --no-config && gridtune " + cellar + " --no-config").exit, 0);
  const std::string in_turn = get("keep/cellars.ldtk");

  put("keep/cellars.ldtk", before);
  const Outcome outcome = run_during(cellar, "gridtune " + cistern + " --no-config");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_THAT(outcome.err, HasSubstr("to other levels are kept"));
  EXPECT_EQ(get("keep/cellars.ldtk"), in_turn);

  put("keep/cellars.ldtk", before);
  expect_refusal(run_during(cellar, "gridtune " + cellar + " --no-config"), "has changed on disk");
}

TEST_F(LostWork, ManyRunsAtOnceOnOneFileAllLand) {
  std::string before = "8\n";
  for (int number = 1; number <= 8; ++number) before += "5 5\n" + hook;
  put("cases.in", before);
  shell(
      "for n in 1 2 3 4 5 6 7 8; do gridtune tune cases.in --level $n --length 2 --in-place & "
      "done; wait");
  EXPECT_EQ(get("cases.in"), replace_all(before, hook, hook_cut));
}

TEST_F(LostWork, NoOutputReplacesAnInputOrAnotherOutputByAnyName) {
  put("v-2.txt", hook);
  ASSERT_EQ(shell("gridtune convert v-2.txt m.png && ln v-2.txt hard-3.txt && ln -s new.png "
                  "soft.png && ln -s . here")
                .exit,
            0);
  const std::string listing = "ls -R; cat v-2.txt m.png keep/* | cksum";
  const std::string before = shell(listing).out;
  const auto expect = [&](const std::string& arguments, const std::string& message) {
    expect_refusal(run(arguments), message);
    EXPECT_EQ(shell(listing).out, before) << arguments;
  };
  // The target is impossible, so these show that the check comes before the search.
  expect("tune v-2.txt --length 3 -o v.txt --alternatives 3",
         "v-2.txt: alternative 2 would replace the level itself");
  expect("tune v-2.txt --length 3 -o hard.txt --alternatives 3",
         "hard-3.txt: alternative 3 would replace");
  expect("tune m.png --length 3 -o new.png --image ./new.png",
         "the tuned level and the picture would be the same file");
  expect("tune m.png --length 3 -o n.png --alternatives 2 --image n-2.png",
         "alternative 2 and the picture");
  expect("tune m.png --length 3 --in-place --image here/m.png",
         "the picture would replace the level itself");
  expect("tune keep/keep.tmx --length 3 -o keep/tiles.tsx", "a file that the level is read from");
  expect("tune keep/keep.tmx --length 3 -o keep/gridtune.toml",
         "a file that the level is read from");
  expect("escape m.png --image here/m.png", "would replace the level itself");
  // Wine hides where a link leads, and which file a POSIX shell has opened.
  if (runs_windows_programs()) return;
  expect("tune - --length 3 -o v.txt --alternatives 2 <v-2.txt", "alternative 2 would replace");
  expect("tune m.png --length 3 -o here/new.png --image soft.png", "would be the same file");
  expect("convert - here/m.png <m.png", "onto itself");
  expect("checkerboard v-2.txt -o new.png --image soft.png", "would be the same file");
}

TEST_F(LostWork, SplittingHardLinksIsNoted) {
  put("a.txt", hook);
  const Outcome outcome = shell("ln a.txt b.txt && gridtune tune a.txt --length 2 --in-place");
  EXPECT_THAT(outcome.err, HasSubstr("the old contents stay under its 1 other hard link"));
  EXPECT_EQ(get("a.txt"), hook_cut);
  EXPECT_EQ(get("b.txt"), hook);

  EXPECT_EQ(shell("ln b.txt c.txt && gridtune tune b.txt --length 2 -o c.txt").exit, 0);
  EXPECT_EQ(get("b.txt") + get("c.txt"), hook + hook_cut);
}

TEST_F(LostWork, BeingAskedToEndDuringAWriteLeavesNoTemporaryFile) {
  SKIP_ON_WINDOWS("SIGTERM is of POSIX");
  // Long enough to write that the shell sees the temporary file, nearly every time.
  const std::string padding(1 << 23, ' ');
  int signalled = 0;
  for (int attempt = 0; attempt < 20 && signalled < 2; ++attempt) {
    put("one/a.txt", hook + padding);
    const Outcome outcome = shell(
        "cd one; gridtune tune a.txt --length 2 --in-place & while kill -0 $! 2>/dev/null; do "
        "set -- .gridtune-*; [ -e \"$1\" ] && kill -TERM $! && break; done; wait $!");
    signalled += outcome.exit == 0 ? 0 : 1;
    EXPECT_EQ(shell("ls -A one").out, "a.txt\n");
    EXPECT_TRUE(get("one/a.txt") == hook_cut + padding);
  }
  EXPECT_GT(signalled, 0);
}

TEST_F(LostWork, TooMuchStandardInputIsRefusedAsThatEvenIfMemoryRunsOutFirst) {
  SKIP_ON_WINDOWS("Wine cannot start under a limit on address space");
#ifdef GRIDTUNE_SANITIZED
  GTEST_SKIP() << "the sanitizer cannot start under a limit on address space";
#endif
  for (const std::string command : {"inspect -", "judge fire"}) {
    expect_refusal(
        shell("head -c 1100000000 /dev/zero | (ulimit -v 200000; gridtune " + command + ")"),
        "<stdin>: the file is past the limit of 1 GiB");
  }
}

TEST_F(LostWork, ALongPipeIsReadWhole) {
  put("long.txt", std::string(3 << 20, '\n') + hook);
  EXPECT_TRUE(shell("cat long.txt | gridtune tune - --length 2 -o -").out ==
              std::string(3 << 20, '\n') + hook_cut);
}

}  // namespace
}  // namespace gridtune::test
