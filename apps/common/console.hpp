// Standard output takes results; standard error takes notes, progress and errors.
#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <functional>
#include <string>
#include <string_view>

#include "gridtune/error.hpp"
#include "gridtune/render.hpp"

#include "common/system.hpp"

namespace gridtune::app {

enum class Exit : std::uint8_t { yes = 0, no = 1, bad_input = 2, not_found = 3 };

/// Sets the console up, runs `program` and reports whatever it throws. Returns the exit code.
int run_program(const std::function<Exit()>& program);

/// Writes the bytes as they are.
void print(std::string_view bytes, std::FILE* stream = stdout);
/// Writes one line. Control characters, which a name from a file may hold, are shown as escapes.
void print_line(std::string_view line, std::FILE* stream = stdout);

/// The command line's wording of an option, ready to paste into a shell.
[[nodiscard]] std::string as_flag(const Suggestion& suggestion);
/// The place and the cause, in that wording.
[[nodiscard]] std::string describe(const Error& error);
void print_error(const Error& error);

/// From now on the first Ctrl-C only asks for the best answer so far. A second ends the program.
void catch_one_interrupt();
[[nodiscard]] bool was_interrupted();

/// Keeps a window open that would otherwise close on what was just printed.
void let_the_user_read();

[[nodiscard]] bool wants_colour(std::FILE* stream);
/// The size and the colours of the terminal on standard output.
[[nodiscard]] TerminalOptions terminal_window();

/// A bar on standard error, drawn only on a terminal and only once the wait is long enough to feel.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void update(double fraction, std::string_view label);

 private:
  using Clock = std::chrono::steady_clock;

  /// A wait is felt after about this long, and the eye follows about ten changes a second.
  static constexpr std::chrono::milliseconds before_first_draw{300};
  static constexpr std::chrono::milliseconds between_draws{100};

  bool enabled_ = is_terminal(stderr);
  Clock::time_point next_draw_ = Clock::now() + before_first_draw;
  std::size_t drawn_ = 0;
};

}  // namespace gridtune::app
