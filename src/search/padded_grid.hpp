// The flat grid that searches run on. A border of wall surrounds it, so that a neighbour is an
// addition away and no loop checks bounds.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <limits>
#include <memory>

#include "grid/layout.hpp"

namespace gridtune {

/// For each byte of a Mask, its eight cells as values.
template <class T, T Wall, T Open>
inline constexpr auto byte_patterns = [] {
  std::array<std::array<T, 8>, 256> table{};
  for (unsigned bits = 0; bits < table.size(); ++bits) {
    for (unsigned i = 0; i < table[bits].size(); ++i)
      table[bits][i] = (bits >> i & 1) != 0 ? Open : Wall;
  }
  return table;
}();

/// One T for each Cell: `Wall` on walls and the border, and at first `Open` on the floor. It may
/// have several layers, one after another.
template <class T, T Wall, T Open>
class PaddedGrid {
 public:
  using Value = T;
  static constexpr T wall = Wall;
  static constexpr T open = Open;

  /// Takes the size and the walls of `floor`. Allocates only to grow.
  void reset(const Mask& floor, int layers = 1) {
    resize(Layout(floor), layers);
    T* out = values_;
    out = std::fill_n(out, layout_.cell({0, 0}), Wall);
    for (int y = 0; y < floor.height(); ++y, out += layout_.stride()) {
      const auto row = floor.row(y);
      for (unsigned x = 0; x < static_cast<unsigned>(floor.width()); x += group) {
        const auto bits =
            static_cast<std::uint8_t>(row[x / Mask::word_bits] >> x % Mask::word_bits);
        std::memcpy(out + x, byte_patterns<T, Wall, Open>[bits].data(), group * sizeof(T));
      }
      std::fill(out + floor.width(), out + layout_.stride(), Wall);
    }
    std::fill(out, values_ + layout_.size(), Wall);
    for (Cell first = layout_.size(); first < states_; first += layout_.size())
      std::copy_n(values_, layout_.size(), values_ + first);
  }

  /// Copies `other`. Allocates only to grow.
  void assign(const PaddedGrid& other) {
    resize(other.layout_, other.states_ / other.layout_.size());
    std::copy_n(other.values_, states_, values_);
  }

  /// Leaves the values to the caller.
  void resize(const Layout& layout, int layers) {
    layout_ = layout;
    states_ = layers * layout.size();
    // A tile at the bottom may hang over by seven rows.
    const std::size_t needed = states_ + std::size_t{group} * (layout.stride() + 1) + line;
    if (needed <= capacity_) return;
    // NOLINTNEXTLINE(*-avoid-c-arrays): a vector would write every value a second time.
    storage_ = std::make_unique_for_overwrite<T[]>(needed);
    capacity_ = needed;
    // Cell 1 begins a row, so that is the one to put on a cache line.
    void* second = storage_.get() + 1;
    std::size_t space = line * sizeof(T);
    values_ = static_cast<T*>(std::align(line, sizeof(T), second, space)) - 1;
  }

  [[nodiscard]] const Layout& layout() const { return layout_; }
  /// The cells of all layers.
  [[nodiscard]] Cell states() const { return states_; }
  [[nodiscard]] T* data() { return values_; }
  [[nodiscard]] const T* data() const { return values_; }

  T& operator[](Cell cell) { return values_[cell]; }
  T operator[](Cell cell) const { return values_[cell]; }
  T& operator[](Point point) { return values_[layout_.cell(point)]; }
  T operator[](Point point) const { return values_[layout_.cell(point)]; }

 private:
  // Cells are written a group at a time, so the last group may spill past the end.
  static constexpr unsigned group = 8;

  static constexpr std::size_t line = 64;

  Layout layout_;
  Cell states_ = 0;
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

/// A value of a Field, in an order in which a wall is farther than anything. Sums cannot overflow.
constexpr std::int64_t walls_last(std::int32_t distance) {
  return static_cast<std::uint32_t>(distance);
}

/// Tells of any index whether `grid` has something other than a wall there.
template <class PaddedCells>
auto open_in(const PaddedCells& grid) {
  return [values = grid.data()](Cell cell) { return values[cell] != PaddedCells::wall; };
}

/// A byte a cell, for searches that need no distances: 0 is a wall or already visited.
using VisitGrid = PaddedGrid<std::uint8_t, 0, 1>;

}  // namespace gridtune
