// Completing a checkerboard. A board is rows of # (black), . (white) and ? (undecided).
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridtune/grid.hpp"

namespace gridtune {

struct CheckerboardResult {
  bool possible = false;
  /// The completed board, or empty if there is none. A wholly undecided board starts with `#`.
  std::vector<std::string> rows;
  /// Two given cells that no checkerboard has together; neighbours, if any two of those clash.
  std::optional<std::array<Point, 2>> clash;
  /// The fewest given cells whose repainting makes the board possible, in reading order.
  std::vector<Point> repaints;
};

/// The rows of a board, as views into `text`, which is laid out as for `parse_level`.
/// Throws Error with the line and column of what is wrong.
[[nodiscard]] std::vector<std::string_view> parse_board(std::string_view text);

/// Throws Error for no rows, rows of unequal length or another character. O(cells).
[[nodiscard]] CheckerboardResult complete_checkerboard(std::span<const std::string_view> rows);

/// `complete_checkerboard(rows).possible`, without allocating.
[[nodiscard]] bool can_complete_checkerboard(std::span<const std::string_view> rows);

}  // namespace gridtune
