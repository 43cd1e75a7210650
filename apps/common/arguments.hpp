// The command line, parsed. Both programs share it, so that the slow CLI11 is compiled once.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "service/settings_finder.hpp"
#include "service/stress/stress.hpp"

namespace gridtune::app {

/// What all commands share.
struct Input {
  std::vector<std::string> files;
  service::Preferences preferences;
  std::optional<std::string> output;
  std::optional<std::string> image;
  bool in_place = false;
  bool art = false;
  bool json = false;
  bool quiet = false;
};

struct InspectCommand {
  bool what_if = false;
  bool longest = false;
  bool route = false;
  bool cells = false;
};
struct CheckCommand {
  int threads = 0;  ///< 0 for every core.
  bool update_baseline = false;
  std::string format = "text";
};
struct EditCommand {
  std::vector<std::string> to_wall;
  std::vector<std::string> to_floor;
};
struct TuneCommand {
  std::optional<double> time_limit;  ///< In seconds.
};
struct EscapeCommand {
  bool cells = false;
};
struct CheckerboardCommand {};
struct ConvertCommand {};
struct JudgeCommand {
  std::string problem;
  std::optional<std::string> answer;
  std::optional<std::string> extract;
  std::optional<Strategy> strategy;
  bool generate = false;
  std::uint64_t seed = 0;
  int size = 10;  ///< Large enough for most mistakes, and small enough to read.
};
struct StressCommand {
  std::string problem;
  service::StressOptions options;
  std::vector<std::string> words;  ///< The solution, and its arguments.
};
struct StudioCommand {
  int port = 0;  ///< 0 for a free one.
  bool no_browser = false;
  std::vector<std::string> words;  ///< Those after `studio`, to hand over to its program.
};

using Command =
    std::variant<InspectCommand, CheckCommand, TuneCommand, EditCommand, EscapeCommand,
                 CheckerboardCommand, ConvertCommand, JudgeCommand, StressCommand, StudioCommand>;

struct Arguments {
  Input input;
  /// Nothing if help or the version was asked for, or no command was named. That has been printed.
  std::optional<Command> command;
  bool is_misuse = false;  ///< No command was named.
};

/// `words` follow the program's name. Throws Error for bad usage.
[[nodiscard]] Arguments parse_arguments(const std::vector<std::string>& words);

}  // namespace gridtune::app
