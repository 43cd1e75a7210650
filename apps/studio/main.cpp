#include "common/arguments.hpp"
#include "common/console.hpp"
#include "studio/server.hpp"
#include "studio/signals.hpp"

namespace gridtune::app {
namespace {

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
  const int exit = run_program([&] { return run(command_line(argc, argv)); });
  if (exit != 0) let_the_user_read();
  return exit;
}
