#include "service/stress/explain.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "gridtune/checkerboard.hpp"
#include "gridtune/escape.hpp"
#include "gridtune/search.hpp"

#include "base/strings.hpp"
#include "grid/mask.hpp"

namespace gridtune::service {
namespace {

using scenes::glyph_at;
using scenes::Rows;

/// Each plain cell of the route but the last gets an arrow to the next.
void draw_route(Rows& rows, std::span<const Point> route) {
  for (std::size_t i = 0; i + 1 < route.size(); ++i) {
    const auto heading =
        std::ranges::find(four_steps, route[i + 1] - route[i]) - four_steps.begin();
    if (glyph_at(rows, route[i]) == '.') glyph_at(rows, route[i]) = "^>v<"[heading];
  }
}

Sketch sketch_escape(const Problem& problem, Rows rows, std::vector<Point> route) {
  const std::string time = count_of(std::ssize(route), "minute");
  const std::string caption =
      route.size() == 1 ? "the start is on the edge, and stepping off takes " + time
                        : "the right route takes " + time + ", with the step off the edge";
  const auto [x, y] = route.back();
  const Point off = y == 0                             ? Point{0, -1}
                    : x == 0                           ? Point{-1, 0}
                    : y + 1 == scenes::height_of(rows) ? Point{0, 1}
                                                       : Point{1, 0};
  route.push_back(route.back() + off);
  draw_route(rows, route);
  return {caption, write_rows(problem, rows)};
}

Sketch sketch_fire(const Problem& problem, Rows rows) {
  Level level = scenes::to_level(rows);
  const EscapeResult result = escape(level);
  if (result.escapes) return sketch_escape(problem, std::move(rows), result.route);
  if (result.lost_exits.empty()) return {"the walls leave no way out", write_rows(problem, rows)};

  const Grid<std::int64_t> fire_arrives = escape_map(level).fire_arrives;
  level.set_finishes({result.lost_exits.front().cell});
  const std::vector<Point> route = shortest_route(level);
  std::int64_t minute = 0;
  while (fire_arrives[route[minute]] > minute) ++minute;
  draw_route(rows, std::span(route).first(minute + 1));
  const Point caught = route[minute];
  if (glyph_at(rows, caught) == '.') glyph_at(rows, caught) = 'x';
  return {fmt::format("every way out is lost; the nearest miss reaches {} in minute {}, and the "
                      "fire does in minute {}",
                      to_string(caught), minute, fire_arrives[caught]),
          write_rows(problem, rows)};
}

std::string why_impossible(int target, scenes::TargetRange range) {
  if (target > range.route) return "removing walls never makes it longer";
  if (target < range.straight)
    return fmt::format("with no walls it would still take {}", range.straight);
  return "it can change only by an even number";
}

Sketch sketch_map(const Problem& problem, const scenes::Puzzle& puzzle) {
  const Level given = scenes::to_level(puzzle.rows);
  const TuneResult result = tune(
      given,
      {.length = puzzle.target, .strategy = strategy_for(problem), .edits = EditKinds::remove});
  const std::vector<Point> route = shortest_route(with_edits(given, result.edits));
  Rows rows = puzzle.rows;
  for (const Edit& edit : result.edits) glyph_at(rows, edit.cell) = '.';
  draw_route(rows, route);
  const std::string moves = count_of(std::ssize(route) - 1, "move");
  return {result.status == TuneStatus::tuned
              ? fmt::format("the right route takes {}, with {}", moves, describe(result.edits))
              : fmt::format("D is {} and the route takes {}; {}", puzzle.target, moves,
                            why_impossible(puzzle.target, scenes::target_range(puzzle.rows))),
          scenes::join(rows)};
}

Sketch sketch_board(const Rows& rows) {
  const CheckerboardResult result =
      complete_checkerboard(std::vector<std::string_view>(rows.begin(), rows.end()));
  if (result.possible) return {"it can be completed", scenes::join(result.rows)};
  const auto [a, b] = *result.clash;
  Rows spaced(rows.size());
  for (int y = 0; y < scenes::height_of(rows); ++y) {
    for (int x = 0; x < scenes::width_of(rows); ++x) {
      const bool clashes = Point{x, y} == a || Point{x, y} == b;
      spaced[y] += {clashes ? '[' : ' ', rows[y][x], clashes ? ']' : ' '};
    }
    spaced[y].erase(spaced[y].find_last_not_of(' ') + 1);
  }
  const int apart = manhattan(a, b);
  return {fmt::format("{} and {} clash: they are {} apart, so they must {}", to_string(a),
                      to_string(b), count_of(apart, "step"), apart % 2 == 0 ? "match" : "differ"),
          scenes::join(spaced)};
}

}  // namespace

Sketch sketch(const Problem& problem, const scenes::Puzzle& puzzle) {
  if (problem.kind == Problem::Kind::fire) return sketch_fire(problem, puzzle.rows);
  if (problem.kind == Problem::Kind::checkerboard) return sketch_board(puzzle.rows);
  return sketch_map(problem, puzzle);
}

Explanation explain(const Problem& problem, const Counterexample& failure) {
  const std::string input = write_input(problem, failure.puzzles);
  std::string answer;
  for (const Case& each : read_cases(input, problem)) answer += each.solve();
  const int number = failure.wrong_case.value_or(static_cast<int>(failure.puzzles.size()));
  return {input, answer, number, sketch(problem, failure.puzzles[number - 1])};
}

}  // namespace gridtune::service
