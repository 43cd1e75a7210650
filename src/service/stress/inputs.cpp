#include "service/stress/inputs.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace gridtune::service {
namespace {

// Map Reduce's limits, which also serve the statements that give none.
constexpr int most_cases = 100;
constexpr std::size_t most_input_bytes = 3'000'000;

std::string write_case(const Problem& problem, const scenes::Puzzle& puzzle) {
  int first = scenes::height_of(puzzle.rows);
  int second = scenes::width_of(puzzle.rows);
  if (problem.glyphs == Glyphs::bapc) std::swap(first, second);
  const bool has_target = problem.kind == Problem::Kind::map_reduce;
  return fmt::format("{} {}{}\n{}", first, second,
                     has_target ? fmt::format(" {}", puzzle.target) : "",
                     write_rows(problem, puzzle.rows));
}

/// Square, as thin as can be, or in between.
scenes::Puzzle generate_case(const Problem& problem, int size, scenes::Dice& dice) {
  const int thinnest = 1 + 2 * border_of(problem);
  // Only a square fills the arrays that a solution has sized for the limit.
  const bool is_square = size == problem.longest_side || dice.chance(30);
  int width = size;
  int height = is_square         ? size
               : dice.chance(20) ? thinnest
                                 : dice.roll(std::max(thinnest, size / 2), size);
  if (dice.chance(50)) std::swap(width, height);
  if (problem.kind == Problem::Kind::fire) return scenes::fire_puzzle(width, height, dice);
  if (problem.kind == Problem::Kind::checkerboard) return scenes::board_puzzle(width, height, dice);
  return scenes::map_puzzle(width, height, most_target(problem), dice);
}

}  // namespace

int border_of(const Problem& problem) { return problem.kind == Problem::Kind::map_reduce ? 1 : 0; }

// Inside its border, a map needs room for two markers.
int least_size(const Problem& problem) { return problem.kind == Problem::Kind::map_reduce ? 4 : 1; }

int most_target(const Problem& problem) { return problem.longest_side * problem.longest_side; }

Puzzles generate_input(const Problem& problem, std::uint64_t seed, int size) {
  scenes::Dice dice(seed);
  Puzzles puzzles{generate_case(problem, size, dice)};
  if (problem.has_one_case) return puzzles;

  // Many cases to a run find rare mistakes while the cases are still small.
  // Sizes are mixed, so that what one case leaves behind is found by a smaller and a larger one.
  const int least = least_size(problem);
  const int step = size - least + 1;
  const int most = std::min(most_cases, step * step * step);
  std::size_t bytes = fmt::format("{}\n", most).size() + write_case(problem, puzzles[0]).size();
  for (int count = dice.chance(25) ? most : dice.roll(1, most); count > 1; --count) {
    scenes::Puzzle next = generate_case(problem, dice.roll(least, size), dice);
    bytes += write_case(problem, next).size();
    if (bytes > most_input_bytes) break;
    puzzles.insert(puzzles.begin() + dice.roll(0, static_cast<int>(puzzles.size())),
                   std::move(next));
  }
  return puzzles;
}

std::string write_input(const Problem& problem, const Puzzles& puzzles) {
  std::string text = problem.has_one_case ? "" : fmt::format("{}\n", puzzles.size());
  for (const scenes::Puzzle& puzzle : puzzles) text += write_case(problem, puzzle);
  return text;
}

std::string write_rows(const Problem& problem, const scenes::Rows& rows) {
  std::string text = scenes::join(rows);
  if (problem.glyphs == Glyphs::bapc) std::ranges::replace(text, 'S', '@');
  if (problem.glyphs == Glyphs::fire) {
    std::ranges::replace(text, 'S', 'J');
    std::ranges::replace(text, '*', 'F');
  }
  return text;
}

std::int64_t count_cells(const Puzzles& puzzles) {
  std::int64_t cells = 0;
  for (const auto& [rows, target] : puzzles) cells += std::ssize(rows) * scenes::width_of(rows);
  return cells;
}

}  // namespace gridtune::service
