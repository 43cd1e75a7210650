#include "formats/layered/artwork.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridtune {

Transform Transform::turning(double degrees) {
  const double radians = degrees * std::numbers::pi / 180;
  return {{}, {std::cos(radians), std::sin(radians)}, {-std::sin(radians), std::cos(radians)}};
}

Transform Transform::fitting(Pixel size, const Box& box, TileValue flips) {
  Transform unit = scaling({1 / size.x, 1 / size.y});
  if ((flips & flipped_diagonally) != 0) unit = unit.then({{}, {0, 1}, {1, 0}});
  if ((flips & flipped_across) != 0) unit = unit.then({{1, 0}, {-1, 0}, {0, 1}});
  if ((flips & flipped_down) != 0) unit = unit.then({{0, 1}, {1, 0}, {0, -1}});
  return unit.then({{box.left, box.top}, {box.width, 0}, {0, box.height}});
}

Transform Transform::then(const Transform& next) const {
  const Transform linear{{}, next.across, next.down};
  return {next(origin), linear(across), linear(down)};
}

Transform Transform::inverse() const {
  const double area = across.x * down.y - across.y * down.x;
  return moving({-origin.x, -origin.y})
      .then({{}, {down.y / area, -across.y / area}, {-down.x / area, across.x / area}});
}

Box Transform::bounds(const Box& box) const {
  const Pixel corner = (*this)({box.left, box.top});
  const Pixel wide{across.x * box.width, across.y * box.width};
  const Pixel tall{down.x * box.height, down.y * box.height};
  return {corner.x + std::min(wide.x, 0.0) + std::min(tall.x, 0.0),
          corner.y + std::min(wide.y, 0.0) + std::min(tall.y, 0.0),
          std::abs(wide.x) + std::abs(tall.x), std::abs(wide.y) + std::abs(tall.y)};
}

}  // namespace gridtune
