// What the beam asks of the methods that propose edits, and what they answer.
#pragma once

#include "tune/draft.hpp"

namespace gridtune {

struct Wanted {
  int allowance = 0;      ///< The most flips that a move may have.
  std::size_t count = 0;  ///< About how many moves to propose.
  Deadline deadline;
};

struct Move {
  Flips flips{};
  Flips keep{};  ///< Cells that mending must leave alone, or the move is pointless.
};

}  // namespace gridtune
