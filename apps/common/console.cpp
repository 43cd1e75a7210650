#include "common/console.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>

#ifdef _WIN32
#define NOMINMAX
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <sys/ioctl.h>
#include <unistd.h>
#endif

#include <fmt/core.h>

#include "gridtune/document.hpp"

#include "service/printable.hpp"

namespace gridtune::app {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

[[noreturn]] void throw_lost_output() {
  throw Error("cannot write to standard output: " + std::generic_category().message(errno));
}

/// Makes the streams binary and UTF-8, and makes a full disk an error instead of a signal.
void prepare_console() {
#ifdef _WIN32
  _setmode(_fileno(stdout), _O_BINARY);
  SetConsoleOutputCP(CP_UTF8);
  if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) != 0) {
    SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
#else
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
#endif
}

}  // namespace

void print(std::string_view bytes, std::FILE* stream) {
  // Keeps the order when both streams go to one place.
  if (stream == stderr) static_cast<void>(std::fflush(stdout));
  const bool whole = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size();
  if (!whole && stream == stdout) throw_lost_output();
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
  prepare_console();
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

bool is_terminal(std::FILE* stream) {
#ifdef _WIN32
  return _isatty(_fileno(stream)) != 0;
#else
  return isatty(fileno(stream)) != 0;
#endif
}

bool wants_colour(std::FILE* stream) {
  return is_terminal(stream) && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

TerminalOptions terminal_window() {
  TerminalOptions window{.true_colour = variable("COLORTERM") == "truecolor" ||
                                        variable("COLORTERM") == "24bit"};
#ifdef _WIN32
  if (CONSOLE_SCREEN_BUFFER_INFO info{};
      GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &info) != 0) {
    window.columns = info.srWindow.Right - info.srWindow.Left + 1;
    window.rows = info.srWindow.Bottom - info.srWindow.Top + 1;
  }
#else
  if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    window.columns = size.ws_col;
    window.rows = size.ws_row;
  }
#endif
  return window;
}

ProgressBar::~ProgressBar() {
  if (drawn_ == 0) return;
  static_cast<void>(std::fprintf(stderr, "\r%*s\r", static_cast<int>(drawn_), ""));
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
