#include "cli/judge/problems.hpp"

#include <fmt/core.h>

namespace gridtune::app {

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
