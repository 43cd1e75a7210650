// The whole input is read before any case is answered, so that bad input gives no answer at all.
#include <fmt/core.h>

#include "gridtune/files.hpp"

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/judge/problems.hpp"

namespace gridtune::app {
namespace {

Text map_input(const std::string& file) {
  return file == "-" ? Text::map_standard_input() : Text::map_file(file);
}

std::optional<std::string> verify_case(const Case& given, Scanner& answer) {
  try {
    if (given.verify) return given.verify(answer);
    const std::string line = given.solve();
    return expect_line(answer, std::string_view(line).substr(0, line.size() - 1));
  } catch (const Error& error) {
    return fmt::format("on line {} of the answer, {}", error.place().line, error.message());
  }
}

Exit verify_cases(std::span<const Case> cases, const Input& input, const std::string& answer_file) {
  const Text text = map_input(answer_file);
  Scanner answer(text.view());
  std::optional<std::string> fault;
  std::size_t checked = 0;
  while (!fault && checked < cases.size()) fault = verify_case(cases[checked++], answer);
  if (!fault && !answer.at_end()) fault = "the answer goes on after the last case";

  if (input.json) {
    const auto wrong_case = fault ? std::optional(std::to_string(checked)) : std::nullopt;
    print_json(report({input.files.front(), wrong_case}).add("right", !fault).add("reason", fault));
  } else if (fault) {
    print_line(fmt::format("wrong: case {}: {}", checked, *fault));
  } else {
    print_line("right: " + count_of(std::ssize(cases), "case"));
  }
  return fault ? Exit::no : Exit::yes;
}

}  // namespace

Exit run_judge(const Input& input, const JudgeArguments& arguments) {
  const std::string& file = input.files.front();
  if (arguments.strategy && arguments.problem != "map-reduce-large") {
    throw Error("--strategy applies only to map-reduce-large");
  }
  if (file == "-" && arguments.answer == "-") {
    throw Error("the input and the answer cannot both be standard input");
  }
  return reporting_errors(input, {file}, [&] {
    const std::vector<Case> cases =
        read_cases(map_input(file).view(), arguments.problem, arguments.strategy);
    if (arguments.answer) return verify_cases(cases, input, *arguments.answer);
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (input.json) {
        print_json(report({file, std::to_string(i + 1)}).add("answer", cases[i].solve()));
      } else {
        print(cases[i].solve());
      }
    }
    return Exit::yes;
  });
}

}  // namespace gridtune::app
