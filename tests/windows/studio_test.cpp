// `gridtune studio` starts another program, which must behave as if it were the same one.
#include "windows/child.hpp"

namespace gridtune::test {
namespace {

class HandOver : public OnWindows {
 protected:
  /// The studio has the standard output open for as long as it lives.
  [[nodiscard]] bool studio_ends() const {
    return eventually([this] {
      const HANDLE alone =
          CreateFileW(path(".stdout").c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr);
      return alone != INVALID_HANDLE_VALUE && CloseHandle(alone) != 0;
    });
  }
};

TEST_F(HandOver, ArgumentsArriveWholeAndKillingTheProgramEndsTheStudio) {
  put("Mes niveaux é/a.txt", hook);
  Child child = start(R"(studio "Mes niveaux é\지도 1.txt" --no-browser)");
  EXPECT_TRUE(prints(".stderr", "there is no Mes niveaux é/지도 1.txt yet")) << get(".stderr");
  EXPECT_TRUE(prints(".stdout", "http://127.0.0.1:"));
  EXPECT_TRUE(child.is_running());
  child.kill();
  EXPECT_TRUE(studio_ends());
}

TEST_F(HandOver, TheStudiosFailureIsThePrograms) {
  put("a.txt", hook);
  const Outcome outcome = run(R"(studio a.txt --no-browser --config "no \"such\" one\\")");
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.err, StartsWith(R"(no "such" one/: )"));
}

TEST_F(HandOver, CtrlCEndsBoth) {
  const Screen screen;
  Child child = start("studio --no-browser", screen);
  ASSERT_TRUE(screen.shows("until Ctrl-C"));
  Screen::press_ctrl_c();
  // The program ends only once the studio has.
  EXPECT_NE(child.wait(), STILL_ACTIVE);
}

}  // namespace
}  // namespace gridtune::test
