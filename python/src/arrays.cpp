#include "arrays.hpp"

#include "grid/level_storage.hpp"
#include "grid/thin_walls.hpp"

namespace gridtune::python {

Array<std::int32_t> array_of_pairs(std::vector<std::int32_t> numbers) {
  // NumPy takes no null pointer, even for an empty array.
  numbers.reserve(1);
  auto owner = std::make_unique<std::vector<std::int32_t>>(std::move(numbers));
  std::vector<std::int32_t>& kept = *owner;
  return array_of(std::move(owner), kept.data(), kept.size() / 2, 2);
}

Array<std::int32_t> array_of(std::span<const Point> cells) {
  std::vector<std::int32_t> numbers;
  numbers.reserve(2 * cells.size());
  for (const auto [x, y] : cells) numbers.insert(numbers.end(), {y, x});
  return array_of_pairs(std::move(numbers));
}

std::vector<Point> points_of(const GivenCells& cells) {
  std::vector<Point> points(cells.shape(0));
  for (std::size_t i = 0; i < points.size(); ++i) points[i] = {cells(i, 1), cells(i, 0)};
  return points;
}

Array<bool> walls_of(const Level& level) {
  if (level.has_thin_walls()) return walls_of(bare_lattice(level));
  auto owner = std::make_unique<Grid<std::uint8_t>>(level.width(), level.height(), 1);
  Grid<std::uint8_t>& walls = *owner;
  floor_of(level).for_each([&](Point cell) { walls[cell] = 0; });
  return array_of(std::move(owner), reinterpret_cast<bool*>(walls.values().data()), walls.height(),
                  walls.width());
}

Array<std::int32_t> markers_of(const Level& level, std::span<const Point> markers) {
  std::vector<Point> cells(markers.begin(), markers.end());
  if (level.has_thin_walls()) std::ranges::transform(cells, cells.begin(), centre_of);
  return array_of(cells);
}

Array<std::int32_t> cells_of(std::span<const Edit> edits) {
  std::vector<Point> cells;
  for (const Edit& edit : edits)
    cells.push_back(step_across(edit.to) == Point{} ? edit.cell : slot_of(edit));
  return array_of(cells);
}

}  // namespace gridtune::python
