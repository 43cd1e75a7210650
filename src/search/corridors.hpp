// Breadth-first search for mazes, and other ground whose passages are mostly one cell wide.
//
// A wave is slow there: it asks four neighbours to find one, its fronts are so short that the end
// of each is a branch guessed wrong, and every step up or down waits for memory. So here a byte for
// each cell says which ways lead out of it, a table turns that into the next steps without a
// branch, one queue runs through all the distances, and the field is written but never read.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/padded_grid.hpp"

namespace gridtune {

/// Holds its buffers, so that repeated searches do not allocate.
class CorridorSearch {
 public:
  /// Gives `field`, which has only its walls so far, the distances from the nearest source, and
  /// returns how many cells it reaches. Right on any floor, but in the open it does twice the work.
  int fill(Field& field, const Mask& floor, std::span<const Point> sources);

 private:
  /// A step into a cell. From the highest bits: its distance, the Cell, and the exits that do not
  /// lead straight back.
  using Step = std::uint64_t;

  void mark_exits(const Mask& floor, const Layout& layout);

  std::vector<std::uint8_t> exits_;
  std::vector<Step> queue_;
};

}  // namespace gridtune
