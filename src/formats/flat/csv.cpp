// A grid of values as spreadsheets, pandas and Tiled export it.
#include "formats/flat/csv.hpp"

#include <set>

#include "base/lines.hpp"
#include "base/strings.hpp"
#include "formats/flat/blocks.hpp"

namespace gridtune {
namespace {

/// Without the empty ones that trailing separators leave.
Fields filled_fields(std::string_view line, char separator) {
  Fields fields = split_fields(line, separator);
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

/// Whether an empty field follows one that is not.
bool has_gap(const Fields& fields) {
  return std::ranges::find(std::ranges::find_if_not(fields, &std::string_view::empty), fields.end(),
                           "") != fields.end();
}

// Column letters happen to include a few glyphs, so letters must be the majority to count.
bool holds_cells(const Fields& fields, std::span<const Selector> walls) {
  const auto is_cell = [&](std::string_view field) {
    const auto names_it = [&](const Selector& selector) {
      return std::ranges::count(split_list(selector.argument), field) > 0;
    };
    return is_number(field) || field == "." || field == "#" ||
           (!field.empty() && std::ranges::any_of(walls, names_it));
  };
  return std::ranges::any_of(fields, is_cell) ||
         2 * std::ranges::count_if(fields, is_native_glyph) > std::ssize(fields);
}

/// Whether labels number their rows or columns, starting at `first`.
bool counts_from(double first, std::span<const std::string_view> labels) {
  return std::ranges::all_of(
      labels, [&](std::string_view label) { return parse_number<double>(label) == first++; });
}

/// Labels that count up beside tile ids, or that are only a few, are as likely to be cells.
bool are_labels(std::span<const std::string_view> labels,
                const std::set<std::string_view>& values) {
  constexpr std::size_t fewest = 4;
  constexpr std::size_t labels_to_a_value = 3;
  return labels.size() >= fewest && counts_from(0, labels) && !values.empty() &&
         !values.contains("-1") &&
         (values.size() <= 2 || labels_to_a_value * values.size() <= labels.size());
}

class Sheet {
 public:
  Sheet(std::string_view text, const ReadOptions& options, Table& table)
      : text_(text),
        separator_(find_separator(text)),
        walls_(Selector::parse_all(options.walls)),
        table_(&table),
        rows_(&table.rows) {}

  void read() {
    table_->notation = Notation::spreadsheet;
    table_->separator = {separator_};
    table_->split = [separator = separator_](std::string_view row) {
      return split_fields(row, separator);
    };
    for (WholeLines lines(table_->block); const auto line = lines.next();) {
      if (!trim(*line).empty() || line->find(separator_) != std::string_view::npos)
        rows_->push_back(*line);
    }
    const std::size_t lines = rows_->size();
    while (!rows_->empty() && fields(rows_->back()).empty()) rows_->pop_back();
    set_titles_aside();
    if (rows_->empty()) throw Error("there are no cells", place_in(text_, table_->block.data()));
    survey();
    const bool has_empty_border = table_->margin > 0 || rows_->size() + titles_ < lines;
    set_labels_aside();
    if (!has_blank_floor()) return require_no_blanks();
    if (has_empty_border)
      table_->notes.emplace_back("the empty rows and columns round the cells are left out");
  }

 private:
  [[nodiscard]] Fields fields(std::string_view row) const { return filled_fields(row, separator_); }
  [[nodiscard]] Error error_at(std::string_view part, std::string message) const {
    return Error(std::move(message), place_in(text_, part.data()));
  }

  void set_titles_aside() {
    auto first = std::ranges::find_if(
        *rows_, [&](std::string_view row) { return holds_cells(fields(row), walls_); });
    if (first == rows_->end()) return;
    // Among words, a row as wide as the data is data, even if it has no wall.
    const bool has_words = !walls_.empty() || has_gap(fields(*first));
    while (has_words && first != rows_->begin() &&
           std::ranges::none_of(fields(*first), is_number) &&
           fields(first[-1]).size() == fields(*first).size()) {
      --first;
    }
    for (const std::string_view title : std::span(rows_->begin(), first)) {
      if (fields(title).empty()) continue;
      ++titles_;
      table_->notes.emplace_back("skipping the title row " + in_quotes(trim(title)));
    }
    rows_->erase(rows_->begin(), first);
  }

  /// Finds the columns that hold anything, and the values below the first row and beside the first
  /// column.
  void survey() {
    // Enough to tell a grid of a few values from one of tile ids.
    constexpr std::size_t most_values = 4096;
    std::size_t past = 0;
    table_->margin = std::string_view::npos;
    for (const std::string_view& row : *rows_) {
      const Fields all = fields(row);
      const auto first = std::ranges::find_if_not(all, &std::string_view::empty);
      if (first == all.end()) continue;
      table_->margin = std::min<std::size_t>(table_->margin, first - all.begin());
      past = std::max(past, all.size());
      checked_area(static_cast<std::int64_t>(past - table_->margin), std::ssize(*rows_));
      has_zero_ |= std::ranges::count(all, "0") + std::ranges::count(all, ".") > 0;
      for (auto field = first + 1; &row != rows_->data() && field != all.end(); ++field) {
        if (*field != field[-1] || field == first + 1) inner_values_.insert(*field);
        if (inner_values_.size() >= most_values) break;
      }
    }
    table_->width = past - table_->margin;
  }

  void set_labels_aside() {
    const Fields top = fields(rows_->front());
    if (rows_->size() < 2 || table_->width < 2 || top.size() != table_->margin + table_->width)
      return;
    Fields left;
    for (const std::string_view row : *rows_) {
      const Fields all = fields(row);
      left.push_back(table_->margin < all.size() ? all[table_->margin] : "");
    }
    const std::span across = std::span(top).subspan(table_->margin);
    const std::span down(left);
    const auto both_count_from = [&](double first) {
      return counts_from(first, across.subspan(1)) && counts_from(first, down.subspan(1));
    };
    const bool has_both = !is_number(down.front()) && !is_native_glyph(down.front()) &&
                          (both_count_from(0) || both_count_from(1));
    std::set<std::string_view> below = inner_values_;
    below.insert(down.begin() + 1, down.end());
    const bool has_header = has_both || are_labels(across, below);
    has_index_ = has_both || (!has_header && are_labels(down, inner_values_));
    if (has_header) {
      rows_->erase(rows_->begin());
      table_->notes.emplace_back("skipping the first row, which numbers the columns");
    } else if (across.size() > 3 && counts_from(0, across)) {
      table_->notes.emplace_back(
          "the first row counts 0, 1, 2 like column numbers, but is read as cells");
    }
    if (has_index_) {
      ++table_->margin;
      --table_->width;
      table_->notes.emplace_back("skipping the first column, which numbers the rows");
    }
    if (has_header || has_index_) has_zero_ = inner_values_.contains("0");
  }

  /// Where something else is the floor, an empty cell is more likely one that was forgotten.
  [[nodiscard]] bool has_blank_floor() const {
    if (has_zero_ && walls_.empty()) return false;
    return std::ranges::any_of(*rows_, [&](std::string_view row) {
      const Fields all = trim(row).empty() ? Fields{} : split_fields(row, separator_);
      const std::size_t past = std::min(all.size(), table_->margin + table_->width);
      return past > table_->margin &&
             std::find(all.begin() + static_cast<std::ptrdiff_t>(table_->margin),
                       all.begin() + static_cast<std::ptrdiff_t>(past),
                       "") != all.begin() + static_cast<std::ptrdiff_t>(past);
    });
  }

  // Tabs around a row then mean no more than spaces do.
  void require_no_blanks() {
    std::erase_if(*rows_, [](std::string_view row) { return trim(row).empty(); });
    if (separator_ == '\t' && !has_index_) {
      std::ranges::transform(*rows_, rows_->begin(), trim);
      table_->margin = 0;
      table_->width = fields(rows_->front()).size();
    }
    const std::size_t expected = fields(rows_->front()).size();
    for (const std::string_view& row : *rows_) {
      const Fields all = fields(row);
      if (all.empty()) throw error_at(row, "every cell of this row is empty");
      if (all.size() != expected) {
        throw error_at(row, "row " + std::to_string(&row - rows_->data() + 1) + " has " +
                                count_of(std::ssize(all), "cell") + " where " +
                                std::to_string(expected) + " are expected");
      }
      for (std::size_t x = table_->margin; x < all.size(); ++x) {
        if (all[x].empty()) throw error_at(all[x], "this cell is empty");
      }
    }
  }

  std::string_view text_;
  char separator_;
  std::vector<Selector> walls_;
  Table* table_;
  std::vector<std::string_view>* rows_;
  std::set<std::string_view> inner_values_;
  std::size_t titles_ = 0;
  bool has_zero_ = false;
  bool has_index_ = false;
};

/// A level keeps the titles above it, for `Sheet` to set aside. One between levels has a row to
/// itself.
Blocks find_csv_levels(std::string_view text) {
  const char separator = find_separator(text);
  const auto has_cells = [&](std::string_view line) {
    return holds_cells(filled_fields(line, separator), {});
  };
  // Where empty fields are cells they count in a row's width. Elsewhere they are only padding.
  bool has_gaps = false;
  for (WholeLines lines(text); const auto line = has_gaps ? std::nullopt : lines.next();)
    has_gaps = has_gap(filled_fields(*line, separator));
  const auto read = [&](std::string_view line, std::string_view /*before*/,
                        std::string_view after) {
    const Fields filled = filled_fields(line, separator);
    if (filled.empty()) return Line{Line::Kind::blank};
    const bool is_title = filled.size() == 1 && filled.front().size() > 1 &&
                          !is_number(filled.front()) &&
                          filled_fields(after, separator).size() > 1 && has_cells(after);
    const auto width = has_gaps ? std::ranges::count(line, separator)
                                : std::ssize(filled) - std::ranges::count(filled, "");
    return Line{is_title ? Line::Kind::title : Line::Kind::row, static_cast<std::size_t>(width)};
  };
  const auto count = [&](std::string_view rows, char glyph) {
    std::ptrdiff_t found = 0;
    for (Lines lines(is_native_glyph({&glyph, 1}) ? rows : ""); const auto line = lines.next();)
      found += std::ranges::count(split_fields(*line, separator), std::string_view(&glyph, 1));
    return found;
  };
  WholeLines lines(text);
  std::optional<std::string_view> first = lines.next();
  while (first && !has_cells(*first)) first = lines.next();
  Blocks blocks =
      find_blocks(first ? text.substr(Span::of(*first, text).begin) : text, read, count);
  const std::string_view top = blocks.levels.size() == 1 ? text : blocks.levels.front();
  blocks.levels.front() = {text.data(), top.data() + top.size()};
  return blocks;
}

std::shared_ptr<const Source> open_csv(const std::filesystem::path& file, SharedText text,
                                       Table table, const ReadOptions& options, Reopen reopen) {
  Sheet(text->view(), options, table).read();
  return open_table(file, std::move(text), std::move(table), std::move(reopen));
}

}  // namespace

// The last line is data, whatever the first may be. A comma there may be a decimal one.
char find_separator(std::string_view text) {
  text = trim(text);
  const std::string_view last = text.substr(text.find_last_of("\r\n") + 1);
  for (const char separator : {';', ',', '\t'}) {
    if (last.find(separator) != std::string_view::npos) return separator;
  }
  return ',';
}

Fields split_fields(std::string_view line, char separator) {
  Fields fields;
  for (std::size_t end = 0; end != std::string_view::npos; line.remove_prefix(end + 1)) {
    const std::size_t first = line.find_first_not_of(separator == '\t' ? " " : " \t");
    const bool is_quoted = first != std::string_view::npos && line[first] == '"';
    end = line.find(separator, is_quoted ? line.find('"', first + 1) : 0);
    std::string_view field = trim(line.substr(0, end));
    if (field.size() >= 2 && field.front() == '"' && field.back() == '"')
      field = trim(field.substr(1, field.size() - 2));
    fields.push_back(field);
  }
  return fields;
}

ParsedFile read_csv(SharedText text, const std::filesystem::path& file) {
  return read_blocks({Format::csv, find_csv_levels, open_csv}, std::move(text), file);
}

}  // namespace gridtune
