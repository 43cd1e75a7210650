// What flipping any one cell, between wall and floor, would do to the length of the route.
#pragma once

#include <optional>
#include <vector>

#include "gridtune/level.hpp"

namespace gridtune {

struct Flip {
  Point cell;
  std::optional<int> length;  ///< Nothing if no route would be left.

  friend bool operator==(const Flip&, const Flip&) = default;
};

/// The same, for a cell or a thin wall.
struct EditEffect {
  Edit edit;
  std::optional<int> length;

  friend bool operator==(const EditEffect&, const EditEffect&) = default;
};

struct WhatIf {
  std::optional<int> length;  ///< As the level is.
  /// The length if that cell alone were flipped, or -1 for no route. The editing rules are not
  /// applied, and a start or finish keeps the present length.
  Grid<int> lengths;
  /// The ten walls that shorten the route most and the ten floor cells that lengthen it most,
  /// biggest first. Cells that `tune` may not change are left out, and so are near neighbours with
  /// the same effect.
  std::vector<Flip> shortcuts;
  std::vector<Flip> chokepoints;
  /// Those shortcuts and then those chokepoints, as edits. Where walls are thin no cell can flip,
  /// so only this list has any.
  std::vector<EditEffect> biggest{};
};

/// Exact for every cell at once, in O(cells log cells). Under a Movement it takes a search for
/// each chokepoint, up to a limit of 2^29 states in all. Throws Error without a start or a finish.
[[nodiscard]] WhatIf what_if(const Level& level);

}  // namespace gridtune
