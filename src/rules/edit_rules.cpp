#include "rules/edit_rules.hpp"

#include <algorithm>

#include "gridtune/rules.hpp"

#include "grid/level_storage.hpp"
#include "grid/thin_walls.hpp"
#include "rules/pinch.hpp"
#include "rules/reach_rules.hpp"

namespace gridtune {
namespace {

// The finish's side of a broken route may hold the key to a door on the start's side, or the door
// to a key there, so both are explored with every key that either has, until no more turn up.
Mask area_with_finishes(const Level& level, Mask area) {
  const Router router(level);
  Explorer explorer(router);
  const std::vector<Movement::Key>& keys = level.movement().keys;
  for (Mask before; area != before;) {
    before = area;
    int held = 0;
    for (std::size_t key = 0; key < keys.size(); ++key)
      held |= area.members_among(keys[key].cells).empty() ? 0 : 1 << key;
    explorer.reset(floor_of(level));
    for (const auto markers : {level.starts(), level.finishes()}) {
      std::vector<State> states = router.layout().cells(markers);
      for (State& state : states) state += held * router.layout().size();
      explorer.explore(states);
    }
    area = explorer.reached_cells();
  }
  return area;
}

Mask find_play_area(const Level& level) {
  Mask area = reach_from_starts(level, floor_of(level));
  if (level.finishes().empty() || !area.members_among(level.finishes()).empty()) return area;
  if (moves_of(level) != nullptr) return area_with_finishes(level, std::move(area));
  return std::move(area) | reach(floor_of(level), level.finishes());
}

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
Mask find_changeable(const Level& level) {
  Mask cells = locks_of(level).inverted();
  if (!is_plain(level)) cells = std::move(cells) - named_cells(level);
  for (const Point cell : cells.edge_cells()) cells.set(cell, false);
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
  if (floor_of(level).on_edge(cell)) return "the edge changes";
  if (level.is_locked(cell)) return "a locked cell changes";
  if (named_cells(level).test(cell)) return "a cell of the movement or of a place changes";
  if (to == Tile::floor) return "a sealed area is opened";
  return editable.play_area.test(cell) ? "a marker is walled in" : "a sealed area changes";
}

std::optional<EditFault> check_thin_edits(const Level& rooms, std::span<const Edit> edits) {
  std::vector<Edit> of_slots;
  for (const Edit& edit : edits) {
    if (!is_between_rooms(rooms, edit))
      return EditFault{"an edit is not of a wall between two rooms", edit.cell};
    of_slots.push_back({slot_of(edit), adds_wall(edit.to) ? Tile::wall : Tile::floor});
  }
  std::optional<EditFault> fault = check_edits(lattice_of(rooms), of_slots);
  if (fault) fault->cell = room_at(fault->cell);
  return fault;
}

}  // namespace

EditableCells::EditableCells(const Level& level) : play_area(find_play_area(level)) {
  const Mask& floor = floor_of(level);
  const Mask changeable = find_changeable(level);
  removable = changeable - floor - ways_onto(level, floor - play_area);
  addable = changeable & play_area;
}

// A wall is stuck if opening it makes a pinch that no other allowed edit could mend.
EditableCells EditableCells::narrowed(const Level& level, EditKinds kinds) const {
  EditableCells cells = *this;
  const Mask none(level.width(), level.height());
  if (kinds == EditKinds::add) cells.removable = none;
  if (kinds == EditKinds::remove) cells.addable = none;

  const Mask lasting_floor = floor_of(level) - cells.addable;
  const Mask lasting_walls = floor_of(level).inverted() - cells.removable;
  (cells.removable & lasting_walls.grown()).for_each([&](Point cell) {
    for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
      if (lasting_floor.test(cell + corner) && lasting_walls.test(cell + Point{corner.x, 0}) &&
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
  if (level.has_thin_walls()) return check_thin_edits(level, edits);
  const EditableCells editable(level);
  Mask floor = floor_of(level);
  for (const Edit& edit : edits) {
    if (auto problem = find_cell_fault(level, editable, edit)) {
      return EditFault{std::move(*problem), edit.cell};
    }
    floor.set(edit.cell, edit.to == Tile::floor);
  }

  const Mask pinches = find_pinches(floor);
  for (const Edit& edit : edits) {
    for (const Point corner : {Point{1, 1}, Point{0, 1}, Point{1, 0}, Point{0, 0}}) {
      const Point block = edit.cell - corner;
      if (pinches.test(block)) return EditFault{"two walls touch only at a corner", block};
    }
  }

  const Router router(level);
  return ReachRules(level, router, editable.play_area).judge(floor).first;
}

}  // namespace gridtune
