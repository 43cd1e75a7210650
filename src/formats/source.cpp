#include "formats/source.hpp"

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

}  // namespace gridtune
