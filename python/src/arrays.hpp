// Between NumPy's arrays and the library's cells. In an array a cell is (row, column).
#pragma once

#include <memory>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include "gridtune/level.hpp"

namespace gridtune::python {

namespace nb = nanobind;

// The package makes each of these for the one call, so no other thread can change it.
template <class Value, nb::ssize_t... Shape>
using Given = nb::ndarray<const Value, nb::shape<Shape...>, nb::c_contig, nb::device::cpu>;
using GivenCells = Given<std::int32_t, -1, 2>;

template <class Value>
using Array = nb::ndarray<nb::numpy, Value>;

/// An array over `values`, which lie in `owner`. Nothing is copied.
template <class Value, class Owner>
Array<Value> array_of(std::unique_ptr<Owner> owner, Value* values, std::size_t rows,
                      std::size_t columns) {
  const nb::capsule keeper(owner.get(), [](void* kept) noexcept {
    std::default_delete<Owner>()(static_cast<Owner*>(kept));
  });
  std::ignore = owner.release();
  return Array<Value>(values, {rows, columns}, keeper);
}

template <class Value>
Array<Value> array_of(Grid<Value> grid) {
  auto owner = std::make_unique<Grid<Value>>(std::move(grid));
  Grid<Value>& kept = *owner;
  return array_of(std::move(owner), kept.values().data(), kept.height(), kept.width());
}

/// With a row for each two of the numbers.
[[nodiscard]] Array<std::int32_t> array_of_pairs(std::vector<std::int32_t> numbers);
[[nodiscard]] Array<std::int32_t> array_of(std::span<const Point> cells);
[[nodiscard]] std::vector<Point> points_of(const GivenCells& cells);

template <nb::ssize_t... Shape>
std::span<const std::uint8_t> bytes_of(const Given<bool, Shape...>& walls) {
  return {reinterpret_cast<const std::uint8_t*>(walls.data()), walls.size()};
}

// A level with thin walls shows as its lattice, since an array has no place between two cells.
[[nodiscard]] Array<bool> walls_of(const Level& level);
[[nodiscard]] Array<std::int32_t> markers_of(const Level& level, std::span<const Point> markers);
[[nodiscard]] Array<std::int32_t> cells_of(std::span<const Edit> edits);

}  // namespace gridtune::python
