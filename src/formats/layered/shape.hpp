// The outlines of objects, and the cells that they cover.
#pragma once

#include <functional>
#include <vector>

#include "formats/source.hpp"

namespace gridtune {

struct Pixel {
  double x = 0;
  double y = 0;
};

struct Box {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

struct Shape {
  enum class Kind : std::uint8_t { box, tile, point, ellipse, capsule, polygon, polyline };

  Kind kind = Kind::box;
  Pixel anchor{};
  Pixel size{};
  Pixel pivot{};                ///< Where the anchor lies in the box, from 0,0 to 1,1.
  double rotation = 0;          ///< Degrees clockwise about the anchor.
  std::vector<Pixel> points{};  ///< Of a polygon or a polyline, from the anchor.

  /// Before rotation.
  [[nodiscard]] Box box() const {
    return {anchor.x - pivot.x * size.x, anchor.y - pivot.y * size.y, size.x, size.y};
  }
};

/// The pixels of a cell of the frame, counted from its top left.
[[nodiscard]] Box box_of(const Frame& frame, Point cell);

/// Visits the cells whose centres the shape contains, or if there is none, the cell under its own
/// centre. Shapes and cells include their top and left edges only. A polyline covers nothing.
void for_each_cell(const Shape& shape, const Frame& frame, const std::function<void(Point)>& visit);

/// The corners of cells that are nearest to the points of a polyline. Corner x,y is the top left of
/// cell x,y.
[[nodiscard]] std::vector<Point> snapped_corners(const Shape& shape, const Frame& frame);

}  // namespace gridtune
