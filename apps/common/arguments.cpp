// The grammar of the command line.
#include "common/arguments.hpp"

#include <algorithm>
#include <functional>
#include <sstream>
#include <utility>

#include <CLI/CLI.hpp>

#include "gridtune/version.hpp"

#include "base/strings.hpp"
#include "common/console.hpp"
#include "service/numbers.hpp"

namespace gridtune::app {
namespace {

using service::Preferences;
using service::Setting;
using service::Settings;
using service::Values;
using Topic = Setting::Topic;

void add_setting(CLI::App& command, const Setting& setting, Preferences& preferences) {
  const auto take = [&preferences, &setting](const Values& values) {
    try {
      Settings trial;
      setting.apply(trial, values);
    } catch (const Error& error) {
      throw CLI::ValidationError("--" + setting.name, error.message());
    }
    preferences.given.push_back({&setting, values});
  };
  const std::string name = "--" + setting.name;
  CLI::Option* option = nullptr;
  if (setting.takes == Setting::Takes::nothing) {
    option = command.add_flag_function(
        name + ",!--no-" + setting.name,
        [take](std::int64_t count) { take({count > 0 ? "true" : "false"}); }, setting.help);
  } else if (setting.takes == Setting::Takes::one) {
    option = command.add_option_function<std::string>(
        name, [take](const std::string& value) { take({value}); }, setting.help);
  } else {
    option = command.add_option_function<Values>(name, take, setting.help)->allow_extra_args(false);
  }
  option->type_name(setting.placeholder)
      ->group(setting.topic == Topic::level      ? "Reading the level"
              : setting.topic == Topic::movement ? "How the player moves"
                                                 : "Options");
}

/// CLI11's own reading would take 010 for 8, and -1 for the largest seed.
template <class Number, class Value>
CLI::Option* add_number(CLI::App& command, const std::string& name, Value& value, Number least,
                        const std::string& help) {
  const auto take = [&value, name, least](const std::string& text) {
    try {
      value = static_cast<Value>(service::number_from(text, least));
    } catch (const Error& error) {
      throw CLI::ValidationError(name, error.message());
    }
  };
  return command.add_option_function<std::string>(name, take, help)->type_name("N");
}

void add_problem(CLI::App& command, std::string& problem) {
  std::vector<std::string> names;
  names.reserve(service::problems.size());
  for (const service::Problem& each : service::problems) names.emplace_back(each.name);
  command.add_option("PROBLEM", problem, "The problem and its input format")
      ->check(CLI::IsMember(names))
      ->required();
}

std::vector<std::string> expanded(const std::vector<std::string>& words) {
  std::vector<std::string> files;
  for (const std::string& word : words)
    std::ranges::move(files_named(word), std::back_inserter(files));
  return files;
}

class Grammar {
 public:
  /// Builds only the command that `first` names, if it names one, since each takes time to set up.
  explicit Grammar(std::string_view first) {
    app_.set_version_flag("--version", "gridtune " + std::string(version()));
    app_.require_subcommand(0, 1);
    // Or else on Windows /maps/town.tmx would be an option.
    app_.allow_windows_style_options(false);
    app_.footer(
        "Example:\n  gridtune tune level.txt --length 38 -o tuned.txt\n\n"
        "'gridtune COMMAND --help' describes a command. Exit codes: 0 done or yes, 1 a proved no,\n"
        "2 bad input or usage, 3 nothing found and nothing proved.");
    using Entry = std::pair<std::string_view, void (Grammar::*)()>;
    const std::initializer_list<Entry> commands{
        {"inspect", &Grammar::add_inspect}, {"check", &Grammar::add_check},
        {"tune", &Grammar::add_tune},       {"edit", &Grammar::add_edit},
        {"escape", &Grammar::add_escape},   {"checkerboard", &Grammar::add_checkerboard},
        {"convert", &Grammar::add_convert}, {"judge", &Grammar::add_judge},
        {"stress", &Grammar::add_stress},   {"studio", &Grammar::add_studio}};
    const bool all =
        first != "--version" && std::ranges::count(commands, first, &Entry::first) == 0;
    for (const auto& [name, add] : commands) {
      if (all || name == first) (this->*add)();
    }
  }

  Arguments parse(std::vector<std::string> words) {
    if (!words.empty()) studio_.words.assign(words.begin() + 1, words.end());
    // CLI11 would split a word such as [a,b], so it never sees the solution's.
    if (const auto dashes = std::ranges::find(words, "--");
        dashes != words.end() && words.front() == "stress") {
      stress_.words.assign(dashes + 1, words.end());
      words.erase(dashes, words.end());
    }
    try {
      app_.parse(std::vector(words.rbegin(), words.rend()));
    } catch (const CLI::Success& request) {
      std::ostringstream text;
      app_.exit(request, text);
      print(text.str());
      return {};
    } catch (const CLI::ParseError& error) {
      const auto commands = app_.get_subcommands();
      const std::string name = commands.empty() ? "" : commands.front()->get_name() + " ";
      const bool lacks_dashes =
          name == "stress " &&
          error.get_exit_code() == static_cast<int>(CLI::ExitCodes::ExtrasError);
      const std::string hint = lacks_dashes ? "; the solution's command goes after --" : "";
      throw Error(error.what() + (hint + "; see 'gridtune " + name + "--help'"));
    }
    if (!command_) print(app_.help(), stderr);
    input_.files = expanded(file_ ? std::vector{*file_} : input_.files);
    if (file_ && input_.files.size() > 1) {
      throw Error("this matches " + list_of(input_.files) + ", and the command takes one file",
                  {*file_});
    }
    return {input_, command_, !command_};
  }

 private:
  /// `parsed` is where the command's own options go.
  template <class Parsed>
  CLI::App& add_command(const std::string& name, const std::string& purpose,
                        const std::string& example, const Parsed& parsed) {
    CLI::App& command = *app_.add_subcommand(name, purpose);
    command.footer("Example:\n  gridtune " + name + " " + example);
    command.callback([this, &parsed] { command_ = parsed; });
    if (name != "studio")
      command.add_flag("--json", input_.json, "Print one JSON object per level");
    command.add_flag("-q,--quiet", input_.quiet, "Print no notes, only results and errors");
    return command;
  }

  /// Adds the settings for reading a level, and those of `topics`.
  void add_settings(CLI::App& command, std::initializer_list<Topic> topics) {
    Preferences& preferences = input_.preferences;
    for (const Setting& setting : service::all_settings()) {
      if (setting.topic == Topic::level || setting.topic == Topic::movement ||
          std::ranges::count(topics, setting.topic) > 0)
        add_setting(command, setting, preferences);
    }
    CLI::Option* config =
        command
            .add_option("--config", preferences.config, "Use this, not the nearest gridtune.toml")
            ->type_name("FILE");
    command.add_flag("--no-config", preferences.no_config, "Use no gridtune.toml")
        ->excludes(config);
    command.footer(
        "A SELECTOR is X,Y or X,Y..X,Y, edge or edge:top, layer:NAME or layer:NAME=1,3,\n"
        "property:NAME or property:NAME=VALUE, shapes, class:NAME, tag:NAME, object:NAME,\n"
        "value:1,2, color:#ff0000 or none.\n"
        "Names and values may have * and ? in them. Repeat an option to add more cells.\n\n" +
        command.get_footer());
  }

  void add_image(CLI::App& command, const std::string& kinds = ".png or .svg") {
    command.add_option("--image", input_.image, "Draw the result as a " + kinds)->type_name("FILE");
  }

  /// For a command that draws a level.
  void add_image_with_art(CLI::App& command, const std::string& kinds = ".png or .svg") {
    add_image(command, kinds);
    command.add_flag("--art", input_.art, "Draw it over the level's own tiles")->needs("--image");
  }

  void add_one_level(CLI::App& command) {
    command.add_option("LEVEL", file_, "A level file, or - for standard input")->required();
  }

  void add_destination(CLI::App& command) {
    CLI::Option* output =
        command.add_option("-o,--output", input_.output, "Write the level here; - prints it")
            ->type_name("OUT");
    command.add_flag("--in-place", input_.in_place, "Write the level back to its file")
        ->excludes(output);
  }

  void add_inspect() {
    CLI::App& command =
        add_command("inspect", "Show what a file holds: size, route, regions and rule violations",
                    "town.tmx --walls layer:Collision", inspect_);
    command.add_option("LEVEL", input_.files, "Level files, or - for standard input")->required();
    command.add_flag("--what-if", inspect_.what_if,
                     "Show what flipping each cell would do to the route");
    command.add_flag("--longest", inspect_.longest, "Find the two cells that are farthest apart");
    command.add_flag("--route", inspect_.route, "With --json, give the cells of the route")
        ->needs("--json");
    command
        .add_flag("--cells", inspect_.cells,
                  "With --json, give those and the distance to every cell")
        ->needs("--json");
    add_image_with_art(command);
    add_settings(command, {});
  }

  void add_check() {
    CLI::App& command = add_command("check", "Pass or fail many levels, for CI",
                                    "levels/ --length 80..120 --enable pinch", check_);
    command.add_option("LEVEL", input_.files, "Level files and folders")->required();
    command.add_option("--threads", check_.threads, "One for each core by default")
        ->type_name("N")
        ->check(CLI::Range(1, 1024).description(""));
    command.add_option("--format", check_.format, "Print GitHub annotations, or JUnit XML")
        ->check(CLI::IsMember({"text", "github", "junit"}).description(""))
        ->type_name("text|github|junit")
        ->excludes("--json");
    command.add_flag("--update-baseline", check_.update_baseline,
                     "Record all failures in the baseline, and pass");
    command.footer(
        "The rules are reachable, length, longest, connect, places, escapable and walls;\nand with "
        "--strict, unreachable-floor, pinch, open-edge and trap.\n\n" +
        command.get_footer());
    add_settings(command, {Topic::target, Topic::rules, Topic::check, Topic::escape});
  }

  void add_tune() {
    CLI::App& command = add_command(
        "tune", "Edit walls until a route has a chosen length, or the floor is in one piece",
        "level.txt --length 38 -o tuned.txt", tune_);
    add_one_level(command);
    add_destination(command);
    command.add_option("--time-limit", tune_.time_limit, "Stop then, with the best answer so far")
        ->type_name("SECONDS");
    add_image_with_art(command);
    add_settings(command, {Topic::target, Topic::rules, Topic::tune, Topic::art});
  }

  void add_edit() {
    CLI::App& command = add_command("edit", "Add and remove the walls that you name",
                                    "town.tmx --to-floor 12,7 --repaint --in-place", edit_);
    add_one_level(command);
    command.add_option("--to-wall", edit_.to_wall, "Cells that become walls")
        ->type_name("SELECTOR")
        ->allow_extra_args(false);
    command.add_option("--to-floor", edit_.to_floor, "Cells that become floor")
        ->type_name("SELECTOR")
        ->allow_extra_args(false);
    add_destination(command);
    add_image_with_art(command);
    add_settings(command, {Topic::rules, Topic::art});
  }

  void add_escape() {
    CLI::App& command = add_command("escape", "Find the quickest way out ahead of a fire",
                                    "burning.txt --exits edge", escape_);
    add_one_level(command);
    command.add_flag("--cells", escape_.cells, "With --json, give the times for every cell")
        ->needs("--json");
    add_image_with_art(command, ".png or .svg, or play it as a .gif");
    add_settings(command, {Topic::escape});
  }

  void add_convert() {
    CLI::App& command = add_command("convert", "Write a level as text, CSV, PNG or a new Tiled map",
                                    "maze.png maze.tmx", convert_);
    add_one_level(command);
    command.add_option("OUT", input_.output, "A .txt, .csv, .png or .tmx file, or - to print text")
        ->required();
    command.add_flag("--art", input_.art, "Draw the level's own tiles, at their own size");
    add_settings(command, {});
  }

  void add_checkerboard() {
    CLI::App& command =
        add_command("checkerboard", "Fill in the ? cells so that neighbours always differ",
                    "board.txt -o filled.txt", checkerboard_);
    command.add_option("BOARD", file_, "Rows of # . and ?, or - for standard input")->required();
    command.add_option("-o,--output", input_.output, "Write the completed board here")
        ->type_name("OUT");
    add_image(command);
  }

  void add_judge() {
    CLI::App& command = add_command("judge", "Answer a contest problem, or check an answer to one",
                                    "fire-uva input.txt --verify my-output.txt", judge_);
    add_problem(command, judge_.problem);
    command.add_option("FILE", file_, "The input; standard input by default");
    command.add_option("--verify", judge_.answer, "Check this output instead of printing one")
        ->type_name("ANSWER");
    command.add_option("--extract", judge_.extract, "Write the first wrong case as an input")
        ->type_name("FILE")
        ->needs("--verify");
    command
        .add_option_function<std::string>(
            "--strategy",
            [this](const std::string& name) { judge_.strategy = service::parse_strategy(name); },
            "For map-reduce-large; peel by default")
        ->type_name("fewest|canonical|peel");
    command.add_flag("--generate", judge_.generate, "Print a random valid input")
        ->excludes("FILE", "--verify", "--strategy");
    add_number(command, "--seed", judge_.seed, std::uint64_t{0}, "Each gives another input")
        ->needs("--generate");
    add_number(command, "--size", judge_.size, 1,
               fmt::format("The longest side in it; {} by default", judge_.size))
        ->needs("--generate");
  }

  void add_stress() {
    CLI::App& command =
        add_command("stress", "Find the smallest input that breaks a contest solution",
                    "fire-uva -o failing.txt -- python3 solution.py", stress_);
    command.footer(
        "The words after -- are the solution's command. It runs without a shell, and reads "
        "standard\n"
        "input. Exit codes: 0 if it passes, 1 if it fails, 2 if it cannot start.\n\n" +
        command.get_footer());
    add_problem(command, stress_.problem);
    service::StressOptions& options = stress_.options;
    add_number(command, "--runs", options.runs, 1,
               fmt::format("How many inputs to try; {} by default", options.runs));
    add_number(command, "--seed", options.seed, std::uint64_t{0}, "Each gives other inputs");
    add_number(command, "--time-limit", options.time_limit, std::numeric_limits<double>::min(),
               "For one run; by default 10, or 60 for large Map Reduce inputs")
        ->type_name("SECONDS");
    command.add_option("-o,--output", input_.output, "Write the failing input here")
        ->type_name("FAILING");
  }

  void add_studio() {
    CLI::App& command =
        add_command("studio", "Paint, tune and save a level in the browser", "town.tmx", studio_);
    command.add_option("LEVEL", file_,
                       "A level file, a new one, or a folder of them; an example by default");
    command.add_option("--port", studio_.port, "A free one by default")
        ->type_name("N")
        ->check(CLI::Range(0, 65535).description(""));
    command.add_flag("--no-browser", studio_.no_browser, "Only print the address");
    add_settings(command, {Topic::rules, Topic::tune, Topic::art, Topic::escape});
  }

  CLI::App app_{"Measures tile maps, and changes them as little as possible to meet a target.",
                "gridtune"};
  Input input_;
  std::optional<std::string> file_;
  std::optional<Command> command_;

  InspectCommand inspect_;
  CheckCommand check_;
  TuneCommand tune_;
  EditCommand edit_;
  EscapeCommand escape_;
  CheckerboardCommand checkerboard_;
  ConvertCommand convert_;
  JudgeCommand judge_;
  StressCommand stress_;
  StudioCommand studio_;
};

}  // namespace

Arguments parse_arguments(const std::vector<std::string>& words) {
  return Grammar(words.empty() ? "" : words.front()).parse(words);
}

}  // namespace gridtune::app
