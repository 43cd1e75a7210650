#include "cli/console.hpp"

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

namespace gridtune::app {
namespace {

std::string printable(std::string_view text) {
  std::string shown;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    const auto next = static_cast<unsigned char>(i + 1 < text.size() ? text[i + 1] : 0);
    if (byte < 0x20 || byte == 0x7F) {
      shown += fmt::format("\\x{:02X}", byte);
    } else if (byte == 0xC2 && next >= 0x80 && next < 0xA0) {  // The C1 controls, in UTF-8.
      shown += fmt::format("\\u{:04X}", next);
      ++i;
    } else {
      shown += text[i];
    }
  }
  return shown;
}

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

[[noreturn]] void throw_lost_output() {
  throw Error("cannot write to standard output: " + std::generic_category().message(errno));
}

}  // namespace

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

void print(std::string_view bytes, std::FILE* stream) {
  // Keeps the order when both streams go to one place.
  if (stream == stderr) static_cast<void>(std::fflush(stdout));
  const bool whole = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size();
  if (!whole && stream == stdout) throw_lost_output();
}

void print_line(std::string_view line, std::FILE* stream) { print(printable(line) + '\n', stream); }

void print_note(std::string_view note) { print_line(fmt::format("note: {}", note), stderr); }

// The first line starts with the place, as a compiler's does, so that editors can jump to it.
void print_error(const Error& error) {
  print_line((error.place().file.empty() ? "gridtune: " : "") + std::string(error.what()), stderr);
}

void finish_output() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw_lost_output();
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
  next_draw_ = Clock::now() + std::chrono::milliseconds(100);
  const std::string line = fmt::format("[{:<{}}] {:3.0f}% {}",
                                       std::string(static_cast<std::size_t>(fraction * slots), '='),
                                       slots, fraction * 100, label);
  drawn_ = std::max(drawn_, line.size());
  print(fmt::format("\r{:<{}}", line, drawn_), stderr);
}

}  // namespace gridtune::app
