#include "formats/flat/table.hpp"

#include <array>

#include <utf8.h>

#include "base/strings.hpp"
#include "formats/flat/value_source.hpp"
#include "grid/text_rows.hpp"

namespace gridtune {
namespace {

class TableSource final : public ValueSource {
 public:
  TableSource(std::filesystem::path file, SharedText text, Table table, Reopen reopen)
      : ValueSource(std::move(file), table.notation),
        text_(std::move(text)),
        table_(std::move(table)),
        reopen_(std::move(reopen)) {
    checked_area(static_cast<std::int64_t>(table_.width), std::ssize(table_.rows));
    Grid<Value> cells(static_cast<int>(table_.width), static_cast<int>(table_.rows.size()));
    // Finding the name of a value takes far longer than looking its spelling up.
    std::unordered_map<std::string_view, Value> known;
    std::array<std::optional<Value>, 256> known_bytes;
    const auto value_of = [&](std::string_view field) {
      if (field.size() != 1) {
        const auto [entry, is_new] = known.try_emplace(field);
        return is_new ? entry->second = learn(field) : entry->second;
      }
      std::optional<Value>& value = known_bytes[static_cast<unsigned char>(field.front())];
      return value ? *value : value.emplace(learn(field));
    };
    auto cell = cells.values().begin();
    for (const std::string_view row : table_.rows) {
      const Fields fields = table_.split(row);
      for (std::size_t x = table_.margin; x < table_.margin + table_.width; ++x)
        *cell++ = value_of(x < fields.size() ? fields[x] : blank());
    }
    set_cells(std::move(cells));
  }

  [[nodiscard]] Notes remarks() const override { return table_.notes; }

  [[nodiscard]] std::optional<std::string> own_version() const override {
    return version_of(table_.block);
  }

  [[nodiscard]] std::optional<std::string> with_level_of(const Source& other) const override {
    const auto* const theirs = dynamic_cast<const TableSource*>(&other);
    if (theirs == nullptr) return std::nullopt;
    Splices splices;
    splices.replace(Span::of(table_.block, text()), std::string(theirs->table_.block));
    return text_->encode(splices.apply(text()));
  }

  [[nodiscard]] std::shared_ptr<const Source> reread(
      std::string bytes, const std::filesystem::path& file) const override {
    return reopen_(std::move(bytes), file);
  }

  [[nodiscard]] std::string write(std::span<const Change> changes) const override {
    std::map<int, std::map<std::size_t, std::string>> by_row;
    for (const auto& [cell, name] : changes)
      by_row[cell.y][table_.margin + cell.x] = spelling_of(name);
    Splices splices;
    for (const auto& [y, spellings] : by_row) write_row(table_.rows[y], spellings, splices);
    return text_->encode(splices.apply(text()));
  }

 private:
  [[nodiscard]] std::string_view text() const { return text_->view(); }
  [[nodiscard]] std::string_view blank() const {
    return notation() == Notation::spreadsheet ? "" : " ";
  }

  Value learn(std::string_view spelling) {
    const Value value = intern(spelling);
    if (value == spellings_.size()) spellings_.push_back(spelling);
    return value;
  }

  [[nodiscard]] Error error_at(Point cell, Message message) const override {
    const std::string_view row = table_.rows[cell.y];
    const Fields fields = table_.split(row);
    const std::size_t x = table_.margin + cell.x;
    return Error(std::move(message),
                 place_in(text(), (x < fields.size() ? fields[x] : row).data()));
  }

  /// As the file has it, so that a new 0 among 0. and 1. is 0. too.
  [[nodiscard]] std::string spelling_of(const std::string& name) const {
    const std::optional<Value> value = parse_value(name);
    if (value && *value < spellings_.size() && spell(*value) == name_of_value(name))
      return std::string(with_quotes(spellings_[*value]));
    if (name == blank_name) return std::string(blank());
    if (notation() == Notation::glyphs && split_glyphs(name, name).size() != 1)
      throw Error("a tile here is one character, not " + in_quotes(name));
    const bool is_word = notation() == Notation::items && !is_number(name);
    const auto is_quoted = [this](std::string_view each) { return with_quotes(each) != each; };
    const auto quoted = std::ranges::find_if(spellings_, is_quoted);
    return is_word && quoted != spellings_.end()
               ? with_quotes(*quoted).front() + name + with_quotes(*quoted).back()
               : name;
  }

  /// In code, "W" and W are different things, so the quotes go where the value goes.
  [[nodiscard]] std::string_view with_quotes(std::string_view field) const {
    if (notation() != Notation::items) return field;
    const auto [begin, end] = Span::of(field, text());
    const bool is_quoted = begin > 0 && end < text().size() && text()[begin - 1] == text()[end] &&
                           contains("\"'`", text().substr(end, 1));
    return is_quoted ? Span{begin - 1, end + 1}.in(text()) : field;
  }

  void write_row(std::string_view row, const std::map<std::size_t, std::string>& spellings,
                 Splices& splices) const {
    const Fields fields = table_.split(row);
    std::size_t count = fields.size();
    for (const auto& [x, spelling] : spellings) {
      if (x < fields.size()) splices.replace(Span::of(with_quotes(fields[x]), text()), spelling);
      for (; count <= x; ++count) {
        splices.insert(Span::of(row, text()).end,
                       table_.separator.value() + (count == x ? spelling : std::string(blank())));
      }
    }
  }

  SharedText text_;
  Table table_;
  Reopen reopen_;
  std::vector<std::string_view> spellings_;  ///< The first of each value.
};

}  // namespace

void require_equal_rows(std::string_view text, Table& table) {
  std::vector<std::size_t> widths;
  std::map<std::size_t, std::size_t> uses;
  std::int64_t cells = 0;
  for (const std::string_view row : table.rows) {
    ++uses[widths.emplace_back(table.split(row).size())];
    cells += static_cast<std::int64_t>(widths.back());
    if (cells > max_cells)
      throw Error("the rows go past the limit of 2^28 cells", place_in(text, row.data()));
  }
  table.width =
      *std::ranges::max_element(widths, {}, [&](std::size_t width) { return uses[width]; });
  for (std::size_t y = 0; y < widths.size(); ++y) {
    if (widths[y] == table.width) continue;
    throw Error("row " + std::to_string(y + 1) + " has " +
                    count_of(static_cast<std::int64_t>(widths[y]), "cell") + " where " +
                    std::to_string(table.width) + " are expected",
                place_in(text, table.rows[y].data()));
  }
}

Fields split_glyphs(std::string_view text, std::string_view row) {
  constexpr std::string_view variation_selector = "\uFE0F";
  const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7F'; };
  const char* const end = row.data() + row.size();
  const char* const stray =
      std::find_if(row.data(), utf8::find_invalid(row.data(), end), is_control);
  if (stray != end) {
    throw Error("stray " + quote_character({stray, 1}) +
                    (is_control(*stray) ? "" : "; save the file as UTF-8"),
                place_in(text, stray));
  }
  Fields glyphs;
  glyphs.reserve(row.size());
  for (const char* at = row.data(); at != end;) {
    const char* const begin = at;
    utf8::unchecked::next(at);
    if (std::string_view(at, end).starts_with(variation_selector)) at += variation_selector.size();
    glyphs.emplace_back(begin, at);
  }
  return glyphs;
}

std::shared_ptr<const Source> open_table(const std::filesystem::path& file, SharedText text,
                                         Table table, Reopen reopen) {
  return std::make_shared<TableSource>(file, std::move(text), std::move(table), std::move(reopen));
}

}  // namespace gridtune
