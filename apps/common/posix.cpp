#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include <sys/ioctl.h>
#include <unistd.h>

#include "gridtune/error.hpp"

#include "base/file_names.hpp"
#include "common/system.hpp"

namespace gridtune::app {

std::vector<std::string> command_line(int argc, char** argv) { return {argv + 1, argv + argc}; }

std::vector<std::string> files_named(const std::string& word) { return {word}; }

// A file that grows past its limit is then an error, as a full disk is.
void prepare_streams() { static_cast<void>(std::signal(SIGXFSZ, SIG_IGN)); }

bool write_to(std::FILE* stream, std::string_view bytes) {
  return std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size();
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

Colours colours_of(std::FILE* /*terminal*/) { return Colours::some; }

std::optional<Point> terminal_size() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) return std::nullopt;
  return Point{size.ws_col, size.ws_row};
}

bool has_own_terminal() { return false; }

void hand_over(const std::string& self, const std::string& name,
               std::span<const std::string> words) {
  std::error_code unknown;
  std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unknown);
  if (unknown) program = to_path(self);
  std::vector<std::string> all{to_name(program.parent_path() / to_path(name))};
  all.insert(all.end(), words.begin(), words.end());

  std::vector<char*> arguments(all.size() + 1);
  std::ranges::transform(all, arguments.begin(), [](std::string& word) { return word.data(); });
  execvp(arguments.front(), arguments.data());
  throw Error("cannot start the studio: " + std::generic_category().message(errno), {all.front()});
}

bool open_browser(const std::string& address) {
#ifdef __APPLE__
  const std::string command = "open " + address;
#else
  const std::string command = "xdg-open " + address + " >/dev/null 2>&1 &";
#endif
  return std::system(command.c_str()) == 0;
}

}  // namespace gridtune::app
