#include "rules/edit_rules.hpp"

#include <algorithm>

#include "gridtune/rules.hpp"

#include "grid/level_storage.hpp"
#include "grid/thin_walls.hpp"
#include "rules/pinch.hpp"
#include "rules/play_area.hpp"
#include "rules/reach_rules.hpp"

namespace gridtune {
namespace {

/// The cells from which a step surely leads onto `sealed` floor, whatever else is flipped.
Mask ways_onto(const Level& level, const Mask& sealed) {
  const MoveTable* const moves = moves_of(level);
  if (moves == nullptr) return sealed.grown();
  const Layout layout(sealed);
  Mask cells(level.width(), level.height());
  sealed.for_each([&](Point cell) {
    if (moves->is_shut(layout.cell(cell))) return;
    const Ways ways = moves->ways_in(layout.cell(cell), [](State /*beside*/) { return false; });
    for (int heading = 0; heading < headings; ++heading) {
      const Point from = cell + eight_steps[heading];
      if ((ways >> heading & 1) != 0 && cells.contains(from)) cells.set(from);
    }
  });
  return cells;
}

// Rules 1 and 5.
Mask find_changeable(const Level& level, bool free_edge) {
  Mask cells = locks_of(level).inverted();
  if (!is_plain(level)) cells = std::move(cells) - named_cells(level);
  if (!free_edge) {
    for (const Point cell : cells.edge_cells()) cells.set(cell, false);
  }
  for (const auto markers : {level.starts(), level.finishes(), level.fires()}) {
    for (const Point cell : markers) cells.set(cell, false);
  }
  return cells;
}

std::optional<std::string> find_cell_fault(const Level& level, const EditableCells& editable,
                                           const Edit& edit) {
  const auto [cell, to] = edit;
  if (!level.contains(cell)) return "an edit is off the map";
  if (step_across(to) != Point{}) return "a thin wall changes in a level that has none";
  if (level.is_wall(cell) == (to == Tile::wall)) return "an edit changes nothing";
  if ((to == Tile::wall ? editable.addable : editable.removable).test(cell)) return std::nullopt;
  if (floor_of(level).on_edge(cell) && !editable.rules.free_edge) return "the edge changes";
  if (level.is_locked(cell)) return "a locked cell changes";
  if (named_cells(level).test(cell)) return "a cell of the movement or of a place changes";
  if (to == Tile::floor) return "a sealed area is opened";
  return editable.play_area.test(cell) ? "a marker is walled in" : "a sealed area changes";
}

/// The top left cell of a pinch of `floor` that holds an edited cell.
std::optional<Point> first_pinch_with(std::span<const Edit> edits, const Mask& floor) {
  const Mask pinches = find_pinches(floor);
  for (const Edit& edit : edits) {
    for (const Point corner : {Point{1, 1}, Point{0, 1}, Point{1, 0}, Point{0, 0}}) {
      const Point block = edit.cell - corner;
      if (pinches.contains(block) && pinches.test(block)) return block;
    }
  }
  return std::nullopt;
}

std::optional<EditFault> check_thin_edits(const Level& rooms, std::span<const Edit> edits,
                                          const EditRules& rules) {
  std::vector<Edit> of_slots;
  for (const Edit& edit : edits) {
    if (!is_between_rooms(rooms, edit))
      return EditFault{"an edit is not of a wall between two rooms", edit.cell};
    of_slots.push_back({slot_of(edit), adds_wall(edit.to) ? Tile::wall : Tile::floor});
  }
  std::optional<EditFault> fault = check_edits(lattice_of(rooms), of_slots, rules);
  if (fault) fault->cell = room_at(fault->cell);
  return fault;
}

}  // namespace

EditableCells::EditableCells(const Level& level, EditRules asked)
    : rules(asked), play_area(rules.connect ? floor_of(level) : find_play_area(level)) {
  const Mask& floor = floor_of(level);
  const Mask changeable = find_changeable(level, rules.free_edge);
  removable = changeable - floor - ways_onto(level, floor - play_area);
  addable = changeable & play_area;
}

// A wall is stuck if opening it makes a pinch that no other allowed edit could mend.
EditableCells EditableCells::narrowed(const Level& level, EditKinds kinds) const {
  EditableCells cells = *this;
  const Mask none(level.width(), level.height());
  if (kinds == EditKinds::add) cells.removable = none;
  if (kinds == EditKinds::remove) cells.addable = none;
  if (rules.allow_pinches) return cells;

  const Mask lasting_floor = floor_of(level) - cells.addable;
  const Mask lasting_walls = floor_of(level).inverted() - cells.removable;
  (cells.removable & lasting_walls.grown()).for_each([&](Point cell) {
    for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
      if (level.contains(cell + corner) && lasting_floor.test(cell + corner) &&
          lasting_walls.test(cell + Point{corner.x, 0}) &&
          lasting_walls.test(cell + Point{0, corner.y})) {
        cells.removable.set(cell, false);
      }
    }
  });
  return cells;
}

std::vector<Edit> edits_flipping(const Level& level, std::span<const Point> cells) {
  std::vector<Edit> edits;
  for (const Point cell : cells)
    edits.push_back({cell, level.is_wall(cell) ? Tile::floor : Tile::wall});
  std::ranges::sort(edits, {}, &Edit::cell);
  return edits;
}

std::optional<EditFault> check_edits(const Level& level, std::span<const Edit> edits) {
  return check_edits(level, edits, {});
}

std::optional<EditFault> check_edits(const Level& level, std::span<const Edit> edits,
                                     const EditRules& rules) {
  if (level.has_thin_walls()) return check_thin_edits(level, edits, rules);
  const EditableCells editable(level, rules);
  Mask floor = floor_of(level);
  for (const Edit& edit : edits) {
    if (auto problem = find_cell_fault(level, editable, edit)) {
      return EditFault{std::move(*problem), edit.cell};
    }
    floor.set(edit.cell, edit.to == Tile::floor);
  }

  if (const auto block = rules.allow_pinches ? std::nullopt : first_pinch_with(edits, floor))
    return EditFault{"two walls touch only at a corner", *block};

  const Router router(level);
  return ReachRules(level, router, editable).judge(floor).first;
}

}  // namespace gridtune
