#include "service/stress/stress.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "service/stress/shrink.hpp"

namespace gridtune::service {
namespace {

/// The size at each percentage of the runs, if the least is 1. Nearly all mistakes show on small
/// inputs, which are quick to run and to shrink; the rest need the contest's very limit.
constexpr std::array<std::pair<int, int>, 8> growth{
    {{0, 1}, {3, 4}, {40, 7}, {75, 11}, {88, 30}, {95, 200}, {96, 1000}, {100, 1000}}};

/// Up to this size, a solution that takes too long has hung and is not just slow.
constexpr int largest_small_size = 16;

// A right solution in Python takes about 5 seconds on the largest Fire input, and over 10 on the
// largest of Map Reduce. The lower limit serves where it can, since a hang is waited out twice.
constexpr Seconds usual_time_limit{10};
constexpr Seconds large_map_time_limit{60};

// The same mistake may have a far smaller failure that no cut leads to, so it is looked for afresh
// among tiny inputs. Each failure costs a whole shrinking, so only a few are followed.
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
      result_.failure = try_input(puzzles, real_limit());
    }
    if (result_.failure) minimise();
    return result_;
  }

 private:
  [[nodiscard]] Seconds real_limit() const {
    const bool is_large_map =
        problem_.kind == Problem::Kind::map_reduce && result_.size > largest_small_size;
    return options_.time_limit.value_or(is_large_map ? large_map_time_limit : usual_time_limit);
  }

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

  /// Keeps the failure if it is the simplest so far, and would be one under the real limit too.
  bool fails(const Puzzles& puzzles, Seconds time_limit) {
    std::optional<Counterexample> failure = try_input(puzzles, time_limit);
    if (!failure) return false;
    const bool is_sure =
        failure->attempt.status != AttemptStatus::time_out || time_limit == real_limit();
    if (is_sure && is_simpler(problem_, puzzles, result_.failure->puzzles))
      result_.failure = std::move(failure);
    return true;
  }

  /// Waiting out each hang would take minutes, so they are first cut short, at a time far beyond
  /// any run so far. If what that leads to was only slow, the work is done again in full.
  void minimise() try {
    options_.on_shrink(result_.cells, 0);
    const Seconds limit = real_limit();
    const Seconds short_limit = std::min(limit, 10 * result_.slowest + Seconds(0.25));
    const Puzzles simplest =
        shrink_failure(result_.size <= largest_small_size ? short_limit : limit);
    if (is_simpler(problem_, simplest, result_.failure->puzzles) && !fails(simplest, limit))
      shrink_failure(limit);
    if (result_.failure->attempt.status != AttemptStatus::time_out)
      result_.is_erratic = !try_input(result_.failure->puzzles, limit);
  } catch (const Interrupted&) {
    result_.stopped_early = true;
  }

  /// Returns the simplest input that it saw fail under this limit.
  Puzzles shrink_failure(Seconds time_limit) {
    const auto began = std::chrono::steady_clock::now();
    const auto goes_on = [&] {
      const double fraction = (std::chrono::steady_clock::now() - began) / options_.shrinking_time;
      options_.on_shrink(count_cells(result_.failure->puzzles), std::min(1.0, fraction));
      result_.stopped_early = fraction >= 1;
      return !result_.stopped_early;
    };
    const auto fails_in_time = [&](const Puzzles& puzzles) { return fails(puzzles, time_limit); };
    Puzzles simplest = shrink(problem_, result_.failure->puzzles, fails_in_time, goes_on);

    int failures = 0;
    for (int run = 1; run <= most_fresh_runs && failures < most_fresh_failures; ++run) {
      if (is_tiny(problem_, simplest) || !goes_on()) break;
      Puzzles fresh = next_input(tiny_size(problem_) + run % 3);
      if (!fails_in_time(fresh)) continue;
      ++failures;
      fresh = shrink(problem_, std::move(fresh), fails_in_time, goes_on);
      if (is_simpler(problem_, fresh, simplest)) simplest = std::move(fresh);
    }
    return simplest;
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
