// Tries a solution on ever larger inputs, and shrinks the first that it fails.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "service/stress/inputs.hpp"

namespace gridtune::service {

using Seconds = std::chrono::duration<double>;

enum class AttemptStatus : std::uint8_t { passed, wrong_answer, crash, time_out, endless_output };

/// Such as `time-out`.
[[nodiscard]] std::string_view to_string(AttemptStatus status);

/// What a solution did with one input.
struct Attempt {
  /// A Solver leaves it at `passed` if the program ended well.
  AttemptStatus status = AttemptStatus::passed;
  std::string reason{};  ///< For any other status.
  std::string output{};
  std::string errors{};
  Seconds time{};
};

/// A Solver may throw this once shrinking has begun, to settle at once for the failure so far.
struct Interrupted {};

using Solver = std::function<Attempt(std::string_view input, Seconds time_limit)>;

struct StressOptions {
  /// Enough to catch each of the tests' classic mistakes many times over.
  int runs = 500;
  std::uint64_t seed = 0;
  std::optional<Seconds> time_limit{};  ///< For one run. The default suits a solution in Python.
  /// After this, shrinking settles for what it has.
  Seconds shrinking_time = Seconds::max();
  /// Told before each run, from 1.
  std::function<void(int run, int size)> on_run = [](int, int) {};
  /// Told the cells of the smallest failure so far, and how much of that time has gone, up to 1.
  std::function<void(std::int64_t cells, double fraction)> on_shrink = [](std::int64_t, double) {};
};

struct Counterexample {
  Puzzles puzzles;
  Attempt attempt;
  std::optional<int> wrong_case{};  ///< The first, if the answer is wrong.
};

struct StressResult {
  int runs = 0;            ///< Up to the first failure.
  Seconds slowest{};       ///< Of the runs that came to an end.
  int size = 0;            ///< Of the last run's input.
  std::int64_t cells = 0;  ///< The same.

  std::optional<Counterexample> failure;
  bool stopped_early = false;  ///< Shrinking ran out of time, or was interrupted.
  bool is_erratic = false;     ///< The solution passed when it was given the failure again.
};

[[nodiscard]] StressResult stress(const Problem& problem, const Solver& solver,
                                  const StressOptions& options = {});

}  // namespace gridtune::service
