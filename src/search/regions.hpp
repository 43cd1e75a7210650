// Connected areas of floor, found a run of cells at a time and with no grid of labels.
#pragma once

#include <span>
#include <vector>

#include "grid/mask.hpp"

namespace gridtune {

struct Region {
  Point first;  ///< In reading order.
  int size = 0;

  friend bool operator==(const Region&, const Region&) = default;
};

/// The regions of `floor`, in the order of their first cells.
[[nodiscard]] std::vector<Region> find_regions(const Mask& floor);

/// The cells of `floor` that are connected to one of `sources`.
[[nodiscard]] Mask reach(const Mask& floor, std::span<const Point> sources);

}  // namespace gridtune
