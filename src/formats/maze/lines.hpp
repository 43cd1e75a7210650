// Finds the grid in a drawing of a maze: its margin, its pitch and the thickness of its lines.
#pragma once

#include "grid/mask.hpp"

namespace gridtune {

/// The columns, or the rows, from `begin` up to `end`.
struct Band {
  int begin = 0;
  int end = 0;

  [[nodiscard]] int size() const { return end - begin; }
  [[nodiscard]] int middle() const { return (begin + end) / 2; }
};

/// A rectangle of a drawing.
struct Patch {
  Band across;
  Band down;
};

void for_each_cell_of(const Patch& patch, const auto& visit) {
  for (int y = patch.down.begin; y < patch.down.end; ++y) {
    for (int x = patch.across.begin; x < patch.across.end; ++x) visit(Point{x, y});
  }
}

/// The lines on which walls may stand, the outer ones too.
struct MazeLines {
  std::vector<Band> columns;
  std::vector<Band> rows;

  [[nodiscard]] Point rooms() const {
    return {static_cast<int>(columns.size()) - 1, static_cast<int>(rows.size()) - 1};
  }
  /// Where a cell of the maze's lattice is drawn.
  [[nodiscard]] Patch patch_of(Point cell) const;
  /// The walls of that lattice: the slots that are mostly inked along their length, and the rooms
  /// that are filled in.
  [[nodiscard]] Mask walls_in(const Mask& ink) const;
};

/// Nothing unless the ink lies on an even grid with a wall round most of it. `posts`, if there are
/// any, mark where the lines cross. Linear in the drawing.
[[nodiscard]] std::optional<MazeLines> find_maze_lines(const Mask& ink, const Mask& posts = {});

}  // namespace gridtune
