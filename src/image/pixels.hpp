// Colours, and pictures made of them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "gridtune/grid.hpp"

namespace gridtune {

/// 0xRRGGBB.
using Colour = std::uint32_t;
using Pixels = Grid<Colour>;

/// `share` of the way from `from` to `to`.
[[nodiscard]] Colour blend(Colour from, Colour to, double share);

/// Red, green and blue for each colour in turn.
[[nodiscard]] std::vector<std::uint8_t> rgb_bytes(std::span<const Colour> colours);

}  // namespace gridtune
