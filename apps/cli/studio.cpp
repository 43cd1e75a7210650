// The studio is a program of its own, so that no other command pays for loading its web server.
#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>

#ifdef _WIN32
#include <process.h>
#else
#include <unistd.h>
#endif

#include "gridtune/error.hpp"

#include "cli/commands.hpp"

namespace gridtune::app {

Exit run_studio(std::span<const char* const> command_line) {
  std::error_code unknown;
  std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", unknown);
  if (unknown) self = command_line.front();
  std::vector<std::string> words{(self.parent_path() / "gridtune-studio").string()};
  words.insert(words.end(), command_line.begin() + 2, command_line.end());

  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  execvp(arguments.front(), arguments.data());
  throw Error("cannot start the studio: " + std::generic_category().message(errno),
              {words.front()});
}

}  // namespace gridtune::app
