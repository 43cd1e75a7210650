#include "formats/flat/glyph_table.hpp"

#include "base/strings.hpp"
#include "formats/flat/text_lines.hpp"
#include "grid/text_rows.hpp"

namespace gridtune {
namespace {

Fields split_at_spaces(std::string_view row) {
  Fields fields;
  for (std::size_t begin = 0, end = 0;
       (begin = row.find_first_not_of(blanks, end)) != std::string_view::npos;) {
    end = std::min(row.find_first_of(blanks, begin), row.size());
    fields.push_back(row.substr(begin, end - begin));
  }
  return fields;
}

/// Whether the cells are numbers, and perhaps a few markers, with spaces between them. They are so
/// even if a row is short, which is then an error.
bool is_spaced(std::string_view text, std::span<const std::string_view> rows) {
  // A longer run of digits is a row of cells.
  constexpr std::size_t longest_number = 3;
  const std::size_t width = split_at_spaces(rows.front()).size();
  bool is_even = true;
  bool is_short_numbers = true;
  bool has_numbers = false;
  for (const std::string_view row : rows) {
    const Fields fields = split_at_spaces(row);
    is_even &= fields.size() == width;
    for (const std::string_view field : fields) {
      const bool is_numeric = field.size() == 1 ? is_digit(field[0]) : is_number(field);
      if (!is_numeric && field.size() > 1 && split_glyphs(text, field).size() > 1) return false;
      has_numbers |= is_numeric;
      is_short_numbers &= is_numeric && (field.size() <= longest_number || contains(field, "."));
    }
    if (width < 2 || (!is_even && !is_short_numbers)) return false;
  }
  return has_numbers;
}

/// Takes from the rows the space that is no cell: what all begin with, and what pads some of them.
/// Returns whether any space is left.
bool trim_margins(std::vector<std::string_view>& rows) {
  const auto has_gap = [](std::string_view row) { return contains(trim(row), " "); };
  const auto differ = [](std::string_view a, std::string_view b) {
    return trim(a).size() != trim(b).size();
  };
  const auto has_edge_space = [](std::string_view row) { return trim(row).size() != row.size(); };
  if (std::ranges::none_of(rows, has_gap) &&
      (std::ranges::adjacent_find(rows, differ) == rows.end() ||
       std::ranges::none_of(rows, has_edge_space))) {
    std::erase_if(rows, [](std::string_view row) { return trim(row).empty(); });
    std::ranges::transform(rows, rows.begin(), trim);
    return false;
  }
  std::size_t indent = std::string_view::npos;
  for (const std::string_view row : rows) indent = std::min(indent, row.find_first_not_of(blanks));
  for (std::string_view& row : rows) {
    row.remove_prefix(std::min(indent, row.size()));
    row = row.substr(0, row.find_last_not_of('\t') + 1);
  }
  return true;
}

Fields every_other(Fields glyphs) {
  for (std::size_t i = 0; 2 * i < glyphs.size(); ++i) glyphs[i] = glyphs[2 * i];
  glyphs.resize((glyphs.size() + 1) / 2);
  return glyphs;
}

void read_ragged_rows(std::string_view text, Table& table) {
  bool is_double_width = true;
  for (const std::string_view row : table.rows) {
    const Fields glyphs = split_glyphs(text, row.substr(0, row.find_last_not_of(' ') + 1));
    table.width = std::max(table.width, glyphs.size());
    for (std::size_t x = 1; x < glyphs.size(); x += 2) is_double_width &= glyphs[x] == " ";
  }
  table.separator = "";
  // In narrower rows, every other column may well be a corridor.
  constexpr std::size_t narrowest = 7;
  if (!is_double_width || table.width < narrowest) return;
  table.width = (table.width + 1) / 2;
  table.separator = " ";
  table.split = [text](std::string_view row) { return every_other(split_glyphs(text, row)); };
  for (std::string_view& row : table.rows) row = row.substr(0, row.find_last_not_of(' ') + 1);
}

/// Leaves out a line of space that is not as long as the row before or after it.
std::vector<std::string_view> find_rows(std::string_view block) {
  std::vector<std::string_view> lines;
  for (WholeLines all(block); const auto line = all.next();) {
    if (!line->empty()) lines.push_back(*line);
  }
  const auto width_of = [&](std::size_t y) {
    return y >= lines.size() ? 0 : count_characters(lines[y]);
  };
  std::vector<std::string_view> rows;
  for (std::size_t y = 0; y < lines.size(); ++y) {
    if (!trim(lines[y]).empty() || width_of(y) == width_of(y - 1) || width_of(y) == width_of(y + 1))
      rows.push_back(lines[y]);
  }
  return rows;
}

}  // namespace

bool names_wall_glyphs(const ReadOptions& options) {
  return std::ranges::count(Selector::parse_all(options.walls), Selector::Kind::value,
                            &Selector::kind) > 0;
}

void read_glyph_table(std::string_view text, bool may_be_ragged, Table& table) {
  std::vector<std::string_view>& rows = table.rows;
  if (rows.empty()) rows = find_rows(table.block);
  std::string_view header;
  if (rows.size() > 1 && is_header(trim(rows[0]), "", trim(rows[1]))) {
    header = trim(rows.front());
    rows.erase(rows.begin());
  }
  const auto is_blank = [](std::string_view row) { return trim(row).empty(); };
  std::vector<std::string_view> visible;
  std::ranges::remove_copy_if(rows, std::back_inserter(visible), is_blank);
  if (visible.empty() || (rows.size() == 1 && !numbers_on(trim(rows[0])).empty()))
    throw Error("there are no rows of cells here", place_in(text, table.block.data()));

  if (is_spaced(text, visible)) {
    rows = std::move(visible);
    table.split = split_at_spaces;
    require_equal_rows(text, table);
  } else {
    table.notation = Notation::glyphs;
    table.split = [text](std::string_view row) { return split_glyphs(text, row); };
    const bool has_spaces = trim_margins(rows);
    has_spaces || may_be_ragged ? read_ragged_rows(text, table) : require_equal_rows(text, table);
  }
  if (!header.empty())
    require_header_matches(text, header, static_cast<std::int64_t>(table.width), std::ssize(rows));
}

}  // namespace gridtune
