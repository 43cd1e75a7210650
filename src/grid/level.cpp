#include "gridtune/level.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "grid/glyph_kernels.hpp"
#include "grid/level_storage.hpp"
#include "grid/thin_walls.hpp"

namespace gridtune {
namespace {

Point require_on_map(const Level& level, Point cell, std::string_view role = "cell") {
  if (!level.contains(cell)) {
    throw Error("the " + std::string(role) + " " + to_string(cell) + " is off the " +
                size_text(level.width(), level.height()) + " map");
  }
  return cell;
}

std::vector<Point> as_markers(const Level& level, std::vector<Point> cells, std::string_view role) {
  for (const Point cell : cells) require_floor(level, cell, role);
  if (!std::ranges::is_sorted(cells)) std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

void require_all_on_map(const Level& level, std::span<const Point> cells, std::string_view role) {
  for (const Point cell : cells) require_on_map(level, cell, role);
}

void require_some_floor(const Level& level, std::span<const Point> cells, std::string_view role) {
  require_all_on_map(level, cells, role);
  if (!cells.empty() && floor_of(level).members_among(cells).empty())
    require_floor(level, cells.front(), role);
}

void require_sound(const Level& level, const Movement& movement) {
  for (const auto* borders : {&movement.no_entry, &movement.no_exit, &movement.fences}) {
    for (const Movement::Border& border : *borders) require_on_map(level, border.cell);
  }
  for (const Movement::Terrain& terrain : movement.terrain)
    require_all_on_map(level, terrain.cells, "terrain");
  for (const Movement::Link& link : movement.links) {
    require_all_on_map(level, link.from, "link");
    require_all_on_map(level, link.to, "link");
  }
  for (const Movement::Key& key : movement.keys) {
    require_some_floor(level, key.cells, "key");
    require_all_on_map(level, key.doors, "door");
  }
  for (const std::vector<Point>& waypoint : movement.waypoints) {
    if (waypoint.empty()) throw Error("a waypoint has no cells");
    require_some_floor(level, waypoint, "waypoint");
  }
}

std::vector<NamedPlace> as_places(const Level& level, std::vector<NamedPlace> places) {
  for (NamedPlace& place : places) {
    if (place.cells.empty()) throw Error("the place " + in_quotes(place.name) + " has no cells");
    require_all_on_map(level, place.cells, "place");
    std::ranges::sort(place.cells);
  }
  return places;
}

}  // namespace

Mask named_cells(const Level& level) {
  const MoveTable* const moves = moves_of(level);
  Mask cells = moves == nullptr ? Mask(level.width(), level.height()) : moves->named_cells();
  for (const NamedPlace& place : level.places()) {
    for (const Point cell : place.cells) cells.set(cell);
  }
  return cells;
}

void share_rules(const Level& from, Level& to) {
  if (from.width() != to.width() || from.height() != to.height()) return;
  LevelStorage::of(to).moves = LevelStorage::of(from).moves;
  LevelStorage::of(to).places = LevelStorage::of(from).places;
  LevelStorage::of(to).zones = LevelStorage::of(from).zones;
  LevelStorage::of(to).thin_walls = from.has_thin_walls();
}

std::string length_text(const Level& level, std::int64_t length) {
  length /= LevelStorage::of(level).steps_per_move;
  return counts_moves(level) ? count_of(length, "move") : std::to_string(length) + " in cost";
}

void require_floor(const Level& level, Point cell, std::string_view role) {
  if (!floor_of(level).test(require_on_map(level, cell, role))) {
    throw Error("the " + std::string(role) + " " + to_string(cell) + " is inside a wall");
  }
}

Level::Level(int width, int height) {
  checked_area(width, height);
  storage_ = std::make_unique<LevelStorage>(Mask(width, height, true));
}

Level::Level(int width, int height, std::span<const std::uint8_t> walls) {
  if (walls.size() != checked_area(width, height)) {
    throw Error(std::to_string(walls.size()) + " values do not fill a " + size_text(width, height) +
                " level");
  }
  storage_ = std::make_unique<LevelStorage>(Mask(width, height));
  match_zeros(walls, storage_->floor);
}

Level::Level(const Level& other) : storage_(std::make_unique<LevelStorage>(*other.storage_)) {}
Level::Level(Level&& other) noexcept = default;
Level& Level::operator=(const Level& other) { return *this = Level(other); }
Level& Level::operator=(Level&& other) noexcept = default;
Level::~Level() = default;

int Level::width() const { return storage_->floor.width(); }
int Level::height() const { return storage_->floor.height(); }
bool Level::contains(Point cell) const { return storage_->floor.contains(cell); }

bool Level::is_wall(Point cell) const { return !storage_->floor.test(require_on_map(*this, cell)); }

void Level::set_wall(Point cell, bool wall) {
  const auto holds_cell = [cell](std::span<const Point> markers) {
    return std::ranges::binary_search(markers, cell);
  };
  if (wall && (holds_cell(starts()) || holds_cell(finishes()) || holds_cell(fires()))) {
    throw Error("a wall cannot go on the marker at " + to_string(cell));
  }
  storage_->floor.set(require_on_map(*this, cell), !wall);
}

int Level::wall_count() const { return width() * height() - storage_->floor.count(); }

bool Level::is_locked(Point cell) const {
  return storage_->locked.test(require_on_map(*this, cell));
}
void Level::set_locked(Point cell, bool locked) {
  storage_->locked.set(require_on_map(*this, cell), locked);
}

std::span<const Point> Level::starts() const { return storage_->starts; }
std::span<const Point> Level::finishes() const { return storage_->finishes; }
std::span<const Point> Level::fires() const { return storage_->fires; }

void Level::set_starts(std::vector<Point> cells) {
  storage_->starts = as_markers(*this, std::move(cells), "start");
}
void Level::set_finishes(std::vector<Point> cells) {
  storage_->finishes = as_markers(*this, std::move(cells), "finish");
}
void Level::set_fires(std::vector<Point> cells) {
  storage_->fires = as_markers(*this, std::move(cells), "fire");
}

const Movement& Level::movement() const {
  static const Movement four_way;
  return moves_of(*this) == nullptr ? four_way : moves_of(*this)->movement();
}

void Level::set_movement(Movement movement) {
  require_sound(*this, movement);
  // The cost of a diagonal that is never taken is no reason to leave the quickest searches.
  const bool is_four_way =
      movement == Movement{.diagonal_cost = std::max(movement.diagonal_cost, 1)};
  storage_->moves.table =
      is_four_way ? nullptr
                  : std::make_shared<MoveTable>(std::move(movement), Layout(storage_->floor));
}

bool Level::has_thin_walls() const { return storage_->thin_walls; }
void Level::set_thin_walls(bool thin) { storage_->thin_walls = thin; }

std::span<const NamedPlace> Level::places() const { return storage_->places; }
std::span<const NamedPlace> Level::zones() const { return storage_->zones; }

void Level::set_places(std::vector<NamedPlace> places) {
  if (std::ssize(places) > max_places) {
    throw Error("there are " + count_of(std::ssize(places), "place") +
                ", which is past the limit of 10,000");
  }
  storage_->places = as_places(*this, std::move(places));
}
void Level::set_zones(std::vector<NamedPlace> zones) {
  storage_->zones = as_places(*this, std::move(zones));
}

bool operator==(const Level& a, const Level& b) { return *a.storage_ == *b.storage_; }

Level with_edits(Level level, std::span<const Edit> edits) {
  std::optional<Mask> slots;
  for (const Edit& edit : edits) {
    if (step_across(edit.to) == Point{}) {
      level.set_wall(edit.cell, adds_wall(edit.to));
    } else if (is_between_rooms(level, edit)) {
      (slots ? *slots : slots.emplace(closed_slots(level))).set(slot_of(edit), adds_wall(edit.to));
    } else {
      throw Error("there is no place for a thin wall beside " + to_string(edit.cell));
    }
  }
  if (slots) {
    Movement movement = level.movement();
    movement.fences = fences_of(*slots);
    level.set_movement(std::move(movement));
  }
  return level;
}

std::vector<Edit> edits_between(const Level& before, const Level& after) {
  if (before.width() != after.width() || before.height() != after.height()) {
    throw Error("the two levels differ in size");
  }
  std::vector<Edit> edits;
  (floor_of(before) ^ floor_of(after)).for_each([&](Point cell) {
    edits.push_back({cell, floor_of(after).test(cell) ? Tile::floor : Tile::wall});
  });
  if (!before.has_thin_walls()) return edits;
  const Mask closed = closed_slots(after);
  (closed_slots(before) ^ closed).for_each([&](Point slot) {
    if (!closed.on_edge(slot)) edits.push_back(edit_of_slot(slot, closed.test(slot)));
  });
  return edits;
}

}  // namespace gridtune
