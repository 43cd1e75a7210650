#include "grid/thin_walls.hpp"

#include "gridtune/error.hpp"

#include "grid/level_storage.hpp"

namespace gridtune {
namespace {

using Side = Movement::Side;

constexpr Point step_to(Side side) { return four_steps[static_cast<std::size_t>(side)]; }

void move_to_centres(std::vector<Point>& cells) {
  std::ranges::transform(cells, cells.begin(), centre_of);
}

Movement in_half_steps(Movement movement) {
  const auto refuse = [](std::string_view option) {
    throw Error("thin walls can be measured with " + Message::suggesting(option) +
                ", but not changed");
  };
  if (movement.diagonals != Diagonals::never) refuse("diagonals");
  if (!movement.links.empty()) refuse("link");
  movement.fences.clear();
  // The half step through the slot is plain, so the other half makes up for it.
  for (Movement::Terrain& terrain : movement.terrain) {
    terrain.factor = 2 * terrain.factor - 1;
    move_to_centres(terrain.cells);
  }
  for (auto* borders : {&movement.no_entry, &movement.no_exit}) {
    for (Movement::Border& border : *borders) border.cell = centre_of(border.cell);
  }
  for (Movement::Key& key : movement.keys) {
    move_to_centres(key.cells);
    move_to_centres(key.doors);
  }
  std::ranges::for_each(movement.waypoints, move_to_centres);
  return movement;
}

}  // namespace

bool is_between_rooms(const Level& level, const Edit& edit) {
  return level.has_thin_walls() && step_across(edit.to) != Point{} && level.contains(edit.cell) &&
         level.contains(edit.cell + step_across(edit.to));
}

Mask closed_slots(const Level& level) {
  const Point size = centre_of({level.width(), level.height()});
  checked_area(size.x, size.y);
  Mask slots(size.x, size.y);
  for (const auto [room, side] : level.movement().fences)
    slots.set(centre_of(room) + step_to(side));
  return slots;
}

std::vector<Movement::Border> fences_of(const Mask& slots) {
  std::vector<Movement::Border> fences;
  slots.for_each([&](Point cell) {
    if (!is_slot(cell)) return;
    fences.push_back({room_at(cell), cell.x == 0       ? Side::left
                                     : cell.y == 0     ? Side::up
                                     : cell.x % 2 == 0 ? Side::right
                                                       : Side::down});
  });
  return fences;
}

Level bare_lattice(const Level& rooms) {
  const Mask closed = closed_slots(rooms);
  Level lattice(closed.width(), closed.height());
  LevelStorage& cells = LevelStorage::of(lattice);
  cells.floor = Mask(closed.width(), closed.height());
  floor_of(rooms).for_each([&](Point room) {
    cells.floor.set(centre_of(room));
    for (const Point step : four_steps) {
      if (!rooms.contains(room + step) || !rooms.is_wall(room + step))
        cells.floor.set(centre_of(room) + step);
    }
  });
  cells.floor = std::move(cells.floor) - closed;
  for (const auto markers : {&LevelStorage::starts, &LevelStorage::finishes, &LevelStorage::fires})
    move_to_centres(cells.*markers = LevelStorage::of(rooms).*markers);
  return lattice;
}

Level lattice_of(const Level& rooms) {
  Level lattice = bare_lattice(rooms);
  LevelStorage& cells = LevelStorage::of(lattice);
  cells.steps_per_move = 2;
  cells.locked = Mask(lattice.width(), lattice.height(), true);
  const Mask free = floor_of(rooms) - locks_of(rooms);
  free.for_each([&](Point room) {
    for (const Point step : {Point{1, 0}, Point{0, 1}}) {
      if (free.contains(room + step) && free.test(room + step))
        cells.locked.set(centre_of(room) + step, false);
    }
  });
  lattice.set_movement(in_half_steps(rooms.movement()));
  for (const auto places : {&LevelStorage::places, &LevelStorage::zones}) {
    cells.*places = LevelStorage::of(rooms).*places;
    for (NamedPlace& place : cells.*places) move_to_centres(place.cells);
  }
  return lattice;
}

std::vector<Point> open_edge_cells(const Level& level, std::optional<Side> side) {
  std::vector<Point> cells = floor_of(level).edge_cells();
  const std::optional<Mask> closed =
      level.has_thin_walls() ? std::optional(closed_slots(level)) : std::nullopt;
  std::erase_if(cells, [&](Point cell) {
    return std::ranges::none_of(four_steps, [&](Point step) {
      return (!side || step == step_to(*side)) && !level.contains(cell + step) &&
             !(closed && closed->test(centre_of(cell) + step));
    });
  });
  return cells;
}

}  // namespace gridtune
