#include "grid/text_rows.hpp"

#include <algorithm>
#include <charconv>

#include "gridtune/grid.hpp"

#include "base/hex.hpp"
#include "base/strings.hpp"
#include "grid/glyph_kernels.hpp"

namespace gridtune {
namespace {

void require_alphabet(std::string_view text, std::string_view row, std::string_view alphabet) {
  const std::size_t stray = find_stray(row, alphabet);
  if (stray == std::string_view::npos) return;
  std::string expected;
  for (const char glyph : alphabet) expected += {' ', glyph};
  throw Error("stray " + quote_character(row.substr(stray)) + "; a cell is one of" + expected,
              place_in(text, &row[stray]));
}

// Blames the row that differs from most others, which may well be the first.
void require_equal_lengths(std::string_view text, const std::vector<std::string_view>& rows) {
  const auto differs_from = [](std::size_t width) {
    return [width](std::string_view row) { return row.size() != width; };
  };
  auto odd = std::ranges::find_if(rows, differs_from(rows[0].size()));
  if (odd == rows.end()) return;
  std::size_t width = rows[0].size();
  if (std::ranges::count_if(rows, differs_from(odd->size())) <
      std::ranges::count_if(rows, differs_from(width))) {
    width = odd->size();
    odd = rows.begin();
  }
  throw Error("row " + std::to_string(odd - rows.begin() + 1) + " has " +
                  std::to_string(odd->size()) + " cells where " + std::to_string(width) +
                  " are expected",
              place_in(text, odd->data() + std::min(width, odd->size())));
}

}  // namespace

std::vector<std::int64_t> numbers_on(std::string_view line, std::size_t most) {
  std::vector<std::int64_t> numbers;
  while (!line.empty() && numbers.size() < most) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(line.data(), line.data() + line.size(), number);
    if (error != std::errc{}) return {};
    numbers.push_back(number);
    line.remove_prefix(std::min(line.find_first_not_of(blanks, end - line.data()), line.size()));
  }
  return numbers;
}

std::string quote_character(std::string_view text) {
  const auto byte = static_cast<unsigned char>(text.front());
  if (byte == ' ') return "space";
  if (byte > ' ' && byte < 0x7F) return "character '" + std::string(1, text.front()) + "'";
  return "byte 0x" + hex_byte(byte);
}

void require_rows(std::span<const std::string_view> rows, std::string_view alphabet) {
  checked_area(rows.empty() ? 0 : std::ssize(rows[0]), std::ssize(rows));
  for (int y = 0; y < std::ssize(rows); ++y) {
    if (rows[y].size() != rows[0].size()) {
      throw Error("the rows must be equally long", {.line = y + 1});
    }
    if (const auto x = find_stray(rows[y], alphabet); x != std::string_view::npos) {
      throw Error("stray " + quote_character(rows[y].substr(x)),
                  {.line = y + 1, .column = static_cast<int>(x) + 1});
    }
  }
}

void require_header_matches(std::string_view text, std::string_view header, std::int64_t width,
                            std::int64_t height) {
  const std::vector<std::int64_t> size = numbers_on(header);
  if (std::minmax(size[0], size[1]) == std::minmax(width, height)) return;
  throw Error("the header says " + std::to_string(size[0]) + " by " + std::to_string(size[1]) +
                  ", but there are " + std::to_string(height) + " rows of " +
                  std::to_string(width) + " cells",
              place_in(text, header.data()));
}

std::vector<std::string_view> split_rows(std::string_view text, std::string_view block,
                                         std::string_view alphabet) {
  Lines lines(block);
  std::optional<std::string_view> line = lines.next();
  if (!line) throw Error("there are no rows: the text is empty", place_in(text, block.data()));

  const std::string_view top = *line;
  const std::size_t numbers = numbers_on(top).size();
  const bool has_header = numbers == 2 || numbers == 3;
  if (has_header) line = lines.next();

  std::vector<std::string_view> rows;
  std::int64_t cells = 0;
  for (; line; line = lines.next()) {
    cells += std::ssize(*line);
    if (cells > max_cells) {
      throw Error("the rows go past the limit of 2^28 cells", place_in(text, line->data()));
    }
    require_alphabet(text, *line, alphabet);
    rows.push_back(*line);
  }
  if (rows.empty()) throw Error("no rows follow the header", place_in(text, top.data()));
  require_equal_lengths(text, rows);

  if (has_header) require_header_matches(text, top, std::ssize(rows[0]), std::ssize(rows));
  return rows;
}

}  // namespace gridtune
