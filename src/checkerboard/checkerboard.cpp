// Only two checkerboards exist, and each given cell agrees with exactly one of them. A board can
// be completed when all its given cells agree with the same one.
#include "gridtune/checkerboard.hpp"

#include <algorithm>
#include <cstdint>

#include "checkerboard/scan_kernel.hpp"
#include "grid/text_rows.hpp"

namespace gridtune {
namespace {

using Rows = std::span<const std::string_view>;

constexpr std::string_view board_alphabet = "#.?";

// A set of checkerboards, each named by its top left cell.
using Patterns = std::uint8_t;
constexpr Patterns black_first = 1;
constexpr Patterns white_first = 2;
constexpr Patterns both = black_first | white_first;

/// The checkerboard that a cell insists on; none if it is undecided.
Patterns vote(Rows rows, Point cell) {
  const char glyph = rows[cell.y][cell.x];
  if (glyph == '?') return 0;
  return (glyph == '#') == ((cell.x + cell.y) % 2 == 0) ? black_first : white_first;
}

Patterns all_votes(Rows rows) {
  const auto differs = [rows](std::string_view row) { return row.size() != rows.front().size(); };
  const bool misshapen = rows.empty() || rows.front().empty() || std::ranges::any_of(rows, differs);
  const BoardScan scan = misshapen ? BoardScan{} : scan_board(rows);
  // The slower check is only for saying what is wrong.
  if (misshapen || scan.stray || std::ssize(rows) * std::ssize(rows.front()) > max_cells)
    require_rows(rows, board_alphabet);
  return (scan.black_first ? black_first : 0) | (scan.white_first ? white_first : 0);
}

template <class Visit>
void for_each_given(Rows rows, Visit visit) {
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      if (rows[y][x] != '?') visit(Point{x, y});
    }
  }
}

std::vector<std::string> paint(Rows rows, Patterns pattern) {
  std::string stripe(rows[0].size() + 1, '.');
  for (std::size_t x = pattern == white_first ? 1 : 0; x < stripe.size(); x += 2) stripe[x] = '#';
  std::vector<std::string> board;
  board.reserve(rows.size());
  for (std::size_t y = 0; y < rows.size(); ++y)
    board.push_back(stripe.substr(y % 2, rows[0].size()));
  return board;
}

// Neighbours make the clash that is easiest to see. Failing those, two given cells in a row do.
std::optional<std::array<Point, 2>> find_clash(Rows rows) {
  std::optional<std::array<Point, 2>> neighbours;
  std::optional<std::array<Point, 2>> successive;
  std::optional<Point> previous;
  for_each_given(rows, [&](Point cell) {
    const auto clashes = [&](Point other) {
      return other.x >= 0 && other.y >= 0 && (vote(rows, other) | vote(rows, cell)) == both;
    };
    for (const Point other : {cell - Point{0, 1}, cell - Point{1, 0}}) {
      if (!neighbours && clashes(other)) neighbours = {other, cell};
    }
    if (!successive && previous && clashes(*previous)) successive = {*previous, cell};
    previous = cell;
  });
  return neighbours ? neighbours : successive;
}

std::vector<Point> find_minority(Rows rows) {
  int black_lead = 0;
  for_each_given(rows, [&](Point cell) { black_lead += vote(rows, cell) == black_first ? 1 : -1; });
  const Patterns loser = black_lead >= 0 ? white_first : black_first;
  std::vector<Point> cells;
  for_each_given(rows, [&](Point cell) {
    if (vote(rows, cell) == loser) cells.push_back(cell);
  });
  return cells;
}

}  // namespace

std::vector<std::string_view> parse_board(std::string_view text) {
  return split_rows(text, text, board_alphabet);
}

CheckerboardResult complete_checkerboard(Rows rows) {
  CheckerboardResult result;
  const Patterns votes = all_votes(rows);
  result.possible = votes != both;
  if (result.possible) {
    result.rows = paint(rows, votes);
  } else {
    result.clash = find_clash(rows);
    result.repaints = find_minority(rows);
  }
  return result;
}

bool can_complete_checkerboard(Rows rows) { return all_votes(rows) != both; }

}  // namespace gridtune
