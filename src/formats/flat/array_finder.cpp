#include "formats/flat/array_finder.hpp"

#include <utility>

#include "base/lines.hpp"
#include "base/strings.hpp"
#include "formats/flat/code_tokens.hpp"
#include "formats/flat/joined_strings.hpp"
#include "formats/readers.hpp"

namespace gridtune {
namespace {

/// Smaller arrays, such as the steps to a cell's neighbours, count only if there is no other.
constexpr std::size_t least_side = 3;

/// The size that code gives a flat list, as in {"width": 8, "height": 6, "data": [...]}.
struct DeclaredSize {
  std::size_t width = 0;
  std::size_t height = 0;

  void declare(std::string_view name, std::string_view value) {
    const std::optional<std::uint32_t> side = parse_number<std::uint32_t>(
        value.substr(0, value.size() - (value.ends_with(".0") ? 2 : 0)));
    if (!side) return;
    std::string word = to_lower(std::string(name));
    std::erase(word, '_');
    // Any other first word may make it the size of a tile or of the screen.
    for (const std::string_view first : {"map", "level", "grid", "maze", "num"}) {
      if (word.starts_with(first)) word.erase(0, first.size());
    }
    if (word == "width" || word == "w" || word == "cols" || word == "columns") width = *side;
    if (word == "height" || word == "h" || word == "rows") height = *side;
  }

  [[nodiscard]] bool fits(std::size_t cells) const {
    return width > 1 && height > 1 && width * height == cells;
  }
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
  DeclaredSize size{};        ///< In it, or else before it.
  std::string_view last_scalar{};
  std::vector<Brackets> flat_lists{};  ///< Those in it wait for its end, where their size may be.

  [[nodiscard]] bool holds_rows() const {
    return grid.rows.size() > 1 && !is_statement && numbers == 0;
  }
};

/// A drawing has more signs than letters, unlike a docstring.
bool is_drawing(std::string_view text) {
  const auto visible =
      std::ssize(text) - std::ranges::count(text, ' ') - std::ranges::count(text, '\n');
  return std::cmp_greater_equal(std::ranges::count(trim(text), line_terminator(text)) + 1,
                                least_side) &&
         2 * std::ranges::count_if(text, is_letter) < visible;
}

/// Nothing if the rows are words of different lengths.
std::optional<CodeArray> glyph_array(std::string_view text, std::vector<std::string_view> rows) {
  CodeArray array{.text = text, .width = rows.front().size(), .is_glyphs = true};
  std::ptrdiff_t letters = 0;
  std::ptrdiff_t visible = 0;
  for (const std::string_view row : rows) {
    letters += std::ranges::count_if(row, is_letter);
    visible += std::ssize(row) - std::ranges::count(row, ' ');
  }
  array.is_wordy = 2 * letters > visible;
  const auto is_row = [&](std::string_view row) { return row.size() == array.width; };
  if (array.is_wordy && !std::ranges::all_of(rows, is_row)) return std::nullopt;
  array.rows = std::move(rows);
  return array;
}

/// Each row begins where the one before ends, so that it holds every quote and comment whole.
std::vector<std::string_view> rows_of_width(std::string_view list, DeclaredSize size) {
  std::vector<std::string_view> rows;
  for (CodeTokens tokens(list); rows.size() < size.height;) {
    const char* const begin = tokens.at();
    for (std::size_t x = 0; x < size.width; ++x) tokens.next();
    rows.emplace_back(begin, tokens.at());
  }
  return rows;
}

/// Each begins at the line end before it, for the same reason.
std::vector<std::string_view> rows_at_lines(std::string_view list) {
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

class ArrayFinder {
 public:
  explicit ArrayFinder(std::string_view code) : code_(code), tokens_(code) {}

  std::vector<CodeArray> run() {
    // Rows that were printed one by one have no brackets round them all.
    if (Brackets all = read_inside(code_.data(), 0, {}); all.scalars == 0 && all.holds_rows()) {
      all.grid.text = code_;
      found_ = {all.grid};
    }
    return std::move(found_);
  }

 private:
  Brackets read_inside(const char* begin, int depth, DeclaredSize size) {
    if (depth > max_nesting)
      throw Error("the brackets nest deeper than the limit of 200", place_in(code_, begin - 1));
    Brackets list{.size = size};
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
        for (const Brackets& flat : std::exchange(list.flat_lists, {}))
          add_flat_list(flat, flat.size.fits(flat.scalars) ? flat.size : list.size);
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
    if (token.is_scalar() && list.is_statement) list.size.declare(list.last_scalar, token.text);
    if (token.is_scalar()) list.last_scalar = token.text;
    if (token.kind == CodeToken::Kind::ellipsis) list.grid.ellipsis = token.text.data();
    // Rust writes a row as vec![...].
    list.is_statement |= token.kind == CodeToken::Kind::other && token.text != "!";
    list.is_statement |= token.kind == CodeToken::Kind::unclosed;
    if (token.kind != CodeToken::Kind::string) return;
    if (is_drawing(token.text)) found_.push_back({.text = token.text, .is_glyphs = true});
    if (escaped_lines(token.text).size() > 1) return;
    // An emoji has at most this many bytes, but a row of plain glyphs may have fewer.
    constexpr std::size_t longest_glyph = 6;
    const bool is_plain = token.text.empty() || (token.text.front() & 0x80) == 0;
    list.long_strings += token.text.size() > (is_plain ? 2 : longest_glyph) ? 1 : 0;
  }

  /// Returns whether it is a row of `outer`.
  bool add_list(const CodeToken& open, int depth, Brackets& outer) {
    const std::size_t known = found_.size();
    Brackets list = read_inside(open.text.data() + 1, depth + 1, outer.size);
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
      if (!is_string) outer.flat_lists.push_back(list);
      if (is_string != outer.grid.is_glyphs) return false;
      outer.grid.rows.push_back(row);
      if (outer.grid.ellipsis == nullptr) outer.grid.ellipsis = list.grid.ellipsis;
      outer.long_strings += list.long_strings;
      return true;
    }
    // Lists of the declared size are levels. So are lists of strings, if they are not just words.
    const bool has_levels =
        (list.size.fits(list.grid.width) || list.long_strings > 0) && found_.size() > known;
    if (!list.holds_rows() || has_levels) return false;
    found_.resize(known);
    found_.push_back(std::move(list.grid));
    return false;
  }

  void add_flat_list(const Brackets& list, DeclaredSize size) {
    std::optional<CodeArray> array;
    if (size.fits(list.scalars)) {
      array = CodeArray{list.inside, rows_of_width(list.inside, size), size.width};
    } else if (list.long_strings == list.scalars) {
      array = glyph_array(list.inside, split_scalars(list.inside));
    } else if (list.inside.find_first_of("\r\n") != std::string_view::npos) {
      array = CodeArray{
          .text = list.inside, .rows = rows_at_lines(list.inside), .is_cut_at_lines = true};
      array->width = split_scalars(array->rows.front()).size();
    }
    if (array && array->rows.size() > 1 && array->width > 1) found_.push_back(std::move(*array));
  }

  std::string_view code_;
  CodeTokens tokens_;
  std::vector<CodeArray> found_;
};

}  // namespace

std::vector<std::string_view> split_scalars(std::string_view row) {
  std::vector<std::string_view> scalars;
  CodeTokens tokens(row);
  for (CodeToken token = tokens.next(); token.kind != CodeToken::Kind::end; token = tokens.next())
    scalars.push_back(token.text);
  return scalars;
}

std::vector<CodeArray> find_arrays(std::string_view code) {
  std::vector<CodeArray> arrays = ArrayFinder(code).run();
  const auto is_large = [](const CodeArray& each) {
    return each.rows.empty() || (each.rows.size() >= least_side && each.width >= least_side);
  };
  // Code joins strings for banners and messages too, so they count only for want of an array.
  if (std::ranges::none_of(arrays, is_large)) {
    for (std::vector<std::string_view>& rows : find_joined_strings(code)) {
      const std::string_view text(rows.front().begin(), rows.back().end());
      if (auto array = glyph_array(text, std::move(rows)); array && is_large(*array))
        arrays.push_back(std::move(*array));
    }
  }
  const auto prefer = [&](const auto& test) {
    if (std::ranges::any_of(arrays, test)) std::erase_if(arrays, std::not_fn(test));
  };
  prefer(is_large);
  prefer(std::not_fn(&CodeArray::is_wordy));
  std::ranges::sort(arrays, {}, [](const CodeArray& each) { return each.text.data(); });
  return arrays;
}

}  // namespace gridtune
