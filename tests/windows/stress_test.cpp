// How `stress` runs a program on Windows.
#include "windows/child.hpp"

namespace gridtune::test {
namespace {

class StressOnWindows : public OnWindows {
 protected:
  static std::string stress(const std::string& options, const std::string& what) {
    const auto program = std::filesystem::absolute(GRIDTUNE_PROGRAM_DIR "/misbehave");
    return "stress fire " + options + " -- \"" + to_name(program) + "\" " + what;
  }

  [[nodiscard]] bool holder_ends() const {
    return eventually([this] { return DeleteFileW(path("held").c_str()) != 0; });
  }
};

TEST_F(StressOnWindows, PassesARightSolutionInAFolderOfAnyName) {
  put("Mes solutions é/a.txt", "");
  std::filesystem::copy_file(GRIDTUNE_PROGRAM_DIR "/gridtune.exe",
                             path("Mes solutions é/지도.exe"));
  const Outcome outcome = run(
      R"(stress fire-uva --runs 5 --time-limit 600 -- "./Mes solutions é/지도" judge fire-uva)");
  EXPECT_EQ(outcome.exit, 0) << outcome.err;
  EXPECT_THAT(outcome.out, StartsWith("passed: 5 runs up to size 1000"));
}

TEST_F(StressOnWindows, EachKindOfFailureIsNamed) {
  const auto expect = [&](const std::string& options, const std::string& what,
                          const std::string& line) {
    const Outcome outcome = run(stress(options, what));
    EXPECT_EQ(outcome.exit, 1) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("\n" + line));
  };
  expect("-o failing", R"(echo "a \"b\\" "" *)", "<a \"b\\><><*>\n");
  EXPECT_EQ(get("failing"), "1 1\nJ\n");
  expect("", "fail", "crash: it ended with exit code 3\n");
  expect("", "crash", "crash: it ended with access violation\n");
  expect("--time-limit 600", "flood", "endless output: ");
  expect("--time-limit 0.5", "hold", "time-out: ");

  const Outcome missing = run("stress fire -- none");
  EXPECT_EQ(missing.exit, 2);
  EXPECT_THAT(missing.err, HasSubstr("cannot start 'none': No such file or directory"));
}

TEST_F(StressOnWindows, LeavesNoChildRunningEvenWhenItIsKilled) {
  EXPECT_EQ(run(stress("--runs 1 --time-limit 600", "spawn")).exit, 0);
  EXPECT_TRUE(holder_ends());
  Child child = start(stress("--time-limit 600", "spawn-and-hang"));
  ASSERT_TRUE(eventually([this] { return std::filesystem::exists(path("held")); }));
  child.kill();
  EXPECT_TRUE(holder_ends());
}

}  // namespace
}  // namespace gridtune::test
