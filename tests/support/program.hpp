// Runs the built program as a user would.
#pragma once

#include <filesystem>
#include <string>

#include "support/testing.hpp"

namespace gridtune::test {

/// A route of 6 moves, and the same with the one wall gone that makes it 2.
inline const std::string hook = "#####\n#S#F#\n#.#.#\n#...#\n#####\n";
inline const std::string hook_cut = "#####\n#S.F#\n#.#.#\n#...#\n#####\n";

/// Whether `gridtune` is the Windows build under Wine: GRIDTUNE_WINDOWS_PROGRAMS names the folder
/// of a script that starts it.
bool runs_windows_programs();
/// Whether it was built with GRIDTUNE_GIF.
bool writes_gif();

/// For a test of what only POSIX has, or of what Wine does not pass on.
#define SKIP_ON_WINDOWS(why) \
  if (runs_windows_programs()) GTEST_SKIP() << (why)

struct Outcome {
  int exit = 0;
  std::string out;
  std::string err;
};

class Program : public InFolder {
 protected:
  /// Runs a shell command in the test's folder, with `gridtune` on the path.
  Outcome shell(const std::string& command, const std::string& input = "");
  Outcome run(const std::string& arguments, const std::string& input = "") {
    return shell("gridtune " + arguments, input);
  }

  /// Has the Tiled editor read a map and write it again. Returns its exit code.
  int export_with_tiled(const std::string& map, const std::string& output);

  /// Expects exit 2, nothing on standard output, and `message` on standard error.
  static void expect_refusal(const Outcome& outcome, const std::string& message);
};

/// Tests on the public data, which show as skipped without it. It is linked as `corpus`.
class Corpus : public Program {
 protected:
  void SetUp() override;

  /// The rows of a tab-separated table, without its title row.
  [[nodiscard]] std::vector<std::vector<std::string>> table(const std::string& name) const;
};

}  // namespace gridtune::test
