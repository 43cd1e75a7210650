#include "service/stress/stress.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/core.h>

#include "service/stress/shrink.hpp"

namespace gridtune::service {
namespace {

/// The size at each percentage of the runs, if the least is 1. Nearly all mistakes show on small
/// inputs, which are quick to run and to shrink; the rest need the contest's very limit.
constexpr std::array<std::pair<int, int>, 8> growth{
    {{0, 1}, {3, 4}, {40, 7}, {75, 11}, {88, 30}, {95, 200}, {96, 1000}, {100, 1000}}};

/// Up to this size, a solution that takes too long has hung and is not just slow.
constexpr int largest_small_size = 16;

// The same mistake may have a far smaller failure that no cut leads to, so it is looked for afresh
// among tiny inputs. With fewer tries, the tests' rarest mistakes are left too large.
constexpr int most_fresh_runs = 200;
constexpr int most_fresh_failures = 5;

/// Keeps the runs of one seed apart from those of the next.
constexpr std::uint64_t runs_per_seed = 1'000'000;

int size_of_run(const Problem& problem, int run, int runs) {
  const std::int64_t percent = std::int64_t{100} * (run - 1) / std::max(1, runs - 1);
  const auto* const next = std::ranges::lower_bound(growth.begin() + 1, growth.end(), percent, {},
                                                    &std::pair<int, int>::first);
  const auto [from, size] = *(next - 1);
  const int grown =
      size + static_cast<int>((next->second - size) * (percent - from) / (next->first - from));
  return std::min(grown - 1 + least_size(problem), problem.longest_side);
}

class Stress {
 public:
  Stress(const Problem& problem, const Solver& solver, const StressOptions& options)
      : problem_(problem), solver_(solver), options_(options) {}

  StressResult run() {
    while (!result_.failure && result_.runs < options_.runs) {
      ++result_.runs;
      result_.size = size_of_run(problem_, result_.runs, options_.runs);
      options_.on_run(result_.runs, result_.size);
      const Puzzles puzzles = next_input(result_.size);
      result_.cells = count_cells(puzzles);
      result_.failure = try_input(puzzles, options_.time_limit);
    }
    if (result_.failure) minimise();
    return result_;
  }

 private:
  Puzzles next_input(int size) { return generate_input(problem_, ++seed_, size); }

  std::optional<Counterexample> try_input(const Puzzles& puzzles, Seconds time_limit) {
    const std::string input = write_input(problem_, puzzles);
    Attempt attempt = solver_(input, time_limit);
    if (attempt.status != AttemptStatus::time_out)
      result_.slowest = std::max(result_.slowest, attempt.time);
    if (attempt.status != AttemptStatus::passed) return Counterexample{puzzles, std::move(attempt)};

    const std::vector<WrongCase> wrong =
        verify_answer(read_cases(input, problem_), problem_, attempt.output);
    if (wrong.empty()) return std::nullopt;
    attempt.status = AttemptStatus::wrong_answer;
    attempt.reason = wrong.front().reason;
    return Counterexample{puzzles, std::move(attempt), wrong.front().number};
  }

  /// Waiting out each hang would take minutes, so they are first cut short, at a time far beyond
  /// any run so far. The result must then fail under the real limit too.
  void minimise() {
    const Seconds short_limit = 10 * result_.slowest + Seconds(0.25);
    const Counterexample found = *result_.failure;
    const auto timed_out = [this] {
      return result_.failure->attempt.status == AttemptStatus::time_out;
    };
    if (result_.size <= largest_small_size && short_limit < options_.time_limit) {
      shrink_failure(short_limit);
      if (!timed_out()) return repeat_failure();
      if (!is_simpler(problem_, result_.failure->puzzles, found.puzzles)) return;
      result_.failure = try_input(result_.failure->puzzles, options_.time_limit);
      if (result_.failure) return;
      result_.failure = found;
    }
    shrink_failure(options_.time_limit);
    if (!timed_out()) repeat_failure();
  }

  void repeat_failure() {
    result_.is_erratic = !try_input(result_.failure->puzzles, options_.time_limit);
  }

  void shrink_failure(Seconds time_limit) {
    const auto goes_on = [&] {
      result_.stopped_early =
          result_.stopped_early || !options_.on_shrink(count_cells(result_.failure->puzzles));
      return !result_.stopped_early;
    };
    const auto fails = [&](const Puzzles& puzzles) {
      std::optional<Counterexample> failure = try_input(puzzles, time_limit);
      if (!failure) return false;
      if (is_simpler(problem_, puzzles, result_.failure->puzzles))
        result_.failure = std::move(failure);
      return true;
    };
    shrink(problem_, result_.failure->puzzles, fails, goes_on);

    int failures = 0;
    for (int run = 1; run <= most_fresh_runs && failures < most_fresh_failures; ++run) {
      if (is_tiny(problem_, result_.failure->puzzles) || !goes_on()) return;
      const Puzzles fresh = next_input(tiny_size(problem_) + run % 3);
      if (!fails(fresh)) continue;
      ++failures;
      shrink(problem_, fresh, fails, goes_on);
    }
  }

  const Problem& problem_;
  const Solver& solver_;
  const StressOptions& options_;
  std::uint64_t seed_ = options_.seed * runs_per_seed;
  StressResult result_;
};

}  // namespace

std::string_view to_string(AttemptStatus status) {
  switch (status) {
    case AttemptStatus::passed: return "passed";
    case AttemptStatus::wrong_answer: return "wrong-answer";
    case AttemptStatus::crash: return "crash";
    case AttemptStatus::time_out: return "time-out";
    case AttemptStatus::endless_output: return "endless-output";
  }
  return "unknown";
}

StressResult stress(const Problem& problem, const Solver& solver, const StressOptions& options) {
  return Stress(problem, solver, options).run();
}

}  // namespace gridtune::service
