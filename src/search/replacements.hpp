#pragma once

#include <span>
#include <vector>

#include "search/padded_grid.hpp"

namespace gridtune {

/// For each cell of a shortest `route`, the length of the shortest route without it, or
/// `unreached`. The two ends are not measured.
[[nodiscard]] std::vector<std::int32_t> lengths_without(std::span<const Point> route,
                                                        const Field& from_start,
                                                        const Field& from_finish);

}  // namespace gridtune
