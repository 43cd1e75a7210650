// Map Reduce: the canonical answer, or any valid one.
#include <fmt/core.h>

#include "gridtune/rules.hpp"
#include "gridtune/search.hpp"

#include "service/judge/problems.hpp"

namespace gridtune::service {
namespace {

struct MapCase {
  int number = 0;
  Level level;
  int target = 0;
  JudgeOptions options;  ///< With a strategy.
};

TuneResult reduce(const MapCase& given, Strategy strategy) {
  const auto show = [&](const TuneProgress& progress) {
    given.options.on_progress(given.number, progress.fraction);
    return true;
  };
  return tune(given.level, {.length = given.target,
                            .strategy = strategy,
                            .edits = EditKinds::remove,
                            .on_progress = show});
}

std::string heading(const MapCase& given, const TuneResult& result) {
  return fmt::format("Case #{}: {}", given.number,
                     result.status == TuneStatus::tuned ? "POSSIBLE" : "IMPOSSIBLE");
}

std::string solve(const MapCase& given) {
  const TuneResult result = reduce(given, *given.options.strategy);
  std::string lines = heading(given, result) + '\n';
  if (result.status == TuneStatus::tuned) lines += to_text(with_edits(given.level, result.edits));
  return lines;
}

std::optional<std::string> find_fault(const MapCase& given, const Level& answer) {
  const std::vector<Edit> edits = edits_between(given.level, answer);
  for (const auto [cell, to] : edits) {
    if (to == Tile::wall) return "a wall is added at " + to_string(cell);
  }
  if (with_edits(given.level, edits) != answer) return "the start or the finish has moved";
  if (const auto fault = check_edits(given.level, edits)) {
    return fault->problem + " at " + to_string(fault->cell);
  }
  const int length = route_length(answer).value_or(-1);
  if (length == given.target) return std::nullopt;
  return fmt::format("the shortest route is {}, not {}", length, given.target);
}

std::optional<std::string> verify(const MapCase& given, Scanner& answer) {
  const bool canonical = given.options.strategy == Strategy::canonical;
  const TuneResult right = reduce(given, canonical ? Strategy::canonical : Strategy::peel);
  if (auto fault = expect_line(answer, heading(given, right))) return fault;
  if (right.status != TuneStatus::tuned) return std::nullopt;

  const auto& rows = answer.rows(given.level.width(), given.level.height(), "#.SF");
  const Level map = read_map(answer, rows, "SF", Glyphs::native);
  if (auto fault = find_fault(given, map)) return fault;
  const std::vector<Edit> differences = edits_between(with_edits(given.level, right.edits), map);
  if (!canonical || differences.empty()) return std::nullopt;
  return "the map is valid, but differs from the canonical one at " +
         to_string(differences.front().cell);
}

}  // namespace

Case read_map_reduce(Scanner& input, int number, const JudgeOptions& options) {
  const int height = input.number("the number of rows");
  const int width = input.number("the number of columns");
  const int target = input.number("the target length");
  const auto& rows = input.rows(width, height, "#.SF");
  const MapCase given{number, read_map(input, rows, "SF", Glyphs::native), target, options};

  if (const auto violations = inspect(given.level).violations; !violations.empty()) {
    const Violation& first = violations.front();
    throw input.error_at(&rows[first.cell.y][first.cell.x],
                         fmt::format("the map of case {} is not good ({}): {}", number,
                                     to_string(first.rule), describe(first)));
  }
  return {[given] { return solve(given); },
          [given](Scanner& answer) { return verify(given, answer); }};
}

}  // namespace gridtune::service
