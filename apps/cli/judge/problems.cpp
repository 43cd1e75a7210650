#include "cli/judge/problems.hpp"

#include <fmt/core.h>

#include "common/reports.hpp"

namespace gridtune::app {
namespace {

Case read_case(Scanner& input, int number, std::string_view problem,
               std::optional<Strategy> strategy) {
  if (problem == "checkerboard") return read_checkerboard(input, number);
  if (problem == "map-reduce") return read_map_reduce(input, number, Strategy::canonical);
  if (problem == "map-reduce-large")
    return read_map_reduce(input, number, strategy.value_or(Strategy::peel));
  return read_fire(input, problem == "fire-bapc" ? Glyphs::bapc : Glyphs::fire);
}

}  // namespace

std::vector<Case> read_cases(std::string_view text, std::string_view problem,
                             std::optional<Strategy> strategy) try {
  Scanner input(text);
  if (input.at_end()) throw input.error_at(text.data(), "the input is empty");
  const int count = problem == "fire" ? 1 : input.number("the number of cases");
  std::vector<Case> cases;
  for (int number = 1; number <= count; ++number) {
    if (input.at_end())
      throw input.error_ahead(
          fmt::format("the input ends after {} of {} cases", number - 1, count));
    cases.push_back(read_case(input, number, problem, strategy));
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

}  // namespace gridtune::app
