#include "formats/read_movement.hpp"

#include "gridtune/error.hpp"

#include "formats/selection.hpp"
#include "grid/level_storage.hpp"

namespace gridtune {
namespace {

void add_borders(Point cell, SideSet sides, std::vector<Movement::Border>& borders) {
  for (std::size_t side = 0; side < sides.size(); ++side) {
    if (sides[side]) borders.push_back({cell, static_cast<Movement::Side>(side)});
  }
}

/// What a wall hides does not matter, and may well differ once the wall is written.
Movement on_floor(const Level& level) {
  Movement movement = level.movement();
  const auto is_wall = [&](Point cell) { return level.is_wall(cell); };
  for (auto* borders : {&movement.no_entry, &movement.no_exit})
    std::erase_if(*borders, [&](Movement::Border border) { return is_wall(border.cell); });
  for (Movement::Terrain& terrain : movement.terrain) std::erase_if(terrain.cells, is_wall);
  std::erase_if(movement.terrain, [](const auto& terrain) { return terrain.cells.empty(); });
  return movement;
}

}  // namespace

bool moves_the_same(const Level& a, const Level& b) { return on_floor(a) == on_floor(b); }

MovementReader::MovementReader(const Source& source, Reading& reading)
    : source_(&source),
      reading_(&reading),
      options_(&reading.options.movement),
      movement_{options_->diagonals, options_->straight_cost, options_->diagonal_cost} {
  movement_.fences = reading.level.movement().fences;
}

void MovementReader::record(std::string_view option, const std::string& value, bool matches) {
  reading_->lookups.push_back({{std::string(option), value}, matches});
}

std::vector<Point> MovementReader::cells_for(std::string_view option, const Selector& selector,
                                             Role role) {
  const std::optional<Mask> found =
      select_cells(*source_, selector, role, *reading_, reading_->notes);
  std::vector<Point> cells;
  if (found) found->for_each([&](Point cell) { cells.push_back(cell); });
  // A layer that is there and empty is no typo.
  record(option, selector.text,
         !cells.empty() || (found && selector.kind == Selector::Kind::layer));
  return cells;
}

void MovementReader::require_some_floor(const std::string& what,
                                        std::span<const Point> cells) const {
  if (cells.empty() || !floor_of(reading_->level).members_among(cells).empty()) return;
  const std::string cell = to_string(cells.front() + reading_->walls.frame.origin);
  throw Error(what + " is inside a wall" + (what.ends_with(" " + cell) ? "" : " at " + cell));
}

void MovementReader::note_if_all_wall(const std::string& what, std::span<const Point> cells) const {
  if (!cells.empty() && floor_of(reading_->level).members_among(cells).empty())
    reading_->notes.emplace_back(what + " is inside a wall, so the player never passes it");
}

Mask MovementReader::read_side_lists() {
  Mask& floor = LevelStorage::of(reading_->level).floor;
  Mask listed(floor.width(), floor.height());
  const auto lists_in = [&](std::string_view option, const std::vector<std::string>& properties) {
    for (const std::string& name : properties) record(option, name, source_->has_property(name));
    return properties.empty() ? SideLists{}
                              : source_->side_lists(properties, reading_->walls.frame);
  };
  for (const auto& [cell, sides] : lists_in("entry-sides", options_->entry_sides)) {
    listed.set(cell);
    if (sides.none()) floor.set(cell, false);
    if (sides.any()) add_borders(cell, ~sides, movement_.no_entry);
  }
  for (const auto& [cell, sides] : lists_in("exit-sides", options_->exit_sides)) {
    if (sides.none()) continue;
    listed.set(cell);
    add_borders(cell, ~sides, movement_.no_exit);
  }
  return listed;
}

void MovementReader::read_terrain_and_sides() {
  for (const std::string& text : options_->cost) {
    const auto [factor, selector] = CostOption::parse(text);
    if (std::vector<Point> cells = cells_for("cost", selector, Role::area); !cells.empty())
      movement_.terrain.push_back({factor, std::move(cells)});
  }
  const auto close = [&](std::string_view option, const std::string& text, auto& borders) {
    const auto [sides, selector] = SidesOption::parse(text);
    for (const Point cell : cells_for(option, selector, Role::area))
      add_borders(cell, sides, borders);
  };
  for (const std::string& text : options_->no_entry) close("no-entry", text, movement_.no_entry);
  for (const std::string& text : options_->no_exit) close("no-exit", text, movement_.no_exit);
  for (const Selector& selector : Selector::parse_all(options_->fence)) {
    const std::optional<Fences> fences = source_->fences(selector, reading_->walls.frame);
    record("fence", selector.text, fences.has_value());
    if (fences) movement_.fences.insert(movement_.fences.end(), fences->begin(), fences->end());
  }
}

void MovementReader::read_links() {
  const auto add = [&](const NamedPlace& from, const NamedPlace& to) {
    if (from.cells.empty() || to.cells.empty()) return;
    note_if_all_wall("the link from " + from.name, from.cells);
    note_if_all_wall("the link to " + to.name, to.cells);
    movement_.links.push_back({from.cells, to.cells});
  };
  for (const std::string& text : options_->link) {
    const auto [from, to] = ArrowOption::parse(text);
    const NamedPlace source{from.text, cells_for("link", from, Role::spot)};
    add(source, {to.text, cells_for("link", to, Role::spot)});
  }
  for (const std::string& property : options_->links) {
    record("links", property, source_->has_property(property));
    for (const auto& [from, to] : source_->references(property, Role::spot, reading_->walls.frame))
      add(from, to);
  }
}

void MovementReader::read_keys() {
  // Doors with the same key cells share one key, since each more doubles the search.
  const auto add = [&](const NamedPlace& key, const NamedPlace& door) {
    require_some_floor("the key " + key.name, key.cells);
    if (door.cells.empty()) return;
    note_if_all_wall("the door " + door.name, door.cells);
    auto known = std::ranges::find(movement_.keys, key.cells, &Movement::Key::cells);
    if (known == movement_.keys.end()) known = movement_.keys.insert(known, {key.cells});
    known->doors.insert(known->doors.end(), door.cells.begin(), door.cells.end());
  };
  for (const std::string& text : options_->key) {
    const auto [keys, doors] = ArrowOption::parse(text);
    const NamedPlace key{keys.text, cells_for("key", keys, Role::spot)};
    add(key, {doors.text, cells_for("key", doors, Role::area)});
  }
  for (const std::string& property : options_->keys) {
    record("keys", property, source_->has_property(property));
    for (const auto& [door, key] : source_->references(property, Role::area, reading_->walls.frame))
      add(key, door);
  }
}

void MovementReader::read_places() {
  std::vector<NamedPlace> places;
  for (const Selector& selector : Selector::parse_all(reading_->options.places)) {
    std::vector<NamedPlace> found = select_places(*source_, selector, *reading_, reading_->notes);
    record("places", selector.text, !found.empty());
    // Two selectors may name one object.
    const std::span earlier(places);
    std::erase_if(found, [&](const NamedPlace& place) {
      return std::ranges::find(earlier, place) != earlier.end();
    });
    std::ranges::move(found, std::back_inserter(places));
  }
  reading_->level.set_places(std::move(places));
}

void MovementReader::read_the_rest() {
  read_terrain_and_sides();
  read_links();
  read_keys();
  for (const Selector& selector : Selector::parse_all(options_->via)) {
    std::vector<Point> cells = cells_for("via", selector, Role::spot);
    require_some_floor("the waypoint " + selector.text, cells);
    if (!cells.empty()) movement_.waypoints.push_back(std::move(cells));
  }
  reading_->level.set_movement(std::move(movement_));
  read_places();
}

}  // namespace gridtune
