#include "service/judge/problems.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "base/strings.hpp"

namespace gridtune::service {
namespace {

Case read_case(Scanner& input, int number, const Problem& problem, const JudgeOptions& options) {
  if (problem.kind == Problem::Kind::checkerboard) return read_checkerboard(input, number);
  if (problem.kind == Problem::Kind::fire) return read_fire(input, problem.glyphs);
  return read_map_reduce(input, number, {strategy_for(problem, options), options.on_progress});
}

int read_count(Scanner& input, const Problem& problem) {
  return problem.has_one_case ? 1 : input.number("the number of cases");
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

/// Goes to the first line that is marked for a later case than `number`, and returns that case's
/// number; or else goes to the end, and returns 0.
int skip_case(Scanner& answer, std::string_view case_mark, int number) {
  while (!answer.at_end()) {
    const std::string_view from = answer.rest();
    const std::string line = answer.line();
    if (!line.starts_with(case_mark)) continue;
    int marked = 0;
    std::from_chars(line.data() + case_mark.size(), line.data() + line.size(), marked);
    if (marked <= number) continue;
    answer.rewind(from);
    return marked;
  }
  return 0;
}

/// Ends where the next case should begin, so that a line too many or too few is charged to this
/// case alone.
std::optional<std::string> verify_marked_case(const Case& given, Scanner& answer,
                                              std::string_view case_mark, int number) {
  const std::string_view from = answer.rest();
  if (std::optional<std::string> reason = verify_case(given, answer)) {
    answer.rewind(from);
    skip_case(answer, case_mark, number);
    return reason;
  }
  if (answer.at_end()) return std::nullopt;
  const std::string_view after = answer.rest();
  if (skip_case(answer, case_mark, number) == number + 1 && answer.rest().size() < after.size())
    return "the answer goes on after this case, with " + in_quotes(Scanner(after).line());
  answer.rewind(after);
  return std::nullopt;
}

}  // namespace

const Problem& problem_named(std::string_view name) {
  return *std::ranges::find(problems, name, &Problem::name);
}

Strategy strategy_for(const Problem& problem, const JudgeOptions& options) {
  return problem.takes_any_valid_map ? options.strategy.value_or(Strategy::peel)
                                     : Strategy::canonical;
}

std::vector<WrongCase> verify_answer(std::span<const Case> cases, const Problem& problem,
                                     std::string_view answer) {
  Scanner scanner(answer);
  std::vector<WrongCase> wrong;
  int number = 0;
  for (const Case& given : cases) {
    ++number;
    std::optional<std::string> reason =
        problem.case_mark.empty() ? verify_case(given, scanner)
                                  : verify_marked_case(given, scanner, problem.case_mark, number);
    if (reason) wrong.push_back({number, std::move(*reason)});
  }
  if (!scanner.at_end() && (wrong.empty() || wrong.back().number != number))
    wrong.push_back({number, "the answer goes on after the last case"});
  return wrong;
}

std::string extract_case(std::string_view text, const Problem& problem, int number) {
  Scanner input(text);
  read_count(input, problem);
  std::string_view from;
  for (int read = 1; read <= number; ++read) {
    from = input.rest();
    read_case(input, read, problem, {});
  }
  Scanner words(from.substr(0, from.size() - input.rest().size()));
  std::string lines = problem.has_one_case ? "" : "1\n";
  lines += words.word();
  while (!words.at_end()) {
    const std::string_view word = words.word();
    lines.append(is_digit(word.front()) ? " " : "\n").append(word);
  }
  return lines + '\n';
}

std::vector<Case> read_cases(std::string_view text, const Problem& problem,
                             const JudgeOptions& options) try {
  Scanner input(text);
  if (input.at_end()) throw input.error_at(text.data(), "the input is empty");
  const int count = read_count(input, problem);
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
  if (!dialect || dialect == problem.name) throw;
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
