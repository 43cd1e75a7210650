// The loop and the shrinking, on solutions that are functions and only claim to take time.
#include "service/stress/stress.hpp"

#include <algorithm>

#include "service/stress/shrink.hpp"
#include "stress/statements.hpp"

namespace gridtune::test {
namespace {

using service::Attempt;
using service::AttemptStatus;
using service::Puzzles;
using service::Seconds;
using service::StressResult;

const service::Problem& lone_fire = service::problem_named("fire");

/// Right, after as long as `duration` says of the map.
service::Solver fire_solver(const std::function<Seconds(const Rows&)>& duration) {
  return [=](std::string_view input, Seconds limit) {
    const std::vector<StatedCase> cases = read_as_stated("fire", std::string(input));
    const Seconds time = duration(cases[0].rows);
    if (time > limit) return Attempt{.status = AttemptStatus::time_out, .time = limit};
    return Attempt{.output = naive_answer("fire", cases), .time = time};
  };
}

TEST(Shrinking, TriesOnlyValidInputsAndKeepsTheSimplestThatFailed) {
  for (const service::Problem& problem : service::problems) {
    for_all(8, 5, [&](Dice& dice, int size) {
      Puzzles last = generate_input(problem, dice.roll(0, 1 << 30), size + 3);
      const auto fails = [&](const Puzzles& puzzles) {
        read_as_stated(problem.name, write_input(problem, puzzles));
        EXPECT_TRUE(is_simpler(problem, puzzles, last));
        if (!dice.chance(5)) return false;
        last = puzzles;
        return true;
      };
      int steps = 0;
      const Puzzles shrunk = shrink(problem, last, fails, [&] { return ++steps < 200; });
      EXPECT_EQ(write_input(problem, shrunk), write_input(problem, last));
    });
  }
}

TEST(Shrinking, LeavesTheLeastInputOfASolutionThatAlwaysFails) {
  for (const service::Problem& problem : service::problems) {
    const Puzzles shrunk = shrink(
        problem, generate_input(problem, 1, 30), [](const Puzzles&) { return true; },
        [] { return true; });
    ASSERT_EQ(shrunk.size(), 1);
    EXPECT_EQ(service::count_cells(shrunk), border_of(problem) == 0 ? 1 : 12);
    EXPECT_LE(shrunk[0].target, 1);
  }
}

TEST(Shrinking, FindsTheVerySizeThatAnArrayIsTooSmallFor) {
  Dice dice(1);
  const Rows rows = scenes::scatter(scenes::noise(150, 120, 30, dice), "S***", dice);
  const auto overflows = [](const Puzzles& puzzles) { return puzzles[0].rows[0].size() > 100; };
  const Puzzles shrunk = shrink(lone_fire, {{rows}}, overflows, [] { return true; });
  EXPECT_EQ(service::count_cells(shrunk), 101);
  EXPECT_THAT(naive::find(shrunk[0].rows, "#*"), IsEmpty());
}

TEST(Stressing, InputsStartTinyAndGrowToTheLimit) {
  const service::Problem& problem = service::problem_named("checkerboard");
  const auto solver = [](std::string_view input, Seconds) {
    return Attempt{
        .output = naive_answer("checkerboard", read_as_stated("checkerboard", std::string(input)))};
  };
  for (const int runs : {2, 25}) {
    std::vector<int> sizes;
    const auto record = [&](int /*run*/, int size) { sizes.push_back(size); };
    EXPECT_FALSE(stress(problem, solver, {.runs = runs, .on_run = record}).failure);
    EXPECT_EQ(std::ssize(sizes), runs);
    EXPECT_TRUE(std::ranges::is_sorted(sizes));
    EXPECT_EQ(sizes.front(), 1);
    EXPECT_EQ(sizes.back(), 50);
  }
}

TEST(Stressing, OnlyLargeMapsGetMoreTimeAndOnlyByDefault) {
  const service::Problem& problem = service::problem_named("map-reduce");
  const auto limits = [&](std::optional<Seconds> time_limit) {
    std::vector<double> seen;
    const auto solver = [&](std::string_view input, Seconds limit) {
      seen.push_back(limit.count());
      Attempt attempt;
      for (const service::Case& each : read_cases(input, problem)) attempt.output += each.solve();
      return attempt;
    };
    EXPECT_FALSE(stress(problem, solver, {.runs = 2, .time_limit = time_limit}).failure);
    return seen;
  };
  EXPECT_THAT(limits(std::nullopt), ElementsAre(10, 60));
  EXPECT_THAT(limits(Seconds(2)), ElementsAre(2, 2));
}

TEST(Stressing, AHangIsWaitedOutOnlyToFindAndToConfirmIt) {
  const auto solver = fire_solver(
      [](const Rows& rows) { return Seconds(naive::find(rows, "*").size() >= 4 ? 1e9 : 0.01); });
  int waits = 0;
  const StressResult result = stress(lone_fire, [&](std::string_view input, Seconds limit) {
    Attempt attempt = solver(input, limit);
    waits += attempt.time > Seconds(1) ? 1 : 0;
    return attempt;
  });
  EXPECT_EQ(result.failure.value().attempt.status, AttemptStatus::time_out);
  EXPECT_LT(service::count_cells(result.failure->puzzles), result.cells);
  EXPECT_EQ(naive::find(result.failure->puzzles[0].rows, "*").size(), 4);
  EXPECT_EQ(waits, 2);
}

TEST(Stressing, WhatIsOnlySlowIsNotTakenForAHang) {
  // Nothing before the first failure is slow, so that shrinking starts with a short limit.
  bool has_failed = false;
  const auto solver = fire_solver([&](const Rows& rows) {
    const bool hangs = naive::find(rows, "*").size() >= 4;
    has_failed = has_failed || hangs;
    return Seconds(hangs ? 1e9 : has_failed ? 5 : 0.01);
  });
  const StressResult result = stress(lone_fire, solver);
  EXPECT_EQ(naive::find(result.failure.value().puzzles[0].rows, "*").size(), 4);
}

TEST(Stressing, KeepsTheFailureIfTimeRunsOutAndSaysIfItDoesNotRecur) {
  int runs = 0;
  const auto right = fire_solver([](const Rows&) { return Seconds(0); });
  const auto once_wrong = [&](std::string_view input, Seconds limit) {
    return ++runs == 20 ? Attempt{.output = "0\n"} : right(input, limit);
  };
  const StressResult result = stress(lone_fire, once_wrong, {.shrinking_time = Seconds(1e-30)});
  EXPECT_EQ(result.runs, 20);
  EXPECT_EQ(result.failure.value().attempt.output, "0\n");
  EXPECT_TRUE(result.stopped_early);
  EXPECT_TRUE(result.is_erratic);
}

TEST(Stressing, AnInterruptionLeavesOnlyAFailureUnderTheRealLimit) {
  const auto solver = fire_solver(
      [](const Rows& rows) { return Seconds(naive::find(rows, "*").size() >= 4 ? 1e9 : 0.01); });
  int hangs = 0;
  const StressResult result = stress(lone_fire, [&](std::string_view input, Seconds limit) {
    if (hangs == 2) throw service::Interrupted();
    Attempt attempt = solver(input, limit);
    hangs += attempt.status == AttemptStatus::time_out ? 1 : 0;
    return attempt;
  });
  EXPECT_TRUE(result.stopped_early);
  EXPECT_EQ(result.failure.value().attempt.time, Seconds(10));
}

}  // namespace
}  // namespace gridtune::test
