#include "formats/flat/value_source.hpp"

#include <numeric>

#include "base/strings.hpp"
#include "grid/text_level.hpp"

namespace gridtune {
namespace {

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

/// Every selector that gives cells a role other than wall.
std::vector<Selector> other_roles(const ReadOptions& options) {
  std::vector<Selector> selectors;
  const auto add = [&](std::vector<Selector> more) {
    std::ranges::move(more, std::back_inserter(selectors));
  };
  for (const auto* list :
       {&options.start, &options.finish, &options.fire, &options.lock, &options.places})
    add(Selector::parse_all(*list));
  for (const MovementList& list : movement_lists()) {
    for (const std::string& value : options.movement.*list.values) add(list.selectors_in(value));
  }
  return selectors;
}

}  // namespace

ValueSource::Value ValueSource::intern(std::string_view spelling) {
  const auto [entry, is_new] =
      by_name_.try_emplace(name_of_value(spelling), static_cast<Value>(values_.size()));
  if (is_new) values_.push_back({entry->first});
  return entry->second;
}

void ValueSource::set_cells(Grid<Value> cells) {
  cells_ = std::move(cells);
  if (notation_ == Notation::spreadsheet) drop_flip_flags();
  for (const Value value : cells_.values()) ++values_[value].count;
}

void ValueSource::drop_flip_flags() {
  const bool zero_is_floor = !by_name_.contains("-1");
  std::vector<Value> plain(values_.size());
  for (Value value = 0; value < plain.size(); ++value) {
    const std::optional<std::uint32_t> tile = flipped_tile(values_[value].name);
    // Where 0 is floor, a large power of two is more likely a wall than a flipped 0.
    const bool flipped = tile && (*tile != 0 || !zero_is_floor);
    plain[value] = flipped ? intern(std::to_string(*tile)) : value;
    by_name_[values_[value].name] = plain[value];
  }
  for (Value& value : cells_.values()) value = plain[value];
}

std::optional<ValueSource::Value> ValueSource::parse_value(std::string_view text) const {
  const auto entry = by_name_.find(name_of_value(text));
  return entry == by_name_.end() ? std::nullopt : std::optional(entry->second);
}

Legend ValueSource::legend_for(bool has_walls) const {
  return find_legend(values_, notation_, has_walls && notation_ == Notation::spreadsheet);
}

std::vector<bool> ValueSource::named_by(std::span<const Selector> selectors) const {
  std::vector<bool> named(values_.size());
  for (const Selector& selector : selectors) {
    if (selector.kind != Selector::Kind::value) continue;
    for (const std::string_view text : split_list(selector.argument)) {
      if (const std::optional<Value> value = parse_value(text)) named[*value] = true;
    }
  }
  return named;
}

// A level is most often ringed by its walls.
std::string ValueSource::likely_walls(const Legend& legend) const {
  std::vector<bool> is_wall(values_.size());
  const bool is_known = contains(legend.glyphs, "#");
  for (Value value = 0; value < values_.size(); ++value)
    is_wall[value] = legend.glyphs[value] == '#';
  if (!is_known) {
    for (const Point cell : Mask(cells_.width(), cells_.height(), true).edge_cells())
      is_wall[cells_[cell]] = legend.glyphs[cells_[cell]] == Legend::unknown;
  }
  std::vector<std::string> names;
  for (Value value = 0; value < values_.size(); ++value) {
    if (is_wall[value]) names.push_back(values_[value].name);
  }
  if (names.empty() || names.size() == values_.size() || names.size() > short_list)
    return values_[legend.glyphs.find(Legend::unknown)].name;
  return list_of(names, ",");
}

Error ValueSource::refusal_of(Value stray, const Legend& legend) const {
  std::vector<ValueCount> commonest = values_;
  std::ranges::stable_sort(commonest, std::greater{}, &ValueCount::count);
  std::vector<std::string> found;
  found.reserve(commonest.size());
  for (const auto& [name, count] : commonest)
    found.push_back((name == blank_name ? name : in_quotes(name)) + " (" + std::to_string(count) +
                    ")");

  const std::string name = in_quotes(values_[stray].name);
  const bool has_lines = by_name_.contains("|") && by_name_.contains("-");
  const bool knows_some = legend.glyphs.find_first_of("#.") != std::string::npos;
  Message message = has_lines                       ? "the walls here are lines"
                    : !knows_some                   ? "nothing says which cells are walls"
                    : notation_ == Notation::glyphs ? "stray character " + name
                                                    : name + " is neither a number nor a glyph";
  message += "; the cells are " + list_of(found, ", ", long_list) + "; ";
  if (has_lines)
    message +=
        "to count the rooms between them, use " + Message::suggesting("thin-walls") + ", or else ";
  message +=
      "name the walls, as in " + Message::suggesting("walls", "value:" + likely_walls(legend));
  return error_at(*cells_where([&](Value value) { return value == stray; }).first(), message);
}

void ValueSource::note_choices(const Legend& legend, const ReadOptions& options,
                               Notes& notes) const {
  if (legend.floor == "-1") {
    notes.emplace_back("-1 appears, so as in Tiled's export only -1 is floor");
  } else if (by_name_.contains("-1") && options.walls.empty()) {
    notes.emplace_back("only 0 is floor, so -1 is a wall");
  }
  for (Value value = 0; value < values_.size() && !legend.is_native; ++value) {
    const char glyph = legend.glyphs[value];
    const bool is_start = glyph == 'S' && options.start.empty();
    if ((is_start || (glyph == 'F' && options.finish.empty())) &&
        spell(value) != std::string{glyph})
      notes.push_back("using " +
                      Message::suggesting(is_start ? "start" : "finish", "value:" + spell(value)));
  }
}

std::optional<Level> ValueSource::own_level(const ReadOptions& options, Notes& notes) const {
  const Legend legend = legend_for(!options.walls.empty());
  const std::vector<bool> named = named_by(other_roles(options));
  std::string glyph_of = legend.glyphs;
  for (Value value = 0; value < values_.size(); ++value) {
    if (glyph_of[value] == Legend::unknown && options.walls.empty() && !named[value])
      throw refusal_of(value, legend);
    if (glyph_of[value] == Legend::unknown || glyph_of[value] == Legend::thing)
      glyph_of[value] = '.';
  }
  note_choices(legend, options, notes);

  std::string glyphs(cells_.values().size(), '.');
  std::ranges::transform(cells_.values(), glyphs.begin(),
                         [&](Value value) { return glyph_of[value]; });
  const std::size_t width = cells_.width();
  std::vector<std::string_view> rows(cells_.height());
  for (std::size_t y = 0; y < rows.size(); ++y)
    rows[y] = std::string_view(glyphs).substr(y * width, width);
  try {
    return level_from_rows({}, rows, legend.is_native ? options.glyphs : Glyphs::native);
  } catch (const Error& error) {
    throw error_at({error.place().column - 1, error.place().line - 1}, error.cause());
  }
}

std::string ValueSource::own_walls() const {
  const Legend legend = legend_for(false);
  if (is_number(legend.wall))
    return "every number but " + (is_number(legend.floor) ? legend.floor : "0") +
           " that has no other role";
  std::vector<std::string> names;
  for (Value value = 0; value < values_.size(); ++value) {
    if (contains("#X", {&legend.glyphs[value], 1}) && values_[value].count > 0)
      names.push_back(spell(value));
  }
  return names.empty() ? "none" : list_of(names);
}

void ValueSource::for_each_occupant(const Walls& walls,
                                    const std::function<void(const Occupant&)>& visit) const {
  const Legend legend = legend_for(!walls.selectors.empty());
  if (legend.is_native) return;
  const std::vector<bool> is_wall = named_by(walls.selectors);
  std::vector<bool> is_thing(values_.size());
  for (Value value = 0; value < values_.size(); ++value) {
    const bool is_oddity = legend.glyphs[value] == Legend::unknown &&
                           is_rare(values_[value].count, std::ssize(cells_.values()));
    is_thing[value] = !is_wall[value] && (legend.glyphs[value] == Legend::thing || is_oddity);
  }
  cells_where([&](Value value) { return is_thing[value]; }).for_each([&](Point cell) {
    visit({NamedPlace{spell(cells_[cell]), {cell}}, "value:" + spell(cells_[cell])});
  });
}

Mask ValueSource::ink() const {
  const Legend legend = legend_for(false);
  std::vector<bool> is_ink(values_.size());
  for (Value value = 0; value < values_.size(); ++value)
    is_ink[value] = legend.glyphs[value] == '#' || is_line_glyph(values_[value].name);
  return cells_where([&](Value value) { return is_ink[value]; });
}

FlatSource::DefaultTiles ValueSource::default_tiles() const {
  const Legend legend = legend_for(false);
  return {legend.floor, legend.wall, legend.wall != "#"};
}

}  // namespace gridtune
