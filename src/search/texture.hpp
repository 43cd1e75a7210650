// What kind of ground a map has, which decides the quickest way to search it. Both measures take
// only a sample of the rows.
#pragma once

#include <cstdint>

#include "grid/mask.hpp"

namespace gridtune {

/// How ragged the walls are.
enum class Texture : std::uint8_t { open, broken, maze };

/// How much room they leave. Corridors are one cell wide.
enum class Space : std::uint8_t { corridors, tight, roomy };

[[nodiscard]] Texture measure_texture(const Mask& floor);
[[nodiscard]] Space measure_space(const Mask& floor);

}  // namespace gridtune
