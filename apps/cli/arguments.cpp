// The grammar of the command line. This is the only file that includes CLI11, which is slow to
// compile.
#include "cli/arguments.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include <CLI/CLI.hpp>

#include "gridtune/version.hpp"

#include "cli/console.hpp"

namespace gridtune::app {
namespace {

template <class Value>
using Choices = std::vector<std::pair<std::string, Value>>;

/// An option that takes one of a few names.
template <class Value, class Target>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Target& target,
                        const Choices<Value>& choices, const std::string& help) {
  std::string names;
  for (const auto& choice : choices) names += (names.empty() ? "" : "|") + choice.first;
  const auto choose = [=, &target](const std::string& text) {
    const auto found = std::ranges::find(choices, text, &std::pair<std::string, Value>::first);
    if (found == choices.end()) throw CLI::ValidationError(name, "'" + text + "' is not " + names);
    target = found->second;
  };
  return command.add_option_function<std::string>(name, choose, help)->type_name(names);
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "gridtune " + std::string(version()));
    app_.require_subcommand(0, 1);
    app_.footer(
        "Example:\n  gridtune tune level.txt --length 38 -o tuned.txt\n\n"
        "'gridtune COMMAND --help' describes a command. Exit codes: 0 done or yes, 1 a proved no,\n"
        "2 bad input or usage, 3 nothing found and nothing proved.");
    add_inspect();
    add_tune();
    add_escape();
    add_checkerboard();
    add_judge();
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

  void add_level_options(CLI::App& command) {
    add_choice<Glyphs>(command, "--glyphs", input_.glyphs,
                       {{"native", Glyphs::native}, {"fire", Glyphs::fire}, {"bapc", Glyphs::bapc}},
                       "How a text level spells its markers");
  }

  void add_one_level(CLI::App& command) {
    command.add_option("LEVEL", file_, "A level file, or - for standard input")->required();
    add_level_options(command);
  }

  void add_inspect() {
    CLI::App& command = add_command("inspect", "Show size, route, regions and rule violations",
                                    "level.txt", [this] { return run_inspect(input_); });
    command.add_option("LEVEL", input_.files, "Level files, or - for standard input")->required();
    add_level_options(command);
  }

  void add_tune() {
    CLI::App& command = add_command(
        "tune", "Edit walls until the shortest route has a chosen length",
        "level.txt --length 38 -o tuned.txt", [this] { return run_tune(input_, tune_); });
    add_one_level(command);
    command.add_option("--length", tune_.length, "The target, in moves")
        ->type_name("D|A..B")
        ->required();
    CLI::Option* output =
        command.add_option("-o,--output", tune_.output, "Write the level here; - prints it")
            ->type_name("OUT");
    command.add_flag("--in-place", tune_.in_place, "Write the level back to its file")
        ->excludes(output);
    add_choice(command, "--strategy", tune_.options.strategy, strategies_,
               "The method; fewest by default");
    add_choice<EditKinds>(command, "--edits", tune_.options.edits,
                          {{"auto", EditKinds::automatic},
                           {"remove", EditKinds::remove},
                           {"add", EditKinds::add},
                           {"any", EditKinds::any}},
                          "auto: one kind of edit if that works, else both");
    command
        .add_option("--alternatives", tune_.options.alternatives,
                    "Find up to N solutions, for OUT, OUT-2 and so on")
        ->type_name("N");
    command.add_option("--seed", tune_.options.seed, "Another seed may give other edits")
        ->type_name("N");
    command
        .add_option("--effort", tune_.options.effort,
                    "Multiplies the work of the search; 1 by default")
        ->type_name("X");
    command.add_option("--time-limit", tune_.time_limit, "Stop then, with the best answer so far")
        ->type_name("SECONDS");
  }

  void add_escape() {
    CLI::App& command =
        add_command("escape", "Find the quickest way out ahead of a fire",
                    "burning.txt --exits edge", [this] { return run_escape(input_, escape_); });
    add_one_level(command);
    add_choice<Exits>(command, "--exits", escape_.exits,
                      {{"auto", Exits::automatic}, {"edge", Exits::edge}},
                      "auto: the finish if there is one, else the edge");
  }

  void add_checkerboard() {
    CLI::App& command = add_command(
        "checkerboard", "Fill in the ? cells so that neighbours always differ",
        "board.txt -o filled.txt", [this] { return run_checkerboard(input_, output_); });
    command.add_option("BOARD", file_, "Rows of # . and ?, or - for standard input")->required();
    command.add_option("-o,--output", output_, "Write the completed board here")->type_name("OUT");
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
    add_choice(command, "--strategy", judge_.strategy, strategies_,
               "For map-reduce-large; peel by default");
  }

  CLI::App app_{"Measures tile maps, and changes them as little as possible to meet a target.",
                "gridtune"};
  Choices<Strategy> strategies_{
      {"fewest", Strategy::fewest}, {"canonical", Strategy::canonical}, {"peel", Strategy::peel}};
  std::function<Exit()> command_;

  Input input_;
  std::string file_ = "-";
  std::optional<std::string> output_;
  TuneArguments tune_;
  EscapeOptions escape_;
  JudgeArguments judge_;
};

}  // namespace

Exit run_command_line(int argc, const char* const* argv) { return CommandLine().run(argc, argv); }

}  // namespace gridtune::app
