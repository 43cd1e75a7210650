// Compares a board with both checkerboards, a vector at a time.
#pragma once

#include <span>
#include <string_view>

#include "base/cpu.hpp"

namespace gridtune {

struct BoardScan {
  bool black_first = false;  ///< A given cell agrees with the board that starts with #.
  bool white_first = false;
  bool stray = false;
};

/// Requires rows of one length, which is not 0.
[[nodiscard]] BoardScan scan_board(std::span<const std::string_view> rows,
                                   CpuTarget target = best_target());

}  // namespace gridtune
