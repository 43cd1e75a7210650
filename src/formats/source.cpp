#include "formats/source.hpp"

#include <cstdlib>

namespace gridtune {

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
