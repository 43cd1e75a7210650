// Where the cells of a level lie in the flat, padded arrays that searches run on.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/mask.hpp"

namespace gridtune {

/// An index into a padded grid. Cells sort in reading order, as Points do.
using Cell = std::int32_t;

/// Maps the points of one size of level to Cells, and back.
class Layout {
 public:
  Layout() = default;
  explicit Layout(const Mask& mask)
      : width_(mask.width()), height_(mask.height()), stride_(stride_for(mask.width())) {}

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] int stride() const { return stride_; }
  [[nodiscard]] Cell size() const { return (height_ + 2) * stride_ + 2; }

  [[nodiscard]] Cell cell(Point point) const { return (point.y + 1) * stride_ + point.x + 1; }
  [[nodiscard]] Point point(Cell cell) const {
    return {(cell - 1) % stride_, (cell - 1) / stride_ - 1};
  }
  [[nodiscard]] std::vector<Cell> cells(std::span<const Point> points) const {
    std::vector<Cell> result(points.size());
    std::ranges::transform(points, result.begin(), [this](Point point) { return cell(point); });
    return result;
  }

  /// The offsets of the four neighbours, clockwise from the one above.
  [[nodiscard]] std::array<int, 4> steps() const { return {-stride_, 1, stride_, -1}; }

 private:
  // One column of wall serves both ends of a row. Rows start a whole number of vectors apart. And
  // since a wave runs along rows, columns and diagonals, on a wide map none of those strides may be
  // near a power of two: its cells would all fall in the same few cache sets.
  static int stride_for(int width) {
    if (width < 16) return width + 1;
    const int stride = (width + 8) / 8 * 8;
    const int phase = (stride + 8) % 64;
    return stride > 128 && phase <= 16 ? stride + 24 - phase : stride;
  }

  int width_ = 0;
  int height_ = 0;
  int stride_ = 0;
};

/// The index into `Layout::steps` that is a quarter turn from `heading`.
constexpr std::size_t turned(std::size_t heading, bool clockwise) {
  return (heading + (clockwise ? 1 : 3)) % 4;
}

}  // namespace gridtune
