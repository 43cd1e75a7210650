#pragma once

#include <vector>

#include "tune/fewest.hpp"

namespace gridtune {

/// Up to `count` solutions that each keep away from `first` and from one another.
[[nodiscard]] std::vector<std::vector<Point>> find_alternatives(const Level& level,
                                                                const EditableCells& editable,
                                                                FewestOptions options,
                                                                const std::vector<Point>& first,
                                                                int count, Work& work);

}  // namespace gridtune
