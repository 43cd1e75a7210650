#include "image/pixels.hpp"

#include <cmath>

namespace gridtune {

Colour blend(Colour from, Colour to, double share) {
  Colour mixed = 0;
  for (const int shift : {16, 8, 0}) {
    mixed |=
        static_cast<Colour>(std::lround(std::lerp(from >> shift & 0xFF, to >> shift & 0xFF, share)))
        << shift;
  }
  return mixed;
}

std::vector<std::uint8_t> rgb_bytes(std::span<const Colour> colours) {
  std::vector<std::uint8_t> bytes;
  bytes.reserve(3 * colours.size());
  for (const Colour colour : colours) {
    for (const int shift : {16, 8, 0}) bytes.push_back(static_cast<std::uint8_t>(colour >> shift));
  }
  return bytes;
}

}  // namespace gridtune
