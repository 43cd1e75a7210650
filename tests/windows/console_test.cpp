// The standard streams and the console on Windows.
#include "windows/child.hpp"

namespace gridtune::test {
namespace {

using Console = OnWindows;

TEST_F(Console, StreamsPassEveryByteAsItIs) {
  // A PNG begins with each of the bytes that text mode changes: CR, LF and Ctrl-Z.
  ASSERT_EQ(run("convert - a.png", hook).exit, 0);
  ASSERT_EQ(run("tune a.png --length 2 -o b.png").exit, 0);
  EXPECT_EQ(run("tune - --length 2 -o -", get("a.png")).out, get("b.png"));

  const auto before = as_people_save(hook);
  const auto after = as_people_save(hook_cut);
  for (std::size_t i = 0; i < before.size(); ++i) {
    const Outcome outcome = run("tune - --length 2 -o -", before[i].second);
    EXPECT_EQ(outcome.out, after[i].second) << before[i].first;
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("\n"), Not(HasSubstr("\r"))));
  }
}

TEST_F(Console, NulTakesAnyOutput) {
  EXPECT_EQ(run("tune - --length 2 --alternatives 2 -o NUL", hook).exit, 0);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(path("")), {}), 3);
}

TEST_F(Console, ShowsColourAndEveryScriptAndIsLeftAsItWas) {
  put("é-лес.txt", hook);
  const Screen screen;
  const DWORD mode = screen.mode();
  EXPECT_EQ(start("inspect é-лес.txt", screen).wait(), 0);
  EXPECT_THAT(screen.text(), testing::AllOf(StartsWith("é-лес.txt: 5x5"), HasSubstr("[38;2;")));
  EXPECT_EQ(screen.mode(), mode);
  EXPECT_THAT(run("inspect é-лес.txt").out, Not(HasSubstr("\x1B")));
}

TEST_F(Console, GetsNoColourWhereTheUserWantsNone) {
  put("a.txt", hook);
  const Screen screen;
  SetEnvironmentVariableW(L"NO_COLOR", L"1");
  start("inspect a.txt", screen).wait();
  SetEnvironmentVariableW(L"NO_COLOR", nullptr);
  EXPECT_THAT(screen.text(), testing::AllOf(HasSubstr("route: 6"), Not(HasSubstr("[38;"))));
}

TEST_F(Console, CtrlCEndsTheSearchWithItsBestAnswer) {
  Rows rows = scenes::open_floor(40, 40);
  rows[20][5] = 'S';
  rows[20][35] = 'F';
  put("room.txt", scenes::join(rows));
  const Screen screen;
  Child child = start("tune room.txt --length 60 --effort 1e9 -o out.txt", screen);
  ASSERT_TRUE(screen.shows("best so far"));
  Screen::press_ctrl_c();
  EXPECT_EQ(child.wait(), 0);
  EXPECT_THAT(run("inspect out.txt").out, HasSubstr("route: 60 moves"));
}

#ifndef GRIDTUNE_GIF
TEST_F(Console, AGifIsRefusedBeforeAnythingIsWritten) {
  const Outcome outcome = run("tune - --length 2 -o a.txt --image a.gif", hook);
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_THAT(outcome.err, StartsWith("a.gif: this build of gridtune cannot write GIF"));
  EXPECT_FALSE(std::filesystem::exists(path("a.txt")));
}
#endif

}  // namespace
}  // namespace gridtune::test
