// The grammar of the command line.
#include "cli/arguments.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "gridtune/version.hpp"

#include "cli/console.hpp"
#include "cli/pictures.hpp"
#include "common/options.hpp"

namespace gridtune::app {
namespace {

using Topic = Setting::Topic;

class CommandLine {
 public:
  /// Builds only the command that `first` names, if it names one, since each takes time to set up.
  explicit CommandLine(std::string_view first) {
    app_.set_version_flag("--version", "gridtune " + std::string(version()));
    app_.require_subcommand(0, 1);
    app_.footer(
        "Example:\n  gridtune tune level.txt --length 38 -o tuned.txt\n\n"
        "'gridtune COMMAND --help' describes a command. Exit codes: 0 done or yes, 1 a proved no,\n"
        "2 bad input or usage, 3 nothing found and nothing proved.");
    using Entry = std::pair<std::string_view, void (CommandLine::*)()>;
    const std::initializer_list<Entry> commands{{"inspect", &CommandLine::add_inspect},
                                                {"check", &CommandLine::add_check},
                                                {"tune", &CommandLine::add_tune},
                                                {"escape", &CommandLine::add_escape},
                                                {"checkerboard", &CommandLine::add_checkerboard},
                                                {"convert", &CommandLine::add_convert},
                                                {"judge", &CommandLine::add_judge}};
    const bool all =
        first != "--version" && std::ranges::count(commands, first, &Entry::first) == 0;
    for (const auto& [name, add] : commands) {
      if (all || name == first) (this->*add)();
    }
    if (all) app_.add_subcommand("studio", "Paint, tune and save a level in the browser");
  }

  Exit run(int argc, const char* const* argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::Success& request) {
      app_.exit(request);
      return Exit::yes;
    } catch (const CLI::ParseError& error) {
      const auto commands = app_.get_subcommands();
      const std::string name = commands.empty() ? "" : commands.front()->get_name() + " ";
      throw Error(error.what() + ("; see 'gridtune " + name + "--help'"));
    }
    if (!command_) {
      print(app_.help(), stderr);
      return Exit::bad_input;
    }
    if (input_.files.empty()) input_.files = {file_};
    validate_image(input_);
    return command_();
  }

 private:
  CLI::App& add_command(const std::string& name, const std::string& purpose,
                        const std::string& example, const std::function<Exit()>& action) {
    CLI::App& command = *app_.add_subcommand(name, purpose);
    command.footer("Example:\n  gridtune " + name + " " + example);
    command.callback([this, action] { command_ = action; });
    command.add_flag("--json", input_.json, "Print one JSON object per level");
    return command;
  }

  void add_settings(CLI::App& command, std::initializer_list<Topic> topics) {
    app::add_settings(command, topics, input_.preferences);
  }

  void add_image(CLI::App& command, const std::string& kinds = ".png or .svg") {
    command.add_option("--image", input_.image, "Draw the result as a " + kinds)->type_name("FILE");
  }

  void add_one_level(CLI::App& command) {
    command.add_option("LEVEL", file_, "A level file, or - for standard input")->required();
  }

  void add_inspect() {
    CLI::App& command = add_command(
        "inspect", "Show what a file holds: size, route, regions and rule violations",
        "town.tmx --walls layer:Collision", [this] { return run_inspect(input_, what_if_); });
    command.add_option("LEVEL", input_.files, "Level files, or - for standard input")->required();
    command.add_flag("--what-if", what_if_, "Show what flipping each cell would do to the route");
    add_image(command);
    add_settings(command, {});
  }

  void add_check() {
    CLI::App& command = add_command("check", "Pass or fail many levels, for CI",
                                    "levels/ --length 80..120 --enable pinch",
                                    [this] { return run_check(input_, threads_); });
    command.add_option("LEVEL", input_.files, "Level files and folders")->required();
    command.add_option("--threads", threads_, "One for each core by default")
        ->type_name("N")
        ->check(CLI::Range(1, 1024).description(""));
    command.footer(
        "The rules are reachable, length, escapable, unreachable-floor, pinch and open-edge.\n\n" +
        command.get_footer());
    add_settings(command, {Topic::target, Topic::check, Topic::escape});
  }

  void add_tune() {
    CLI::App& command = add_command(
        "tune", "Edit walls until the shortest route has a chosen length",
        "level.txt --length 38 -o tuned.txt", [this] { return run_tune(input_, tune_); });
    add_one_level(command);
    CLI::Option* output =
        command.add_option("-o,--output", tune_.output, "Write the level here; - prints it")
            ->type_name("OUT");
    command.add_flag("--in-place", tune_.in_place, "Write the level back to its file")
        ->excludes(output);
    command.add_option("--time-limit", tune_.time_limit, "Stop then, with the best answer so far")
        ->type_name("SECONDS");
    add_image(command);
    add_settings(command, {Topic::target, Topic::tune});
  }

  void add_escape() {
    CLI::App& command =
        add_command("escape", "Find the quickest way out ahead of a fire",
                    "burning.txt --exits edge", [this] { return run_escape(input_, cells_); });
    add_one_level(command);
    command.add_flag("--cells", cells_, "With --json, give the times for every cell")
        ->needs("--json");
    add_image(command, ".png or .svg, or play it as a .gif");
    add_settings(command, {Topic::escape});
  }

  void add_convert() {
    CLI::App& command = add_command("convert", "Write a level as text, CSV, PNG or a new Tiled map",
                                    "maze.png maze.tmx",
                                    [this] { return run_convert(input_, output_.value_or("-")); });
    add_one_level(command);
    command.add_option("OUT", output_, "A .txt, .csv, .png or .tmx file, or - to print text")
        ->required();
    add_settings(command, {});
  }

  void add_checkerboard() {
    CLI::App& command = add_command(
        "checkerboard", "Fill in the ? cells so that neighbours always differ",
        "board.txt -o filled.txt", [this] { return run_checkerboard(input_, output_); });
    command.add_option("BOARD", file_, "Rows of # . and ?, or - for standard input")->required();
    command.add_option("-o,--output", output_, "Write the completed board here")->type_name("OUT");
    add_image(command);
  }

  void add_judge() {
    CLI::App& command = add_command("judge", "Answer a contest problem, or check an answer to one",
                                    "fire-uva input.txt --verify my-output.txt",
                                    [this] { return run_judge(input_, judge_); });
    command.add_option("PROBLEM", judge_.problem, "The problem and its input format")
        ->check(CLI::IsMember(
            {"map-reduce", "map-reduce-large", "fire", "fire-uva", "fire-bapc", "checkerboard"}))
        ->required();
    command.add_option("FILE", file_, "The input; standard input by default");
    command.add_option("--verify", judge_.answer, "Check this output instead of printing one")
        ->type_name("ANSWER");
    command
        .add_option_function<std::string>(
            "--strategy",
            [this](const std::string& name) { judge_.strategy = parse_strategy(name); },
            "For map-reduce-large; peel by default")
        ->type_name("fewest|canonical|peel");
  }

  CLI::App app_{"Measures tile maps, and changes them as little as possible to meet a target.",
                "gridtune"};
  std::function<Exit()> command_;

  Input input_;
  std::string file_ = "-";
  std::optional<std::string> output_;
  TuneArguments tune_;
  int threads_ = 0;
  bool what_if_ = false;
  bool cells_ = false;
  JudgeArguments judge_;
};

}  // namespace

Exit run_command_line(int argc, const char* const* argv) {
  const std::string_view first = argc > 1 ? argv[1] : "";
  if (first == "studio") return run_studio({argv, static_cast<std::size_t>(argc)});
  return CommandLine(first).run(argc, argv);
}

}  // namespace gridtune::app
