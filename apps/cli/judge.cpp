// The whole input is read before any case is answered, so that bad input gives no answer at all.
#include <fmt/core.h>

#include "gridtune/files.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "cli/display.hpp"
#include "service/judge/problems.hpp"

namespace gridtune::app {
namespace {

Text map_input(const std::string& file) {
  return file == "-" ? Text::map_standard_input() : Text::map_file(to_path(file));
}

Exit print_verification(const Input& input, const std::string& file, std::size_t cases,
                        const std::optional<service::WrongAnswer>& wrong) {
  if (input.json) {
    const auto number = wrong ? std::optional(std::to_string(wrong->number)) : std::nullopt;
    const auto reason = wrong ? std::optional(wrong->reason) : std::nullopt;
    print_json(report({file, number}).add("right", !wrong).add("reason", reason));
  } else if (wrong) {
    print_line(fmt::format("wrong: case {}: {}", wrong->number, wrong->reason));
  } else {
    print_line("right: " + count_of(static_cast<std::int64_t>(cases), "case"));
  }
  return wrong ? Exit::no : Exit::yes;
}

}  // namespace

Exit run(const JudgeCommand& command, const Input& input) {
  const std::string file = input.files.empty() ? "-" : input.files.front();
  if (command.strategy && command.problem != "map-reduce-large") {
    throw Error("--strategy applies only to map-reduce-large");
  }
  if (file == "-" && command.answer == "-") {
    throw Error("the input and the answer cannot both be standard input");
  }
  // Only a slow case gets a bar, which is gone again before its answer is printed.
  std::optional<ProgressBar> bar;
  const auto show = [&](int number, double fraction) {
    (bar ? *bar : bar.emplace()).update(fraction, fmt::format("case {}", number));
  };
  return reporting_errors(input, {file}, [&] {
    const std::vector<service::Case> cases =
        service::read_cases(map_input(file).view(), command.problem, {command.strategy, show});
    if (command.answer) {
      const auto wrong = service::verify_answer(cases, map_input(*command.answer).view());
      bar.reset();
      return print_verification(input, file, cases.size(), wrong);
    }
    for (std::size_t i = 0; i < cases.size(); ++i) {
      const std::string lines = cases[i].solve();
      bar.reset();
      input.json ? print_json(report({file, std::to_string(i + 1)}).add("answer", lines))
                 : print(lines);
    }
    return Exit::yes;
  });
}

}  // namespace gridtune::app
