// What the editing rules allow on one level, worked out once for every method to share.
#pragma once

#include "gridtune/rules.hpp"

#include "grid/mask.hpp"

namespace gridtune {

class EditGroups;

struct EditableCells {
  explicit EditableCells(const Level& level, EditRules asked = {});

  /// The cells that some valid set of edits of these kinds might change.
  [[nodiscard]] EditableCells narrowed(const Level& level, EditKinds kinds) const;

  EditRules rules;
  Mask play_area;  ///< When connecting, all the floor.
  Mask removable;  ///< Walls off the edge, unlocked, with no sure way onto sealed floor.
  Mask addable;    ///< Play area off the edge, unlocked and unmarked.
  const EditGroups* groups = nullptr;  ///< If the cells change only in groups.
};

/// The edits that turn each of `cells` into its opposite, in reading order.
[[nodiscard]] std::vector<Edit> edits_flipping(const Level& level, std::span<const Point> cells);

}  // namespace gridtune
