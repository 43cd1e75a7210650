#include "gridtune/checkerboard.hpp"

#include <algorithm>
#include <cstdlib>

#include "support/naive.hpp"
#include "support/testing.hpp"

namespace gridtune::test {
namespace {

/// Every way to write `glyphs` into a board of this size.
std::vector<Rows> all_boards(int width, int height, std::string_view glyphs) {
  std::vector<Rows> boards{Rows(height)};
  for (int cell = 0; cell < width * height; ++cell) {
    std::vector<Rows> longer;
    for (const Rows& board : boards) {
      for (const char glyph : glyphs) longer.emplace_back(board)[cell / width] += glyph;
    }
    boards = std::move(longer);
  }
  return boards;
}

bool has_equal_neighbours(const Rows& board) {
  return std::ranges::any_of(naive::find(board, "#."), [&](Point cell) {
    const auto [x, y] = cell;
    return (x > 0 && board[y][x - 1] == board[y][x]) || (y > 0 && board[y - 1][x] == board[y][x]);
  });
}

std::vector<Point> disagreements(const Rows& board, const Rows& filled) {
  std::vector<Point> cells = naive::find(board, "#.");
  std::erase_if(cells, [&](Point cell) { return board[cell.y][cell.x] == filled[cell.y][cell.x]; });
  return cells;
}

void expect_right(const Rows& board, const std::vector<Rows>& valid) {
  SCOPED_TRACE(scenes::join(board));
  const std::vector<std::string_view> rows(board.begin(), board.end());
  const CheckerboardResult result = complete_checkerboard(rows);
  const Rows best = std::ranges::min(
      valid, {}, [&](const Rows& filled) { return disagreements(board, filled).size(); });
  EXPECT_EQ(result.repaints, disagreements(board, best));
  EXPECT_EQ(result.possible, result.repaints.empty());
  EXPECT_EQ(can_complete_checkerboard(rows), result.possible);
  EXPECT_EQ(result.rows, result.possible ? best : Rows{});
  ASSERT_EQ(result.clash.has_value(), !result.possible);
  if (!result.clash) return;

  const auto [a, b] = *result.clash;
  const int apart = std::abs(a.x - b.x) + std::abs(a.y - b.y);
  EXPECT_THAT((std::string{board[a.y][a.x], board[b.y][b.x]}), Not(HasSubstr("?")));
  EXPECT_EQ(board[a.y][a.x] == board[b.y][b.x], apart % 2 == 1);
  EXPECT_EQ(apart == 1, has_equal_neighbours(board));
}

TEST(Checkerboard, EveryBoardUpToThreeByThreeAgreesWithTryingEveryFilling) {
  for (int width = 1; width <= 3; ++width) {
    for (int height = 1; height <= 3; ++height) {
      std::vector<Rows> valid = all_boards(width, height, "#.");
      std::erase_if(valid, has_equal_neighbours);
      for (const Rows& board : all_boards(width, height, "#.?")) expect_right(board, valid);
    }
  }
}

TEST(Checkerboard, FindsOneWrongCellAnywhereOnAWideBoard) {
  for_all(300, 300, [](Dice& dice, int size) {
    std::vector<Rows> valid(2, scenes::open_floor(size, dice.roll(1, 4)));
    Rows board = valid[0];
    for (const auto [x, y] : naive::find(board, ".")) {
      valid[(x + y) % 2][y][x] = '#';
      board[y][x] = dice.chance(50) ? '?' : valid[0][y][x];
    }
    expect_right(board, valid);
    const int x = dice.roll(0, size - 1);
    board.back()[x] = valid[1].back()[x];
    expect_right(board, valid);
  });
}

TEST(Checkerboard, ParsesAHeaderAndRefusesOtherGlyphs) {
  EXPECT_THAT(parse_board("2 3\r\n#?.\r\n???"), ElementsAre("#?.", "???"));
  EXPECT_THAT(error_from([] { return parse_board("#?\n?S"); }),
              StartsWith("2:2: stray character 'S'"));
  EXPECT_THAT(error_from([] { return complete_checkerboard({}); }), HasSubstr("no cells"));
  const std::vector<std::string_view> stray{"#?", "?S"};
  EXPECT_EQ(error_from([&] { return can_complete_checkerboard(stray); }),
            "2:2: stray character 'S'");
}

}  // namespace
}  // namespace gridtune::test
