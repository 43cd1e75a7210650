// Whether a search by tiles is still ahead of one that takes a cell at a time.
#pragma once

#include <algorithm>
#include <cstdint>

#include "grid/mask.hpp"

namespace gridtune {

/// Keeps the score in cells. Good work earns only so much in hand, so that a search which has
/// turned poor is soon given up.
class TileScore {
 public:
  /// Even a tiny map starts with `least_credit`.
  TileScore(const Mask& floor, int least_credit)
      : most_(least_credit + floor.width() * floor.height() / cells_per_credit), credit_(most_) {}

  /// The tiles gained some cells, in the time that the other search takes for `cost` of them.
  bool still_pays(std::int64_t gain, std::int64_t cost) {
    credit_ = std::min(most_, credit_ + gain - cost);
    return credit_ >= 0;
  }

 private:
  // Giving up then wastes at most a 64th of the other search's time.
  static constexpr int cells_per_credit = 64;

  std::int64_t most_;
  std::int64_t credit_;
};

}  // namespace gridtune
