// The randomness in LDtk's rules. It depends only on a seed and a cell, and every step here rounds
// as the editor's JavaScript does, so that all machines pick the same tiles.
#pragma once

#include <cstdint>

#include "gridtune/grid.hpp"

namespace gridtune::ldtk {

/// From 0 to `count` - 1, as `randSeedCoords` in deepnightLibs gives. `count` must be positive.
[[nodiscard]] std::int64_t random_at(std::uint32_t seed, Point cell, std::int64_t count);

/// Perlin noise, as in the Heaps engine.
struct RuleNoise {
  /// These keep the finest octave's coordinates within 64 bits, and are far past any use.
  static constexpr int most_octaves = 16;
  static constexpr int largest_scale = 1000;

  std::uint32_t seed = 0;
  double scale = 0;
  int octaves = 0;

  /// Not normalised, since a rule asks only for its sign. `cell` must not be negative.
  [[nodiscard]] double at(Point cell) const;
};

/// `a * b`, rounded before anything is added to it. Compilers fuse the two steps where the
/// processor can, and no pragma stops them all.
[[nodiscard]] inline double rounded_product(double a, double b) {
  const volatile double product = a * b;
  return product;
}

}  // namespace gridtune::ldtk
