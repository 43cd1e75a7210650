// Standard output takes results; standard error takes notes, progress and errors.
#pragma once

#include <chrono>
#include <cstdio>
#include <string>
#include <string_view>

#include "gridtune/error.hpp"
#include "gridtune/render.hpp"

namespace gridtune::app {

/// Makes the streams binary and UTF-8, and makes a full disk an error instead of a signal.
void prepare_console();

/// Writes the bytes as they are.
void print(std::string_view bytes, std::FILE* stream = stdout);
/// Writes one line. Control characters, which a name from a file may hold, are shown as escapes.
void print_line(std::string_view line, std::FILE* stream = stdout);
void print_note(std::string_view note);
void print_error(const Error& error);

/// Throws Error if anything written to standard output was lost.
void finish_output();

[[nodiscard]] bool is_terminal(std::FILE* stream);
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

  bool enabled_ = is_terminal(stderr);
  Clock::time_point next_draw_ = Clock::now() + std::chrono::milliseconds(300);
  std::size_t drawn_ = 0;
};

}  // namespace gridtune::app
