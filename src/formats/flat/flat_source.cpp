#include "formats/flat/flat_source.hpp"

#include <map>

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "grid/level_storage.hpp"

namespace gridtune {

std::optional<Mask> FlatSource::select(const Selector& selector, Role /*role*/,
                                       const Walls& /*walls*/, Notes& /*notes*/) const {
  if (selector.kind != selector_kind()) return std::nullopt;
  std::vector<Value> wanted;
  for (const std::string_view text : split_list(selector.argument)) {
    if (const std::optional<Value> value = parse_value(text)) wanted.push_back(*value);
  }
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

std::string FlatSource::value_for(const Edit& edit, const WriteRequest& request,
                                  Donors& donors) const {
  const bool wall = edit.to == Tile::wall;
  if (const auto& chosen = wall ? request.options.wall_tile : request.options.floor_tile)
    return *chosen;

  const DefaultTiles usual = default_tiles();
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
  std::vector<Change> changes;
  for (const Edit& edit : request.edits) {
    changes.push_back({edit.cell, value_for(edit, request, edit.to == Tile::wall ? walls : floor)});
  }
  return {write(changes), {}};
}

}  // namespace gridtune
