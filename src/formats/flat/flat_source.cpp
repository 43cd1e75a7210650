#include "formats/flat/flat_source.hpp"

#include <map>

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "formats/roles.hpp"

namespace gridtune {

std::optional<Mask> FlatSource::select(const Selector& selector, Role /*role*/,
                                       const Walls& /*walls*/, Notes& /*notes*/) const {
  if (selector.kind != selector_kind()) return std::nullopt;
  std::vector<Value> wanted;
  for (const std::string_view text : split_list(selector.argument)) {
    if (const std::optional<Value> value = parse_value(text)) wanted.push_back(*value);
  }
  if (wanted.empty() && !has_wildcards(selector.argument)) return std::nullopt;
  Mask cells =
      cells_where([&](Value value) { return std::ranges::find(wanted, value) != wanted.end(); });
  // A lone * or ? is a glyph like any other.
  if (!cells.first() && selector.argument.size() > 1 && has_wildcards(selector.argument)) {
    const std::vector<std::string_view> patterns = split_list(selector.argument);
    std::map<Value, bool> verdicts;
    cells = cells_where([&](Value value) {
      const auto [verdict, is_new] = verdicts.try_emplace(value);
      if (is_new) {
        verdict->second = std::ranges::any_of(patterns, [&](std::string_view pattern) {
          return pattern.size() > 1 && matches_wildcards(pattern, spell(value));
        });
      }
      return verdict->second;
    });
  }
  return cells.first() ? std::optional(std::move(cells)) : std::nullopt;
}

std::vector<Offer> FlatSource::offers() const {
  // A photograph has more colours than anyone would choose from.
  constexpr std::size_t most_values = 4096;
  std::map<Value, int> counts;
  const Frame size = frame({});
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Value value = value_at({x, y});
      if (counts.size() < most_values || counts.contains(value)) ++counts[value];
    }
  }
  std::vector<std::pair<Value, int>> ordered(counts.begin(), counts.end());
  std::ranges::stable_sort(ordered, std::greater{}, &std::pair<Value, int>::second);

  const std::string prefix = selector_kind() == Selector::Kind::color ? "color:" : "value:";
  std::vector<Offer> found;
  found.reserve(ordered.size());
  for (const auto& [value, count] : ordered)
    found.push_back({prefix + spell(value), count_of(count, "cell")});
  return found;
}

Mask FlatSource::ink() const {
  Notes unheard;
  return floor_of(own_level({}, unheard).value()).inverted();
}

std::string FlatSource::value_for(const Edit& edit, const WriteRequest& request,
                                  const DefaultTiles& usual, Donors& donors) const {
  const bool wall = edit.to == Tile::wall;
  if (const auto& chosen = wall ? request.options.wall_tile : request.options.floor_tile)
    return *chosen;

  const std::string& plain = wall ? usual.wall : usual.floor;
  const bool own_walls = request.walls.selectors.empty();
  if (!plain.empty() && own_walls && !(wall && usual.copies_walls)) return plain;
  if (const std::optional<Point> donor = donors.nearest_to(edit.cell))
    return spell(value_at(*donor));
  if (!plain.empty()) return plain;
  throw Error(std::string("there is no plain ") + (wall ? "wall" : "floor") + " to copy");
}

Rewrite FlatSource::rewrite(const WriteRequest& request) const {
  const Level& level = request.level;
  Donors walls(floor_of(level).inverted() - locks_of(level) - named_cells(level));
  Donors floor(plain_floor(level));
  const DefaultTiles usual = default_tiles();
  std::vector<Change> changes;
  for (const Edit& edit : request.edits) {
    changes.push_back(
        {edit.cell, value_for(edit, request, usual, edit.to == Tile::wall ? walls : floor)});
  }
  return {write(changes), {}};
}

// A kind of marker that the file does not have is left to the settings, since the game that reads
// the file might not know its value.
std::optional<std::string> FlatSource::with_markers(const WriteRequest& request,
                                                    const Level& edited) const {
  Donors floor(plain_floor(request.level));
  const DefaultTiles usual = default_tiles();
  std::map<Point, std::string> values;
  for (const MarkerRole& role : marker_roles) {
    const std::vector<Point>& before = LevelStorage::of(request.level).*role.cells;
    const std::vector<Point>& after = LevelStorage::of(edited).*role.cells;
    if (!(request.options.*role.selectors).empty() || before.empty()) continue;
    for (const Point cell : before) {
      if (!std::ranges::binary_search(after, cell))
        values.try_emplace(cell, value_for({cell, Tile::floor}, request, usual, floor));
    }
    for (const Point cell : after) {
      if (!std::ranges::binary_search(before, cell)) values[cell] = spell(value_at(before.front()));
    }
  }
  if (values.empty()) return std::nullopt;
  std::vector<Change> changes;
  changes.reserve(values.size());
  for (auto& [cell, value] : values) changes.push_back({cell, std::move(value)});
  return write(changes);
}

}  // namespace gridtune
