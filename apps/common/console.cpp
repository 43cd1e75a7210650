#include "common/console.hpp"

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#include <fmt/core.h>

#include "gridtune/document.hpp"

#include "common/system.hpp"
#include "service/printable.hpp"

namespace gridtune::app {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// On Windows another thread sets it.
std::atomic<bool> interrupted = false;

void on_interrupt(int /*signal*/) {
  interrupted = true;
  static_cast<void>(std::signal(SIGINT, SIG_DFL));
}

[[noreturn]] void throw_lost_output() {
  throw Error("cannot write to standard output: " + std::generic_category().message(errno));
}

}  // namespace

void print(std::string_view bytes, std::FILE* stream) {
  // Keeps the order when both streams go to one place.
  if (stream == stderr) static_cast<void>(std::fflush(stdout));
  if (!write_to(stream, bytes) && stream == stdout) throw_lost_output();
}

void print_line(std::string_view line, std::FILE* stream) {
  print(service::printable(line) + '\n', stream);
}

std::string as_flag(const Suggestion& suggestion) {
  return suggestion.value.empty() ? "--" + suggestion.option
                                  : as_option(suggestion.option, suggestion.value);
}

// The first line starts with the place, as a compiler's does, so that editors can jump to it.
void print_error(const Error& error) {
  print_line((error.place().file.empty() ? "gridtune: " : "") + describe(error), stderr);
}

std::string describe(const Error& error) {
  return Error(error.cause().text(as_flag), error.place()).what();
}

int run_program(const std::function<Exit()>& program) {
  prepare_streams();
  try {
    const Exit exit = program();
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw_lost_output();
    return static_cast<int>(exit);
  } catch (const Error& error) {
    print_error(error);
  } catch (const std::bad_alloc&) {
    print("gridtune: out of memory\n", stderr);
  } catch (const std::exception& error) {
    print_error(Error(std::string("internal error: ") + error.what()));
  }
  return static_cast<int>(Exit::bad_input);
}

void catch_one_interrupt() { static_cast<void>(std::signal(SIGINT, on_interrupt)); }

bool was_interrupted() { return interrupted; }

void let_the_user_read() {
  if (!has_own_terminal()) return;
  print("Press Enter to close this window.\n", stderr);
  static_cast<void>(std::getchar());
}

bool wants_colour(std::FILE* stream) {
  return is_terminal(stream) && colours_of(stream) != Colours::none &&
         variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

TerminalOptions terminal_window() {
  TerminalOptions window{.true_colour = colours_of(stdout) == Colours::all ||
                                        variable("COLORTERM") == "truecolor" ||
                                        variable("COLORTERM") == "24bit"};
  if (const std::optional<Point> size = terminal_size()) {
    window.columns = size->x;
    window.rows = size->y;
  }
  return window;
}

ProgressBar::~ProgressBar() {
  if (drawn_ == 0) return;
  static_cast<void>(write_to(stderr, '\r' + std::string(drawn_, ' ') + '\r'));
}

void ProgressBar::update(double fraction, std::string_view label) {
  constexpr std::size_t slots = 30;
  if (!enabled_ || Clock::now() < next_draw_) return;
  next_draw_ = Clock::now() + between_draws;
  const std::string line = fmt::format("[{:<{}}] {:3.0f}% {}",
                                       std::string(static_cast<std::size_t>(fraction * slots), '='),
                                       slots, fraction * 100, label);
  drawn_ = std::max(drawn_, line.size());
  print(fmt::format("\r{:<{}}", line, drawn_), stderr);
}

}  // namespace gridtune::app
