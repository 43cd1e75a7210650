// Scans each row of cell centres for the stretches that lie inside the shape.
#include "formats/layered/shape.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridtune {
namespace {

/// Turns points about a shape's anchor, and gives them in cells of the frame.
class Placement {
 public:
  Placement(const Shape& shape, const Frame& frame) : anchor_(shape.anchor), frame_(frame) {
    const double radians = shape.rotation * std::numbers::pi / 180;
    sin_ = std::sin(radians);
    cos_ = std::cos(radians);
    // Right angles must be exact, or an edge could slip across a row of centres.
    if (std::fmod(shape.rotation, 90) == 0) {
      sin_ = std::round(sin_);
      cos_ = std::round(cos_);
    }
  }

  [[nodiscard]] Pixel to_cells(Pixel offset) const {
    return {(anchor_.x + offset.x * cos_ - offset.y * sin_ - frame_.left) / frame_.cell_width -
                frame_.origin.x,
            (anchor_.y + offset.x * sin_ + offset.y * cos_ - frame_.top) / frame_.cell_height -
                frame_.origin.y};
  }

  /// The centre of a cell, as an offset from the anchor before rotation.
  [[nodiscard]] Pixel from_cell(Point cell) const {
    const Box box = box_of(frame_, cell);
    const Pixel turned{box.left + box.width / 2 - anchor_.x, box.top + box.height / 2 - anchor_.y};
    return {turned.x * cos_ + turned.y * sin_, turned.y * cos_ - turned.x * sin_};
  }

 private:
  Pixel anchor_;
  Frame frame_;
  double sin_;
  double cos_;
};

/// The first cell whose centre is at or past `position`, within 0 to `size`.
int first_centre_from(double position, int size) {
  const double cell = std::ceil(position - 0.5);
  return cell > 0 ? static_cast<int>(std::min<double>(cell, size)) : 0;
}

std::vector<Pixel> outline_of(const Shape& shape) {
  if (shape.kind == Shape::Kind::polygon && !shape.points.empty()) return shape.points;
  if (shape.kind == Shape::Kind::point) return {Pixel{}};
  const Pixel low{-shape.pivot.x * shape.size.x, -shape.pivot.y * shape.size.y};
  const Pixel high{low.x + shape.size.x, low.y + shape.size.y};
  return {low, {high.x, low.y}, high, {low.x, high.y}};
}

/// Where the row at height `y` enters and leaves the polygon, from left to right.
std::vector<double> crossings(std::span<const Pixel> corners, double y) {
  std::vector<double> found;
  Pixel from = corners.back();
  for (const Pixel to : corners) {
    if ((from.y <= y) != (to.y <= y))
      found.push_back(from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x));
    from = to;
  }
  std::ranges::sort(found);
  return found;
}

/// Whether a point within a shape's box is cut off by its rounded outline.
bool is_rounded_off(const Shape& shape, Pixel offset) {
  const auto [width, height] = shape.size;
  if (shape.kind == Shape::Kind::ellipse)
    return !(std::hypot(2 * offset.x / width - 1, 2 * offset.y / height - 1) <= 1);
  if (shape.kind != Shape::Kind::capsule) return false;
  // A capsule is all that lies within its radius of the line down its middle.
  const double radius = std::min(width, height) / 2;
  const auto beyond = [radius](double at, double size) {
    return std::max({radius - at, at - (size - radius), 0.0});
  };
  return std::hypot(beyond(offset.x, width), beyond(offset.y, height)) > radius;
}

}  // namespace

Box box_of(const Frame& frame, Point cell) {
  return {frame.left + (frame.origin.x + cell.x) * frame.cell_width,
          frame.top + (frame.origin.y + cell.y) * frame.cell_height, frame.cell_width,
          frame.cell_height};
}

std::vector<Point> snapped_corners(const Shape& shape, const Frame& frame) {
  // A point several maps away is brought in, so that no line takes long to follow.
  const double farthest = 4.0 * std::max(frame.width, frame.height);
  const auto snap = [farthest](double position) {
    return static_cast<int>(std::fmin(std::fmax(std::floor(position + 0.5), -farthest), farthest));
  };
  const Placement placement(shape, frame);
  std::vector<Point> corners;
  for (const Pixel point : shape.points) {
    const Pixel at = placement.to_cells(point);
    corners.push_back({snap(at.x), snap(at.y)});
  }
  return corners;
}

void for_each_cell(const Shape& shape, const Frame& frame,
                   const std::function<void(Point)>& visit) {
  if (shape.kind == Shape::Kind::polyline) return;
  const Placement placement(shape, frame);
  std::vector<Pixel> corners = outline_of(shape);
  for (Pixel& corner : corners) corner = placement.to_cells(corner);
  // Past this a double cannot tell neighbouring cells apart, and arithmetic on it may overflow.
  constexpr double absurd = 1e15;
  if (!std::ranges::all_of(
          corners, [](Pixel corner) { return std::abs(corner.x) + std::abs(corner.y) < absurd; }))
    return;
  const auto [left, right] = std::ranges::minmax(corners, {}, &Pixel::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Pixel::y);

  bool covers = false;
  for (int y = first_centre_from(top.y, frame.height);
       y < first_centre_from(bottom.y, frame.height); ++y) {
    const std::vector<double> edges = crossings(corners, y + 0.5);
    for (std::size_t i = 0; i + 1 < edges.size(); i += 2) {
      for (int x = first_centre_from(edges[i], frame.width);
           x < first_centre_from(edges[i + 1], frame.width); ++x) {
        if (is_rounded_off(shape, placement.from_cell({x, y}))) continue;
        covers = true;
        visit({x, y});
      }
    }
  }
  const Pixel centre{(left.x + right.x) / 2, (top.y + bottom.y) / 2};
  if (!covers && centre.x >= 0 && centre.y >= 0 && centre.x < frame.width &&
      centre.y < frame.height) {
    visit({static_cast<int>(centre.x), static_cast<int>(centre.y)});
  }
}

}  // namespace gridtune
