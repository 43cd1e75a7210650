#include <cstdlib>

#include "cli/console.hpp"
#include "common/options.hpp"
#include "studio/server.hpp"

namespace gridtune::app {
namespace {

// The address is made only of digits, letters and :/. so a shell reads it as it is.
void open_browser(const std::string& address) {
#if defined(_WIN32)
  const std::string command = "start " + address;
#elif defined(__APPLE__)
  const std::string command = "open " + address;
#else
  const std::string command = "xdg-open " + address + " >/dev/null 2>&1 &";
#endif
  if (std::system(command.c_str()) != 0)
    print_note("no browser could be started; open the address yourself");
}

int run(int argc, char** argv) {
  using Topic = Setting::Topic;
  std::optional<std::string> file;
  Preferences preferences;
  int port = 0;
  bool no_browser = false;

  CLI::App command("Paint, tune and save a level in the browser", "gridtune studio");
  command.footer("Example:\n  gridtune studio town.tmx");
  command.add_option("LEVEL", file, "A level file; an example by default");
  command.add_option("--port", port, "A free one by default")
      ->type_name("N")
      ->check(CLI::Range(0, 65535).description(""));
  command.add_flag("--no-browser", no_browser, "Only print the address");
  add_settings(command, {Topic::tune, Topic::escape}, preferences);
  try {
    command.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return command.exit(error) == 0 ? 0 : 2;
  }

  Workspace workspace(file, preferences);
  static_cast<void>(workspace.open({}));
  serve(workspace, port, [&](const std::string& address) {
    print_line(address);
    print_note("the studio runs at that address until Ctrl-C");
    if (!no_browser) open_browser(address);
  });
  return 0;
}

}  // namespace
}  // namespace gridtune::app

int main(int argc, char** argv) {
  using namespace gridtune::app;
  prepare_console();
  try {
    return run(argc, argv);
  } catch (const gridtune::Error& error) {
    print_error(error);
  } catch (const std::exception& error) {
    print_error(gridtune::Error(error.what()));
  }
  return 2;
}
