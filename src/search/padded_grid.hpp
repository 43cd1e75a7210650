// The flat grid that searches run on. A border of wall surrounds it, so that a neighbour is an
// addition away and no loop checks bounds.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <limits>
#include <memory>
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

/// One T for each Cell: `Wall` on walls and the border, and at first `Open` on the floor.
template <class T, T Wall, T Open>
class PaddedGrid {
 public:
  using Value = T;
  static constexpr T wall = Wall;
  static constexpr T open = Open;

  /// Takes the size and the walls of `floor`. Allocates only to grow.
  void reset(const Mask& floor) {
    resize(Layout(floor));
    T* out = values_;
    out = std::fill_n(out, layout_.cell({0, 0}), Wall);
    for (int y = 0; y < floor.height(); ++y, out += layout_.stride()) {
      const auto row = floor.row(y);
      for (unsigned x = 0; x < static_cast<unsigned>(floor.width()); x += group) {
        const auto bits =
            static_cast<std::uint8_t>(row[x / Mask::word_bits] >> x % Mask::word_bits);
        std::memcpy(out + x, patterns[bits].data(), sizeof patterns[0]);
      }
      std::fill(out + floor.width(), out + layout_.stride(), Wall);
    }
    std::fill(out, values_ + layout_.size(), Wall);
  }

  /// Copies `other`. Allocates only to grow.
  void assign(const PaddedGrid& other) {
    resize(other.layout_);
    std::copy_n(other.values_, layout_.size(), values_);
  }

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] T* data() { return values_; }
  [[nodiscard]] const T* data() const { return values_; }

  T& operator[](Cell cell) { return values_[cell]; }
  T operator[](Cell cell) const { return values_[cell]; }
  T& operator[](Point point) { return values_[layout_.cell(point)]; }
  T operator[](Point point) const { return values_[layout_.cell(point)]; }

 private:
  // Cells are written a group at a time, so the last group may spill past the end.
  static constexpr unsigned group = 8;
  static constexpr auto patterns = [] {
    std::array<std::array<T, group>, 1U << group> table{};
    for (unsigned bits = 0; bits < table.size(); ++bits) {
      for (unsigned i = 0; i < group; ++i) table[bits][i] = (bits >> i & 1) != 0 ? Open : Wall;
    }
    return table;
  }();

  void resize(const Layout& layout) {
    layout_ = layout;
    // A tile at the bottom may hang over by seven rows.
    const std::size_t needed = layout.size() + std::size_t{group} * (layout.stride() + 1) + line;
    if (needed <= capacity_) return;
    // NOLINTNEXTLINE(*-avoid-c-arrays): a vector would write every value a second time.
    storage_ = std::make_unique_for_overwrite<T[]>(needed);
    capacity_ = needed;
    // Cell 1 begins a row, so that is the one to put on a cache line.
    void* second = storage_.get() + 1;
    std::size_t space = line * sizeof(T);
    values_ = static_cast<T*>(std::align(line, sizeof(T), second, space)) - 1;
  }

  static constexpr std::size_t line = 64;

  Layout layout_;
  std::size_t capacity_ = 0;
  std::unique_ptr<T[]> storage_;  // NOLINT(*-avoid-c-arrays)
  T* values_ = nullptr;
};

/// The distance of floor that no source reaches.
inline constexpr std::int32_t unreached = std::numeric_limits<std::int32_t>::max();

/// Distances. Walls are below every distance and unreached floor is above, so one comparison
/// decides whether a wave may enter a cell.
using Field = PaddedGrid<std::int32_t, -1, unreached>;

/// Whether a value of a Field is a real distance.
constexpr bool is_reached(std::int32_t distance) { return distance >= 0 && distance != unreached; }

/// A byte a cell, for searches that need no distances: 0 is a wall or already visited.
using VisitGrid = PaddedGrid<std::uint8_t, 0, 1>;

}  // namespace gridtune
