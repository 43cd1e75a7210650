#include "rules/pinch.hpp"

namespace gridtune {

Mask find_pinches(const Mask& floor) {
  Mask pinches(floor.width(), floor.height());
  for (int y = 0; y + 1 < floor.height(); ++y) {
    const auto top = floor.row(y);
    const auto bottom = floor.row(y + 1);
    // The last column needs no care: both cells to its right read as wall, so they never differ.
    for (std::size_t i = 0; i < top.size(); ++i) {
      pinches.row(y)[i] = (top[i] ^ bottom[i]) & (top[i] ^ from_right(top, i)) &
                          (bottom[i] ^ from_right(bottom, i));
    }
  }
  return pinches;
}

}  // namespace gridtune
