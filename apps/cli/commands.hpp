// What each command takes, once the command line is parsed.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/config.hpp"

namespace gridtune::app {

enum class Exit : std::uint8_t { yes = 0, no = 1, bad_input = 2, not_found = 3 };

/// The exit code for two outcomes together: 2 outranks 1, and 1 outranks 3.
constexpr Exit worse(Exit a, Exit b) {
  for (const Exit exit : {Exit::bad_input, Exit::no, Exit::not_found}) {
    if (a == exit || b == exit) return exit;
  }
  return Exit::yes;
}

/// What all commands share.
struct Input {
  std::vector<std::string> files;
  Preferences preferences;
  bool json = false;
  std::optional<std::string> image;
};

struct TuneArguments {
  std::optional<double> time_limit;  ///< In seconds.
  std::optional<std::string> output;
  bool in_place = false;
};

struct JudgeArguments {
  std::string problem;
  std::optional<std::string> answer;
  std::optional<Strategy> strategy;
};

Exit run_inspect(const Input& input, bool with_what_if);
Exit run_tune(const Input& input, const TuneArguments& arguments);
Exit run_escape(const Input& input, bool with_cells);
/// With 0 threads, uses every core.
Exit run_check(const Input& input, int threads);
Exit run_convert(const Input& input, const std::string& output);
Exit run_checkerboard(const Input& input, const std::optional<std::string>& output);
/// Hands the process over to the studio, with the arguments after the command.
Exit run_studio(std::span<const char* const> command_line);
Exit run_judge(const Input& input, const JudgeArguments& arguments);

}  // namespace gridtune::app
