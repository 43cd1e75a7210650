#include "formats/source.hpp"

#include <cstdlib>

#include "grid/level_storage.hpp"

namespace gridtune {

Mask plain_floor(const Level& level) {
  Mask cells = floor_of(level) - locks_of(level) - named_cells(level);
  for (const auto markers : {level.starts(), level.finishes(), level.fires()}) {
    for (const Point cell : markers) cells.set(cell, false);
  }
  Mask cheap = cells;
  for (const Movement::Terrain& terrain : level.movement().terrain) {
    for (const Point cell : terrain.cells) cheap.set(cell, false);
  }
  // Terrain that covers everything is hardly a matter of tiles.
  return cheap.first() ? cheap : cells;
}

std::optional<Point> nearest(const Mask& cells, Point from) {
  if (!cells.first()) return std::nullopt;
  for (int distance = 0;; ++distance) {
    for (int dy = std::max(-distance, -from.y); dy <= distance && from.y + dy < cells.height();
         ++dy) {
      const int dx = distance - std::abs(dy);
      for (const Point cell : {from + Point{-dx, dy}, from + Point{dx, dy}}) {
        if (cells.contains(cell) && cells.test(cell)) return cell;
      }
    }
  }
}

}  // namespace gridtune
