#include <cstdlib>

#include "common/arguments.hpp"
#include "common/console.hpp"
#include "studio/server.hpp"
#include "studio/signals.hpp"

namespace gridtune::app {
namespace {

// The address is made only of digits, letters and :/. so a shell reads it as it is.
bool open_browser(const std::string& address) {
#if defined(_WIN32)
  const std::string command = "start " + address;
#elif defined(__APPLE__)
  const std::string command = "open " + address;
#else
  const std::string command = "xdg-open " + address + " >/dev/null 2>&1 &";
#endif
  return std::system(command.c_str()) == 0;
}

Exit run(std::vector<std::string> words) {
  words.insert(words.begin(), "studio");
  const Arguments arguments = parse_arguments(words);
  if (!arguments.command) return Exit::yes;
  const auto& command = std::get<StudioCommand>(*arguments.command);
  const Input& input = arguments.input;
  const auto note = [&](const std::string& text) {
    if (!input.quiet) print_line("note: " + text, stderr);
  };

  Workspace workspace(input.files.empty() ? std::nullopt : std::optional(input.files.front()),
                      input.preferences);
  const Choice first{.is_for_page = true};
  if (workspace.has_file(first) && workspace.open(first)->is_unwritten)
    note("there is no " + input.files.front() + " yet, so it starts blank and Save makes it");
  serve(workspace, command.port, [&](const std::string& address) {
    print_line(address);
    static_cast<void>(std::fflush(stdout));
    note("the studio runs at that address until Ctrl-C");
    if (!command.no_browser && !open_browser(address))
      note("no browser could be started; open the address yourself");
    end_only_between_saves(workspace);
  });
  return Exit::yes;
}

}  // namespace
}  // namespace gridtune::app

int main(int argc, char** argv) {
  using namespace gridtune::app;
  return run_program([&] { return run({argv + 1, argv + argc}); });
}
