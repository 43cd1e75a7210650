#include "formats/source.hpp"

#include "grid/level_storage.hpp"

namespace gridtune {

std::vector<std::string> numbered(std::size_t count) {
  std::vector<std::string> names(count);
  for (std::size_t i = 0; i < count; ++i) names[i] = std::to_string(i + 1);
  return names;
}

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
