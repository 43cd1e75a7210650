#include "rules/edit_rules.hpp"

#include <algorithm>

#include "gridtune/rules.hpp"

#include "grid/level_storage.hpp"
#include "rules/pinch.hpp"
#include "search/regions.hpp"

namespace gridtune {
namespace {

Mask find_play_area(const Level& level) {
  Mask area = reach(floor_of(level), level.starts());
  if (std::ranges::any_of(level.finishes(), [&](Point cell) { return area.test(cell); }))
    return area;
  return std::move(area) | reach(floor_of(level), level.finishes());
}

// Rule 1.
Mask find_changeable(const Level& level) {
  Mask cells = locks_of(level).inverted();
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
  if (level.is_wall(cell) == (to == Tile::wall)) return "an edit changes nothing";
  if ((to == Tile::wall ? editable.addable : editable.removable).test(cell)) return std::nullopt;
  if (floor_of(level).on_edge(cell)) return "the edge changes";
  if (level.is_locked(cell)) return "a locked cell changes";
  if (to == Tile::floor) return "a sealed area is opened";
  return editable.play_area.test(cell) ? "a marker is walled in" : "a sealed area changes";
}

}  // namespace

EditableCells::EditableCells(const Level& level) : play_area(find_play_area(level)) {
  const Mask& floor = floor_of(level);
  const Mask changeable = find_changeable(level);
  removable = changeable - floor - (floor - play_area).grown();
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
  const EditableCells editable(level);
  Mask floor = floor_of(level);
  Mask wanted = editable.play_area;
  for (const Edit& edit : edits) {
    if (auto problem = find_cell_fault(level, editable, edit)) {
      return EditFault{std::move(*problem), edit.cell};
    }
    floor.set(edit.cell, edit.to == Tile::floor);
    wanted.set(edit.cell, edit.to == Tile::floor);
  }

  const Mask pinches = find_pinches(floor);
  for (const Edit& edit : edits) {
    for (const Point corner : {Point{1, 1}, Point{0, 1}, Point{1, 0}, Point{0, 0}}) {
      const Point block = edit.cell - corner;
      if (pinches.test(block)) return EditFault{"two walls touch only at a corner", block};
    }
  }

  if (const auto lost = (std::move(wanted) - reach(floor, level.starts())).first()) {
    return EditFault{"floor is cut off", *lost};
  }
  return std::nullopt;
}

}  // namespace gridtune
