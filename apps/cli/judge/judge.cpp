// The whole input is read before any case is answered, so that bad input gives no answer at all.
#include <fmt/core.h>

#include "gridtune/files.hpp"

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/judge/problems.hpp"

namespace gridtune::app {
namespace {

Case read_case(Scanner& input, int number, const JudgeArguments& arguments) {
  const std::string& problem = arguments.problem;
  if (problem == "checkerboard") return read_checkerboard(input, number);
  if (problem == "map-reduce") return read_map_reduce(input, number, Strategy::canonical);
  if (problem == "map-reduce-large") {
    return read_map_reduce(input, number, arguments.strategy.value_or(Strategy::peel));
  }
  return read_fire(input, problem == "fire-bapc" ? Glyphs::bapc : Glyphs::fire);
}

std::vector<Case> read_cases(std::string_view text, const JudgeArguments& arguments) {
  Scanner input(text);
  if (input.at_end()) throw input.error_at(text.data(), "the input is empty");
  const int count = arguments.problem == "fire" ? 1 : input.number("the number of cases");
  std::vector<Case> cases;
  for (int number = 1; number <= count; ++number) {
    if (input.at_end()) {
      throw input.error_ahead(
          fmt::format("the input ends after {} of {} cases", number - 1, count));
    }
    cases.push_back(read_case(input, number, arguments));
  }
  if (!input.at_end()) {
    throw input.error_ahead("the input goes on after its " + count_of(count, "case"));
  }
  return cases;
}

std::vector<Case> load_cases(const std::string& file, const JudgeArguments& arguments) {
  const Text text(read_input(file));
  try {
    return read_cases(text.view(), arguments);
  } catch (const Error& error) {
    const auto dialect = fire_dialect_of(text.view());
    if (!dialect || dialect == arguments.problem) throw;
    throw Error(fmt::format("{}; this looks like input for 'judge {}'", error.message(), *dialect),
                error.place());
  }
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
  const Text text = [&] {
    try {
      return Text(read_input(answer_file));
    } catch (const Error& error) {
      throw error.in_file(input_name(answer_file));
    }
  }();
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
    const std::vector<Case> cases = load_cases(file, arguments);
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
