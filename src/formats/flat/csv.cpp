// A grid of values as spreadsheets and Tiled export it.
#include <map>

#include "base/strings.hpp"
#include "formats/flat/flat_source.hpp"
#include "formats/readers.hpp"
#include "grid/text_level.hpp"
#include "grid/text_rows.hpp"

namespace gridtune {
namespace {

using Fields = std::vector<std::string_view>;

bool is_number(std::string_view field) { return parse_number<double>(field).has_value(); }
bool is_glyph(std::string_view field) {
  return field.size() == 1 && level_alphabet.find(field[0]) != std::string_view::npos;
}

/// One spelling for each number, so that 1, 01 and 1.0 are the same value.
std::string normal(std::string_view field) {
  const std::optional<double> number = parse_number<double>(field);
  // Up to here, a double holds every whole number exactly.
  constexpr double exact = 1e15;
  const bool whole = number && std::abs(*number) < exact && *number == std::floor(*number);
  return whole ? std::to_string(static_cast<std::int64_t>(*number)) : std::string(field);
}

/// The tile in a number from Tiled's export, which sets the top four of 32 bits to flip a tile and
/// prints the result signed. Nothing for any other number.
std::optional<std::uint32_t> flipped_tile(std::string_view number) {
  constexpr std::uint32_t id_bits = 0x0FFF'FFFF;
  // No tileset has this many tiles, and a plain negative number has far more in its low bits.
  constexpr std::uint32_t most_tiles = 1U << 20;
  const std::optional<std::int32_t> value = parse_number<std::int32_t>(number);
  const auto bits = static_cast<std::uint32_t>(value.value_or(0));
  return bits > id_bits && (bits & id_bits) < most_tiles ? std::optional(bits & id_bits)
                                                         : std::nullopt;
}

/// The fields of a line, without quotes, space, or the empty ones that trailing separators leave.
Fields split_fields(std::string_view line, char separator) {
  Fields fields;
  for (std::size_t end = 0; end != std::string_view::npos; line.remove_prefix(end + 1)) {
    const std::size_t closing =
        trim(line).starts_with('"') ? line.find('"', line.find('"') + 1) : 0;
    end = line.find(separator, closing);
    std::string_view field = trim(line.substr(0, end));
    if (field.size() >= 2 && field.front() == '"' && field.back() == '"')
      field = trim(field.substr(1, field.size() - 2));
    fields.push_back(field);
  }
  while (!fields.empty() && fields.back().empty()) fields.pop_back();
  return fields;
}

// The last line is data, whatever the first may be. A comma there may be a decimal one.
char find_separator(std::string_view text) {
  text = trim(text);
  const std::string_view last = trim(text.substr(text.find_last_of("\r\n") + 1));
  for (const char separator : {';', ',', '\t'}) {
    if (last.find(separator) != std::string_view::npos) return separator;
  }
  return ',';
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
         2 * std::ranges::count_if(fields, is_glyph) > std::ssize(fields);
}

class CsvSource final : public FlatSource {
 public:
  CsvSource(std::filesystem::path file, SharedText text, const ReadOptions& options)
      : FlatSource(std::move(file)),
        text_(std::move(text)),
        separator_(find_separator(text_->view())),
        options_{.walls = options.walls, .glyphs = options.glyphs} {
    Lines lines(text_->view());
    while (const auto line = lines.next()) rows_.push_back(*line);
    while (!rows_.empty() && split_fields(rows_.back(), separator_).empty()) rows_.pop_back();
    set_titles_aside();
    if (rows_.empty()) throw Error("there are no cells", {.line = 1, .column = 1});
    for (const std::string_view row : rows_) add_row(row);
    drop_flip_flags();
  }

  [[nodiscard]] Frame frame(std::span<const Selector> /*walls*/) const override {
    return {static_cast<int>(width_), static_cast<int>(rows_.size())};
  }

  [[nodiscard]] std::optional<Level> own_level(Notes& notes) const override {
    for (const std::string_view title : titles_)
      notes.emplace_back("skipping the title row " + in_quotes(title));
    if (first_row_counts_up())
      notes.emplace_back("the first row counts 0, 1, 2 like column numbers, but is read as cells");
    if (floor_value() != "0")
      notes.emplace_back("-1 appears, so as in Tiled's export only -1 is floor");
    std::string glyph_of;
    for (const std::string& name : names_)
      glyph_of += is_glyph(name) ? name[0] : name == floor_value() ? '.' : '#';

    std::string glyphs(values_.size(), '.');
    std::ranges::transform(values_, glyphs.begin(), [&](Value value) { return glyph_of[value]; });
    std::vector<std::string_view> rows(rows_.size());
    for (std::size_t y = 0; y < rows.size(); ++y)
      rows[y] = std::string_view(glyphs).substr(y * width_, width_);
    try {
      return level_from_rows({}, rows, options_.glyphs);
    } catch (const Error& error) {
      throw error_at(field_at({error.place().column - 1, error.place().line - 1}), error.cause());
    }
  }

  [[nodiscard]] std::shared_ptr<const Source> reread(
      std::string bytes, const std::filesystem::path& file) const override {
    return std::make_shared<CsvSource>(file, std::make_shared<Text>(std::move(bytes)), options_);
  }

 private:
  [[nodiscard]] Error error_at(std::string_view field, Message message) const {
    return Error(std::move(message), place_in(text_->view(), field.data()));
  }
  [[nodiscard]] std::string_view field_at(Point cell) const {
    return split_fields(rows_[cell.y], separator_)[margin_ + cell.x];
  }
  [[nodiscard]] std::string floor_value() const { return numbers_.contains("-1") ? "-1" : "0"; }

  void set_titles_aside() {
    const std::vector<Selector> walls = Selector::parse_all(options_.walls);
    const auto fields = [this](std::string_view row) { return split_fields(row, separator_); };
    auto first = std::ranges::find_if(
        rows_, [&](std::string_view row) { return holds_cells(fields(row), walls); });
    if (first == rows_.end()) return;
    // Among words, a row as wide as the data is data, even if it has no wall.
    while (!walls.empty() && first != rows_.begin() &&
           std::ranges::none_of(fields(*first), is_number) &&
           fields(first[-1]).size() == fields(*first).size()) {
      --first;
    }
    std::copy_if(rows_.begin(), first, std::back_inserter(titles_),
                 [&](std::string_view row) { return !fields(row).empty(); });
    rows_.erase(rows_.begin(), first);
  }

  [[nodiscard]] bool first_row_counts_up() const {
    for (std::size_t x = 0; x < width_; ++x) {
      if (names_[values_[x]] != std::to_string(x)) return false;
    }
    return width_ > 3;
  }

  void add_row(std::string_view row) {
    const Fields fields = split_fields(row, separator_);
    if (fields.empty()) throw error_at(row, {"every cell of this row is empty"});
    if (width_ == 0) {
      margin_ =
          std::ranges::find_if(fields, [](auto field) { return !field.empty(); }) - fields.begin();
      width_ = fields.size() - margin_;
      checked_area(static_cast<std::int64_t>(width_), std::ssize(rows_));
    }
    if (fields.size() != margin_ + width_) {
      throw error_at(row, "row " + std::to_string(values_.size() / width_ + 1) + " has " +
                              count_of(std::ssize(fields), "cell") + " where " +
                              std::to_string(margin_ + width_) + " are expected");
    }
    for (std::size_t x = 0; x < fields.size(); ++x) {
      const std::string_view field = fields[x];
      if (field.empty() != (x < margin_)) {
        throw error_at(field, {field.empty() ? "this cell is empty"
                                             : "the first row has no cell in this column"});
      }
      if (x >= margin_) values_.push_back(intern(field));
    }
  }

  void drop_flip_flags() {
    std::vector<Value> plain(names_.size());
    for (Value value = 0; value < plain.size(); ++value) {
      const std::optional<std::uint32_t> tile = flipped_tile(names_[value]);
      // Where 0 is floor, a large power of two is more likely a wall than a flipped 0.
      const bool flipped = tile && std::to_string(*tile) != floor_value();
      plain[value] = flipped ? intern(std::to_string(*tile)) : value;
      numbers_[names_[value]] = plain[value];
    }
    for (Value& value : values_) value = plain[value];
  }

  Value intern(std::string_view field) {
    const auto [entry, fresh] =
        numbers_.try_emplace(normal(field), static_cast<Value>(names_.size()));
    if (!fresh) return entry->second;
    if (!is_number(field) && !is_glyph(field) && options_.walls.empty()) {
      throw error_at(field, in_quotes(field) +
                                " is neither a number nor a glyph; to use words, name the walls "
                                "with " +
                                Message::suggesting("walls", "value:WORD"));
    }
    names_.push_back(entry->first);
    return entry->second;
  }

  [[nodiscard]] Value value_at(Point cell) const override {
    return values_[cell.y * width_ + cell.x];
  }
  [[nodiscard]] std::optional<Value> parse_value(std::string_view text) const override {
    const auto entry = numbers_.find(normal(text));
    return entry == numbers_.end() ? std::nullopt : std::optional(entry->second);
  }
  [[nodiscard]] std::string spell(Value value) const override { return names_[value]; }

  [[nodiscard]] DefaultTiles default_tiles() const override {
    if (std::ranges::none_of(names_, is_number))
      return {.floor = ".", .wall = "#", .copies_walls = false};
    return {.floor = floor_value(), .wall = "1"};
  }

  [[nodiscard]] std::string write(std::span<const Change> changes) const override {
    Splices splices;
    for (const auto& [cell, value] : changes)
      splices.replace(Span::of(field_at(cell), text_->view()), value);
    return text_->encode(splices.apply(text_->view()));
  }

  SharedText text_;
  char separator_;
  ReadOptions options_;
  std::vector<std::string_view> titles_;
  std::vector<std::string_view> rows_;
  std::size_t margin_ = 0;  ///< Empty columns on the left.
  std::size_t width_ = 0;
  std::vector<Value> values_;
  std::vector<std::string> names_;
  std::map<std::string, Value> numbers_;
};

}  // namespace

ParsedFile read_csv(SharedText text, const std::filesystem::path& file) {
  return {.format = Format::csv,
          .open = [file, text = std::move(text)](std::size_t, const ReadOptions& options) {
            return std::make_shared<CsvSource>(file, text, options);
          }};
}

}  // namespace gridtune
