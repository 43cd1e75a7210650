// Cells, and rectangles of values.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace gridtune {

/// The most cells that a level or a board may have.
inline constexpr std::int64_t max_cells = std::int64_t{1} << 28;

/// A cell, counted from 0,0 at the top left. Points sort in reading order: by row, then by column.
struct Point {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(Point, Point) = default;
  friend constexpr std::strong_ordering operator<=>(Point a, Point b) {
    return a.y != b.y ? a.y <=> b.y : a.x <=> b.x;
  }
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
};

/// The point as users type it: `x,y`.
[[nodiscard]] std::string to_string(Point cell);

/// Returns `width * height`. Throws Error unless both are positive and the product is at most
/// `max_cells`, so a reader can call it on a declared size before it allocates.
std::size_t checked_area(std::int64_t width, std::int64_t height);

/// One value for each cell of a rectangle, stored row by row.
template <class T>
class Grid {
 public:
  Grid() = default;
  Grid(int width, int height, const T& value = T{})
      : width_(width), height_(height), values_(checked_area(width, height), value) {}

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] bool contains(Point cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
  }

  /// Requires `contains(cell)`.
  T& operator[](Point cell) { return values_[index(cell)]; }
  const T& operator[](Point cell) const { return values_[index(cell)]; }

  [[nodiscard]] std::span<T> values() { return values_; }
  [[nodiscard]] std::span<const T> values() const { return values_; }

  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  [[nodiscard]] std::size_t index(Point cell) const {
    return static_cast<std::size_t>(cell.y) * width_ + cell.x;
  }

  int width_ = 0;
  int height_ = 0;
  std::vector<T> values_;
};

}  // namespace gridtune
