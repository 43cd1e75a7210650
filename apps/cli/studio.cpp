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

void start_studio(const StudioCommand& command, const std::string& self) {
  std::error_code unknown;
  std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", unknown);
  if (unknown) program = self;
  std::vector<std::string> words{(program.parent_path() / "gridtune-studio").string()};
  words.insert(words.end(), command.words.begin(), command.words.end());

  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  execvp(arguments.front(), arguments.data());
  throw Error("cannot start the studio: " + std::generic_category().message(errno),
              {words.front()});
}

}  // namespace gridtune::app
