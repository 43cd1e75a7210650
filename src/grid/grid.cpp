#include "gridtune/grid.hpp"

#include "gridtune/error.hpp"

#include "base/strings.hpp"

namespace gridtune {

std::string to_string(Point cell) { return std::to_string(cell.x) + "," + std::to_string(cell.y); }

std::size_t checked_area(std::int64_t width, std::int64_t height) {
  const auto size = [&] { return size_text(width, height); };
  if (width < 1 || height < 1) throw Error("a size of " + size() + " has no cells");
  if (width > max_cells || height > max_cells || width * height > max_cells) {
    throw Error("a size of " + size() + " is past the limit of 2^28 cells");
  }
  return static_cast<std::size_t>(width * height);
}

}  // namespace gridtune
