// Four-way searches of a board that is small enough to hold whole in vectors.
#pragma once

#include <optional>
#include <span>

#include "gridtune/measure.hpp"

#include "base/cpu.hpp"
#include "search/regions.hpp"

namespace gridtune {

/// Whether the functions here can take this floor.
inline bool fits_board(const Mask& floor) {
  return floor.width() <= Mask::word_bits && floor.height() <= Mask::word_bits;
}

/// The least moves from a start to a goal, which are floor.
[[nodiscard]] std::optional<int> board_length(const Mask& floor, std::span<const Point> starts,
                                              std::span<const Point> goals,
                                              CpuTarget target = best_target());

/// Replaces `longest` if two of `ends` in one of the `regions` are
/// farther apart. Returns its work, in the cells that a queue would visit in the same time.
std::int64_t raise_board_longest(const Mask& floor, const Mask& ends,
                                 std::span<const Region> regions, LongestRoute& longest,
                                 CpuTarget target = best_target());

}  // namespace gridtune
