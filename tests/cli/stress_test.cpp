// How `stress` runs a program, and what it says. tests/windows has the same for Windows.
#include <unistd.h>

#include "support/program.hpp"

namespace gridtune::test {
namespace {

class StressCommand : public Program {
 protected:
  void SetUp() override {
    Program::SetUp();
    SKIP_ON_WINDOWS("the solutions are POSIX programs");
  }

  Outcome stress_script(const std::string& script, const std::string& options = "") {
    put("solution", script);
    return run("stress fire " + options + " -- sh solution");
  }

  /// Each of these adds its number to `pids`: a plain child, one in a process group of its own, and
  /// one in a session of its own whose parent is gone.
  static constexpr const char* start_sleepers =
      "sleep 600 & echo $! >>pids\n"
      "timeout 600 sleep 600 & echo $! >>pids\n"
      "(setsid sleep 600 & echo $! >>pids)\n"
      "echo $$ >>pids\n";
  static constexpr const char* list_sleepers =
      "for pid in $(cat pids); do kill -0 $pid 2>/dev/null && echo $pid; done";

  void expect_no_sleepers() {
    EXPECT_THAT(get("pids"), Not(IsEmpty()));
    EXPECT_EQ(shell(list_sleepers).out, "");
    put("pids", "");
  }
};

TEST_F(StressCommand, PassesARightSolutionOfEachProblem) {
  for (const std::string problem :
       {"map-reduce", "map-reduce-large", "fire", "fire-uva", "fire-bapc", "checkerboard"}) {
    const Outcome outcome = run(
        "stress " + problem + " --runs 3 --time-limit 600 -o failing -- gridtune judge " + problem);
    EXPECT_EQ(outcome.exit, 0) << outcome.err;
    EXPECT_THAT(outcome.out, StartsWith("passed: 3 runs up to size "));
  }
  EXPECT_FALSE(std::filesystem::exists(path("failing")));
}

TEST_F(StressCommand, ShowsTheInputBothAnswersTheDifferenceAndTheRoute) {
  const Outcome outcome =
      stress_script(R"(printf '0\r\n\033[2J\n'; echo thinking >&2)", "-o failing");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_EQ(outcome.out,
            "wrong answer in run 1, on 1 cell\n\n"
            "input:\n1 1\nJ\n\n"
            "right answer:\n1\n\n"
            "your answer:\n0\n\\x1B[2J\n\n"
            "your standard error:\nthinking\n\n"
            "first difference: expected '1', found '0'\n\n"
            "the start is on the edge, and stepping off takes 1 minute:\nJ\n");
  EXPECT_EQ(get("failing"), "1 1\nJ\n");
  EXPECT_EQ(stress_script("echo 0", "-o -").out, "1 1\nJ\n");
  EXPECT_THAT(stress_script("echo 0", "--json").out,
              StartsWith(R"({"status":"wrong-answer","runs":1,)"));
}

TEST_F(StressCommand, SaysHowToGetAnInputThatIsTooWideToShow) {
  put("solution", "cat >in; read rows columns <in; [ $columns -le 200 ] && gridtune judge fire in");
  const Outcome outcome = run("stress fire --runs 4 --time-limit 600 -- sh solution");
  EXPECT_THAT(outcome.out, HasSubstr("input:\n1 201\n"));
  EXPECT_THAT(outcome.err, HasSubstr("-o FILE writes the whole input"));
}

TEST_F(StressCommand, TheSeedChoosesTheInputs) {
  const auto inputs = [&](const std::string& seed) {
    put("seen", "");
    stress_script("tee -a seen | gridtune judge fire", "--runs 2 --time-limit 600 --seed " + seed);
    return get("seen");
  };
  const std::string first = inputs("1");
  EXPECT_TRUE(inputs("1") == first);
  EXPECT_FALSE(inputs("2") == first);
}

TEST_F(StressCommand, ACrashAHangOrEndlessOutputFailsEvenAfterTheRightAnswer) {
  const auto expect = [&](const std::string& script, const std::string& options,
                          const std::string& line) {
    const Outcome outcome = stress_script("echo 1; " + script, options);
    EXPECT_EQ(outcome.exit, 1) << script;
    EXPECT_THAT(outcome.out, HasSubstr("\n" + line));
    EXPECT_LT(outcome.out.size(), 20'000);
  };
  expect("exit 3", "", "crash: it ended with exit code 3\n");
  expect("kill -SEGV $$", "", "crash: it ended with signal 11 (Segmentation fault)\n");
  expect("sleep 600", "--time-limit 0.2", "time-out: it was still running after 0.2 s\n");
  expect("exec >&- 2>&-; kill -STOP $$", "--time-limit 0.2", "time-out: ");
  expect("yes", "--time-limit 600", "endless output: it printed far more than any answer holds\n");
  expect("yes >&2", "--time-limit 600",
         "endless output: it printed over 64 MiB on standard error\n");
}

TEST_F(StressCommand, EndsASolutionThatTakesAllTheMemory) {
  if (sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE) < 8LL << 30) GTEST_SKIP() << "needs 8 GiB";
  put("solution.py",
      "import time\nqueue = [b'x' * 2**24 + bytes(i) for i in range(160)]\ntime.sleep(20)\n");
  EXPECT_THAT(run("stress fire --time-limit 600 -- python3 solution.py").out,
              HasSubstr("crash: it ended with more than 2 GiB of memory\n"));
}

TEST_F(StressCommand, LeavesNoChildRunning) {
  EXPECT_EQ(stress_script(start_sleepers + std::string("echo 1"), "--runs 1").exit, 0);
  expect_no_sleepers();
  EXPECT_EQ(stress_script(start_sleepers + std::string("yes"), "--time-limit 600").exit, 1);
  expect_no_sleepers();
}

TEST_F(StressCommand, LeavesNoChildRunningWhenItIsKilled) {
  put("solution", start_sleepers + std::string("touch started; wait"));
  for (const std::string signal : {"TERM", "KILL"}) {
    shell(
        "rm -f started; gridtune stress fire --time-limit 600 -- sh solution &\n"
        "for try in $(seq 3000); do [ -e started ] && break; sleep 0.01; done; kill -" +
        signal +
        " $!\n"
        "for try in $(seq 3000); do [ \"$(" +
        list_sleepers + ")\" ] || break; sleep 0.01; done");
    expect_no_sleepers();
  }
}

TEST_F(StressCommand, CtrlCWhileShrinkingShowsTheFailureSoFar) {
  // The run after the first failure is the first of the shrinking.
  put("solution",
      "[ -e failed ] && ! [ -e told ] && touch told && kill -INT $(cat pid) && sleep 600\n"
      "answer=$(gridtune judge fire); [ $answer = IMPOSSIBLE ] && touch failed || echo $answer");
  const Outcome outcome = shell("sh -c 'echo $$ >pid; exec gridtune stress fire -- sh solution'");
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_THAT(outcome.out, HasSubstr("right answer:\nIMPOSSIBLE\n"));
  EXPECT_THAT(outcome.err, HasSubstr("shrinking was stopped early"));
}

TEST_F(StressCommand, GivesTheWordsAsTheyAreAndTheInputAsAFile) {
  put("solution", R"(printf '<%s>' "$@" >words; [ -f /dev/stdin ] && echo 1)");
  EXPECT_EQ(run("stress fire --runs 1 -- sh solution '$HOME; *' '' '[a,b]' --runs -- ++").exit, 0);
  EXPECT_EQ(get("words"), "<$HOME; *><><[a,b]><--runs><--><++>");
}

TEST_F(StressCommand, SaysWhyItCannotStart) {
  put("solution", "echo 1\n");
  expect_refusal(run("stress fire -- ./none"),
                 "cannot start './none': No such file or directory\n");
  expect_refusal(run("stress fire -- solution"), "for the file in this folder, write ./solution");
  expect_refusal(run("stress fire -- ./solution"),
                 "Permission denied; compile a source file first");
  expect_refusal(shell("chmod +x solution; gridtune stress fire -- ./solution"),
                 "Exec format error");
  expect_refusal(run("stress fire -- 'sh solution'"), "there is no shell");
  expect_refusal(run("stress fire"), "name the solution after --");
  expect_refusal(run("stress fire ./solution"), "the solution's command goes after --");
  expect_refusal(run("stress fire -o solution -- sh ./solution"),
                 "would replace a file of the solution");
  expect_refusal(run("stress fire --runs 0 -- true"), "--runs: '0' is not a whole number from 1");
  expect_refusal(run("stress fire --time-limit nan -- true"), "'nan' is not a positive number");
  EXPECT_EQ(get("solution"), "echo 1\n");
}

}  // namespace
}  // namespace gridtune::test
