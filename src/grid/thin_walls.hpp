// Thin walls as cells. A maze of w by h rooms is a *lattice* of 2w+1 by 2h+1 cells: rooms where
// both coordinates are odd, posts where both are even, and between those the *slots*, in each of
// which a wall may stand. Whatever works on cells works on that, and takes two steps for a move.
#pragma once

#include "gridtune/level.hpp"

#include "grid/mask.hpp"

namespace gridtune {

constexpr Point centre_of(Point room) { return {2 * room.x + 1, 2 * room.y + 1}; }
/// The room that a cell of the lattice is, or is the right or lower side of.
constexpr Point room_at(Point cell) { return {(cell.x - 1) / 2, (cell.y - 1) / 2}; }
constexpr bool is_slot(Point cell) { return (cell.x + cell.y) % 2 == 1; }

constexpr Point slot_of(const Edit& edit) { return centre_of(edit.cell) + step_across(edit.to); }
/// `slot` lies between two rooms.
constexpr Edit edit_of_slot(Point slot, bool closes) {
  const bool is_right = slot.x % 2 == 0;
  return {room_at(slot), is_right ? (closes ? Tile::wall_right : Tile::open_right)
                                  : (closes ? Tile::wall_below : Tile::open_below)};
}

/// Whether an edit is of a wall between two of the level's rooms.
[[nodiscard]] bool is_between_rooms(const Level& level, const Edit& edit);

/// The slots in which a level has fences...
[[nodiscard]] Mask closed_slots(const Level& level);
/// ...and the fences in these, in one fixed order. Other cells of the mask do not count.
[[nodiscard]] std::vector<Movement::Border> fences_of(const Mask& slots);

/// Just the walls and markers of a level with thin walls.
[[nodiscard]] Level bare_lattice(const Level& rooms);
/// With its rules too, so that every length is double. Only the slots between unlocked rooms are
/// free to change. Throws Error for diagonals and links, which a lattice cannot hold.
[[nodiscard]] Level lattice_of(const Level& rooms);

/// The floor that is open to the outside on `side`, or on any. In reading order.
[[nodiscard]] std::vector<Point> open_edge_cells(const Level& level,
                                                 std::optional<Movement::Side> side = {});

}  // namespace gridtune
