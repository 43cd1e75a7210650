// Grids in source code and in what programs print: a list of rows, a list of strings, a flat list
// with a row to each line, or one string of several lines. Each that a file has is a level.
#include <utility>

#include "base/lines.hpp"
#include "base/strings.hpp"
#include "formats/flat/code_tokens.hpp"
#include "formats/flat/glyph_table.hpp"

namespace gridtune {
namespace {

/// Smaller arrays, such as the steps to a cell's neighbours, count only if there is no other.
constexpr std::size_t least_side = 3;

struct CodeArray {
  std::string_view text;
  std::vector<std::string_view> rows{};  ///< None if it is one string.
  std::size_t width = 0;                 ///< Of the first.
  bool is_glyphs = false;
  bool is_wordy = false;  ///< Its strings are all letters, and may well be words.
  bool is_flat = false;
  const char* ellipsis = nullptr;
  const char* misfit = nullptr;  ///< An item among its rows that is no row.
};

/// What a pair of brackets holds.
struct Brackets {
  std::string_view inside{};
  std::size_t scalars = 0;
  std::size_t numbers = 0;
  std::size_t long_strings = 0;
  bool is_flat = true;
  bool is_statement = false;  ///< It has names for its parts, or operators between them.
  CodeArray grid{};           ///< Of the flat lists in it.

  [[nodiscard]] bool holds_rows() const {
    return grid.rows.size() > 1 && !is_statement && numbers == 0;
  }
};

Fields split_scalars(std::string_view row) {
  Fields fields;
  CodeTokens tokens(row);
  for (CodeToken token = tokens.next(); token.kind != CodeToken::Kind::end; token = tokens.next())
    fields.push_back(token.text);
  return fields;
}

/// A drawing has more signs than letters, unlike a docstring.
bool is_drawing(std::string_view text) {
  const auto visible =
      std::ssize(text) - std::ranges::count(text, ' ') - std::ranges::count(text, '\n');
  return std::cmp_greater_equal(std::ranges::count(trim(text), line_terminator(text)) + 1,
                                least_side) &&
         2 * std::ranges::count_if(text, is_letter) < visible;
}

class ArrayFinder {
 public:
  explicit ArrayFinder(std::string_view code) : code_(code), tokens_(code) {}

  std::vector<CodeArray> run() {
    // Rows that were printed one by one have no brackets round them all.
    if (Brackets all = read_inside(code_.data(), 0); all.scalars == 0 && all.holds_rows()) {
      all.grid.text = code_;
      found_ = {all.grid};
    }
    const auto is_large = [](const CodeArray& each) {
      return each.rows.empty() || (each.rows.size() >= least_side && each.width >= least_side);
    };
    const auto prefer = [&](const auto& test) {
      if (std::ranges::any_of(found_, test)) std::erase_if(found_, std::not_fn(test));
    };
    prefer(is_large);
    prefer(std::not_fn(&CodeArray::is_wordy));
    return std::move(found_);
  }

 private:
  Brackets read_inside(const char* begin, int depth) {
    if (depth > max_nesting)
      throw Error("the brackets nest deeper than the limit of 200", place_in(code_, begin - 1));
    Brackets list;
    // A name or empty brackets may yet turn out to lead into a row, as in new int[] {1, 0}.
    const char* lead = nullptr;
    while (true) {
      const char* const before = tokens_.at();
      const CodeToken token = tokens_.next();
      const bool ends_item =
          token.kind == CodeToken::Kind::close || contains({before, token.text.data()}, ",");
      if (lead != nullptr && ends_item && list.grid.misfit == nullptr) list.grid.misfit = lead;
      const bool is_cut = token.kind == CodeToken::Kind::end;
      if (is_cut && depth > 0 && (list.numbers + list.long_strings > 1 || !list.grid.rows.empty()))
        throw Error("the array is cut short: this bracket is never closed",
                    place_in(code_, begin - 1));
      if (is_cut || (token.kind == CodeToken::Kind::close && depth > 0)) {
        list.inside = {begin, token.text.data()};
        return list;
      }
      if (token.kind != CodeToken::Kind::open) add_token(token, list);
      const bool is_row = token.kind == CodeToken::Kind::open && add_list(token, depth, list);
      lead = is_row || token.kind == CodeToken::Kind::ellipsis ? nullptr : token.text.data();
    }
  }

  void add_token(const CodeToken& token, Brackets& list) {
    list.scalars += token.is_scalar() ? 1 : 0;
    list.numbers += token.kind == CodeToken::Kind::number ? 1 : 0;
    if (token.kind == CodeToken::Kind::ellipsis) list.grid.ellipsis = token.text.data();
    // Rust writes a row as vec![...].
    list.is_statement |= token.kind == CodeToken::Kind::other && token.text != "!";
    if (token.kind != CodeToken::Kind::string) return;
    if (is_drawing(token.text)) found_.push_back({.text = token.text, .is_glyphs = true});
    // An emoji has at most this many bytes, but a row of plain glyphs may have fewer.
    constexpr std::size_t longest_glyph = 6;
    const bool is_plain = token.text.empty() || (token.text.front() & 0x80) == 0;
    list.long_strings += token.text.size() > (is_plain ? 2 : longest_glyph) ? 1 : 0;
  }

  /// Returns whether it is a row of `outer`.
  bool add_list(const CodeToken& open, int depth, Brackets& outer) {
    const std::size_t known = found_.size();
    Brackets list = read_inside(open.text.data() + 1, depth + 1);
    outer.is_flat = false;
    list.grid.text = list.inside;
    // As in list("#..#").
    const bool is_string = list.scalars == 1 && list.long_strings == 1;
    if (list.is_flat && !list.is_statement && (list.scalars > 1 || is_string)) {
      const std::string_view row = is_string ? split_scalars(list.inside).front() : list.inside;
      if (outer.grid.rows.empty()) {
        outer.grid.width = is_string ? row.size() : list.scalars;
        outer.grid.is_glyphs = outer.grid.is_wordy = is_string;
      }
      if (is_string != outer.grid.is_glyphs) return false;
      outer.grid.rows.push_back(row);
      if (outer.grid.ellipsis == nullptr) outer.grid.ellipsis = list.grid.ellipsis;
      outer.long_strings += list.long_strings;
      if (!is_string) add_flat_list(list);
      return true;
    }
    // Lists of strings are levels, unless there is no sign in them to make a wall of.
    const bool has_levels = list.long_strings > 0 && found_.size() > known;
    if (!list.holds_rows() || has_levels) return false;
    found_.resize(known);
    found_.push_back(std::move(list.grid));
    return false;
  }

  void add_flat_list(const Brackets& list) {
    CodeArray array{list.inside};
    if (list.long_strings == list.scalars) {
      array.rows = split_scalars(list.inside);
      array.width = array.rows.front().size();
      array.is_glyphs = true;
      const auto is_row = [&](std::string_view row) { return row.size() == array.width; };
      array.is_wordy = 2 * std::ranges::count_if(list.inside, is_letter) >
                       std::ranges::count_if(list.inside, [](char c) { return c > ' '; });
      if (array.is_wordy && !std::ranges::all_of(array.rows, is_row)) return;
    } else if (list.inside.find_first_of("\r\n") != std::string_view::npos) {
      array.is_flat = true;
      array.rows = lines_of_scalars(list.inside);
      array.width = split_scalars(array.rows.front()).size();
    }
    if (array.rows.size() > 1 && array.width > 1) found_.push_back(std::move(array));
  }

  /// Each from the end of the token before its first, so that it holds every quote and comment
  /// whole.
  static std::vector<std::string_view> lines_of_scalars(std::string_view list) {
    std::vector<std::string_view> lines;
    const char* begin = list.data();
    const char* last = nullptr;
    for (const std::string_view scalar : split_scalars(list)) {
      const std::string_view gap(last == nullptr ? scalar.data() : last, scalar.data());
      if (const std::size_t end = gap.find_last_of("\r\n"); end != std::string_view::npos) {
        lines.emplace_back(begin, gap.data() + end);
        begin = gap.data() + end;
      }
      last = scalar.data() + scalar.size();
    }
    lines.emplace_back(begin, list.data() + list.size());
    return lines;
  }

  std::string_view code_;
  CodeTokens tokens_;
  std::vector<CodeArray> found_;
};

Table table_of(const CodeArray& array, std::string_view code, const ReadOptions& options) {
  if (array.ellipsis != nullptr) {
    throw Error(
        "the '...' stands for cells that were left out; print the whole array, or save it with "
        "numpy.save or numpy.savetxt",
        place_in(code, array.ellipsis));
  }
  if (array.misfit != nullptr)
    throw Error("this stands among the rows, but is not a row of plain values",
                place_in(code, array.misfit));
  Table table{.block = array.text, .rows = array.rows};
  if (array.is_flat)
    table.notes.emplace_back("the array is flat, so each of its lines is taken for a row");
  if (!array.is_glyphs) {
    table.split = split_scalars;
    require_equal_rows(code, table);
    return table;
  }
  if (table.block.starts_with('\\')) table.block.remove_prefix(1);
  for (std::string_view& row : table.rows) {
    if (row.ends_with("\\n")) row.remove_suffix(2);
    if (const std::size_t at = row.find('\\'); at != std::string_view::npos)
      throw Error("a row of glyphs cannot have an escape in it", place_in(code, &row[at]));
  }
  read_glyph_table(code, names_wall_glyphs(options), table);
  return table;
}

}  // namespace

std::optional<ParsedFile> read_arrays(const SharedText& text, const std::filesystem::path& file) {
  std::vector<CodeArray> arrays = ArrayFinder(text->view()).run();
  if (arrays.empty()) return std::nullopt;
  ParsedFile parsed{.format = Format::array};
  if (arrays.size() > 1) parsed.names = numbered(arrays.size());
  parsed.open = [=, arrays = std::move(arrays)](std::size_t index, const ReadOptions& options) {
    const auto reopen = [=](std::string bytes, const std::filesystem::path& other) {
      const auto again = read_arrays(std::make_shared<Text>(std::move(bytes)), other);
      if (!again || index >= again->names.size()) throw Error("the array would be lost");
      return again->open(index, options);
    };
    return open_table(file, text, table_of(arrays[index], text->view(), options), reopen);
  };
  return parsed;
}

}  // namespace gridtune
