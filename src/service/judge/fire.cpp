// Fire!, in its three dialects.
#include <algorithm>
#include <utility>

#include "gridtune/escape.hpp"

#include "service/judge/problems.hpp"

namespace gridtune::service {

Case read_fire(Scanner& input, Glyphs glyphs) {
  const bool bapc = glyphs == Glyphs::bapc;
  int height = input.number(bapc ? "the width" : "the number of rows");
  int width = input.number(bapc ? "the height" : "the number of columns");
  if (bapc) std::swap(width, height);
  const auto& rows = input.rows(width, height, bapc ? "#.*@" : "#.FJ");
  return {[level = read_map(input, rows, bapc ? "@" : "J", glyphs)] {
    const std::optional<int> time = escape_time(level, {.exits = Exits::edge});
    return time ? std::to_string(*time) + '\n' : "IMPOSSIBLE\n";
  }};
}

std::optional<std::string_view> fire_dialect_of(std::string_view text) {
  Scanner scanner(text);
  const auto is_number = [](std::string_view word) {
    return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
  };
  int numbers = 0;
  while (is_number(scanner.word())) ++numbers;
  const auto count = [text](char glyph) { return std::ranges::count(text, glyph); };
  if (numbers == 3 && count('@') > count('J')) return "fire-bapc";
  if (numbers == 3 && count('J') > count('@')) return "fire-uva";
  if (numbers == 2 && count('J') > 0) return "fire";
  return std::nullopt;
}

}  // namespace gridtune::service
