#include "service/judge/problems.hpp"

#include <fmt/core.h>

#include "base/strings.hpp"

namespace gridtune::service {
namespace {

Case read_case(Scanner& input, int number, std::string_view problem, const JudgeOptions& options) {
  if (problem == "checkerboard") return read_checkerboard(input, number);
  if (problem.starts_with("map-reduce")) {
    const Strategy strategy =
        problem == "map-reduce" ? Strategy::canonical : options.strategy.value_or(Strategy::peel);
    return read_map_reduce(input, number, {strategy, options.on_progress});
  }
  return read_fire(input, problem == "fire-bapc" ? Glyphs::bapc : Glyphs::fire);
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

}  // namespace

std::optional<WrongAnswer> verify_answer(std::span<const Case> cases, std::string_view answer) {
  Scanner scanner(answer);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (auto reason = verify_case(cases[i], scanner)) return WrongAnswer{i + 1, std::move(*reason)};
  }
  if (scanner.at_end()) return std::nullopt;
  return WrongAnswer{cases.size(), "the answer goes on after the last case"};
}

std::vector<Case> read_cases(std::string_view text, std::string_view problem,
                             const JudgeOptions& options) try {
  Scanner input(text);
  if (input.at_end()) throw input.error_at(text.data(), "the input is empty");
  const int count = problem == "fire" ? 1 : input.number("the number of cases");
  std::vector<Case> cases;
  for (int number = 1; number <= count; ++number) {
    if (input.at_end())
      throw input.error_ahead(
          fmt::format("the input ends after {} of {} cases", number - 1, count));
    cases.push_back(read_case(input, number, problem, options));
  }
  if (!input.at_end())
    throw input.error_ahead("the input goes on after its " + count_of(count, "case"));
  return cases;
} catch (const Error& error) {
  const auto dialect = fire_dialect_of(text);
  if (!dialect || dialect == problem) throw;
  throw Error(fmt::format("{}; this looks like input for 'judge {}'", error.message(), *dialect),
              error.place());
}

Level read_map(const Scanner& input, std::span<const std::string_view> rows,
               std::string_view markers, Glyphs glyphs) {
  const std::string_view block(rows.front().data(), rows.back().data() + rows.back().size());
  for (const char marker : markers) {
    const std::size_t first = block.find(marker);
    if (first == std::string_view::npos) {
      throw input.error_at(block.data(), fmt::format("this map has no '{}'", marker));
    }
    if (const std::size_t second = block.find(marker, first + 1);
        second != std::string_view::npos) {
      throw input.error_at(&block[second], fmt::format("this map has a second '{}'", marker));
    }
  }
  return parse_level(rows, glyphs);
}

std::optional<std::string> expect_line(Scanner& answer, std::string_view expected) {
  constexpr std::size_t longest_quote = 60;
  if (answer.at_end()) return fmt::format("the answer ends where '{}' should be", expected);
  const std::string found = answer.line();
  if (found == expected) return std::nullopt;
  return fmt::format("expected '{}', found '{}'", expected, found.substr(0, longest_quote));
}

}  // namespace gridtune::service
