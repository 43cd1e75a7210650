// The whole input is read before any case is answered, so that bad input gives no answer at all.
#include <algorithm>

#include <fmt/core.h>

#include "gridtune/files.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "cli/display.hpp"
#include "service/stress/inputs.hpp"

namespace gridtune::app {
namespace {

using service::Problem;
using service::WrongCase;

Text map_input(const std::string& file) {
  return file == "-" ? Text::map_standard_input() : Text::map_file(to_path(file));
}

Exit generate(const JudgeCommand& command, const Input& input, const Problem& problem) {
  const int size = std::clamp(command.size, least_size(problem), problem.longest_side);
  if (size != command.size) {
    print_note(input, fmt::format("the size is {}, as the longer side in {} is from {} to {}", size,
                                  problem.name, least_size(problem), problem.longest_side));
  }
  const std::string text = write_input(problem, generate_input(problem, command.seed, size));
  input.json ? print_json(service::JsonObject().add("size", size).add("input", text)) : print(text);
  return Exit::yes;
}

void print_verification(const Input& input, const std::string& file, std::int64_t cases,
                        std::span<const WrongCase> wrong, std::FILE* stream) {
  std::vector<int> numbers(wrong.size());
  std::ranges::transform(wrong, numbers.begin(), &WrongCase::number);
  std::vector<std::string> names(wrong.size());
  std::ranges::transform(numbers, names.begin(), [](int number) { return std::to_string(number); });
  if (input.json) {
    const bool right = wrong.empty();
    print_json(report({file, right ? std::nullopt : std::optional(names.front())})
                   .add("right", right)
                   .add("reason", right ? std::nullopt : std::optional(wrong.front().reason))
                   .add("cases", cases)
                   .add("wrong_cases", wrong.size())
                   .add("wrong_numbers", numbers),
               stream);
  } else if (wrong.empty()) {
    print_line("right: " + count_of(cases, "case"), stream);
  } else {
    print_line(fmt::format("wrong: case {}: {}", names.front(), wrong.front().reason), stream);
    if (cases == 0) return;
    print_line(
        fmt::format("{} of {} wrong: {}", wrong.size(), count_of(cases, "case"), list_of(names)),
        stream);
  }
}

void require_new_file(const std::string& extract, const std::string& other,
                      const std::string& what) {
  if (extract != "-" && service::is_same_file(to_path(extract), service::input_path(other)))
    throw Error("the extracted case would replace " + what, {extract});
}

}  // namespace

Exit run(const JudgeCommand& command, const Input& input) {
  const Problem& problem = service::problem_named(command.problem);
  if (command.generate) return generate(command, input, problem);
  const std::string file = input.files.empty() ? "-" : input.files.front();
  if (command.strategy && !problem.takes_any_valid_map) {
    throw Error("--strategy applies only to map-reduce-large");
  }
  if (file == "-" && command.answer == "-") {
    throw Error("the input and the answer cannot both be standard input");
  }
  if (command.extract) {
    require_new_file(*command.extract, file, "the input");
    require_new_file(*command.extract, *command.answer, "the answer");
  }
  // Only a slow case gets a bar, which is gone again before its answer is printed.
  std::optional<ProgressBar> bar;
  const auto show = [&](int number, double fraction) {
    (bar ? *bar : bar.emplace()).update(fraction, fmt::format("case {}", number));
  };
  const service::JudgeOptions options{command.strategy, show};

  const auto verify = [&] {
    const Text text = map_input(file);
    const std::vector<service::Case> cases = read_cases(text.view(), problem, options);
    const std::vector<WrongCase> wrong =
        verify_answer(cases, problem, map_input(*command.answer).view());
    bar.reset();
    print_verification(input, file, std::ssize(cases), wrong,
                       command.extract == "-" ? stderr : stdout);
    if (wrong.empty()) return Exit::yes;
    if (command.extract && !cases.empty()) {
      service::write_output(*command.extract,
                            extract_case(text.view(), problem, wrong.front().number),
                            front_end(input));
    }
    return Exit::no;
  };
  const auto answer = [&] {
    const std::vector<service::Case> cases = read_cases(map_input(file).view(), problem, options);
    for (std::size_t i = 0; i < cases.size(); ++i) {
      const std::string lines = cases[i].solve();
      bar.reset();
      input.json ? print_json(report({file, std::to_string(i + 1)}).add("answer", lines))
                 : print(lines);
    }
    return Exit::yes;
  };
  return reporting_errors(input, {file}, [&] { return command.answer ? verify() : answer(); });
}

}  // namespace gridtune::app
