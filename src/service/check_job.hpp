// Passing or failing every level in some files and folders.
#pragma once

#include "gridtune/error.hpp"

#include "service/check_rules.hpp"
#include "service/levels.hpp"

namespace gridtune::service {

/// Of a level, or of a file or folder that could not be read.
struct Verdict {
  Subject subject;
  std::optional<Error> error{};
  std::vector<Message> notes{};
  std::vector<Failure> failures{};  ///< Without those that a baseline excuses.
  std::optional<int> known{};       ///< How many it excuses, if there is one.
};

struct CheckJob {
  std::vector<std::string> paths;
  std::size_t threads = 0;  ///< 0 for every core.
  /// Makes the baseline excuse everything that fails now. What it says of other levels stays.
  bool update_baseline = false;
};

struct CheckResult {
  std::vector<Verdict> verdicts;  ///< In the order of the paths, however many threads there are.
  /// Of the whole check: each option that matches nothing in any level. No baseline is then
  /// updated.
  std::vector<Error> errors{};
};

/// Only notes on whole folders and baselines go to the front end. Throws Error for a baseline that
/// is damaged, missing or cannot be written.
[[nodiscard]] CheckResult check(const CheckJob& job, const Preferences& preferences,
                                const FrontEnd& front);

}  // namespace gridtune::service
