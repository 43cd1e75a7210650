// Choosing a few colours to stand for many.
#pragma once

#include <map>

#include "image/pixels.hpp"

namespace gridtune {

/// How many pixels have each colour.
using Histogram = std::map<Colour, std::int64_t>;

/// At most `most` colours, which are the histogram's own if it has no more than that.
[[nodiscard]] std::vector<Colour> quantise(const Histogram& histogram, std::size_t most);

}  // namespace gridtune
