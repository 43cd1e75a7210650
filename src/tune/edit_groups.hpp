// The edits that can be painted, as a search asks after them.
#pragma once

#include <map>
#include <memory>

#include "gridtune/tune.hpp"

#include "rules/edit_rules.hpp"

namespace gridtune {

class EditGroups {
 public:
  using Group = std::vector<Point>;

  /// Both must outlive this.
  EditGroups(const Level& level, const PaintableEdits& paintable);

  /// Those of the cells that are in a group which they hold whole. The result refers to this.
  [[nodiscard]] EditableCells narrow(EditableCells cells);

  /// Whether the cell is a group by itself.
  [[nodiscard]] bool stands_alone(Point cell) const { return alone_.test(cell); }
  /// The larger groups that hold it.
  [[nodiscard]] std::vector<const Group*> groups_at(Point cell) const;
  /// Whether these cells, which are whole groups, can all change together.
  [[nodiscard]] bool accepts(std::span<const Point> cells) const;

 private:
  [[nodiscard]] Mask narrow(const Mask& cells, Tile to);

  const Level* level_;
  const PaintableEdits* paintable_;
  std::map<Tile, std::vector<Group>> groups_;  ///< Of each kind that has been asked for.
  std::multimap<Point, const Group*> larger_;
  Mask alone_;
};

}  // namespace gridtune
