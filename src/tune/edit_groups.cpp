#include "tune/edit_groups.hpp"

#include "gridtune/error.hpp"

namespace gridtune {

EditGroups::EditGroups(const Level& level, const PaintableEdits& paintable)
    : level_(&level), paintable_(&paintable), alone_(level.width(), level.height()) {
  if (!paintable.groups) throw Error("the paintable edits have no groups");
}

EditableCells EditGroups::narrow(EditableCells cells) {
  cells.removable = narrow(cells.removable, Tile::floor);
  cells.addable = narrow(cells.addable, Tile::wall);
  cells.groups = this;
  return cells;
}

Mask EditGroups::narrow(const Mask& cells, Tile to) {
  if (!cells.first()) return cells;
  const auto [entry, is_new] = groups_.try_emplace(to);
  if (is_new) entry->second = paintable_->groups(to);

  Mask covered(cells.width(), cells.height());
  const auto is_free = [&](Point cell) { return cells.contains(cell) && cells.test(cell); };
  const auto is_unmade = [&](Point cell) { return level_->is_wall(cell) != (to == Tile::wall); };
  for (const Group& group : entry->second) {
    if (!std::ranges::all_of(group, is_unmade))
      throw Error("a group of paintable edits holds a cell that would not change");
    const bool is_whole = std::ranges::all_of(group, is_free);
    for (const Point cell : group) {
      if (is_whole) covered.set(cell);
      if (group.size() == 1) alone_.set(cell);
      if (group.size() > 1 && is_new) larger_.emplace(cell, &group);
    }
  }
  return covered;
}

std::vector<const EditGroups::Group*> EditGroups::groups_at(Point cell) const {
  std::vector<const Group*> found;
  for (auto [each, end] = larger_.equal_range(cell); each != end; ++each)
    found.push_back(each->second);
  return found;
}

bool EditGroups::accepts(std::span<const Point> cells) const {
  return !paintable_->accepts || paintable_->accepts(edits_flipping(*level_, cells));
}

}  // namespace gridtune
