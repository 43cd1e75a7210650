// What the beam asks of the methods that propose edits, and what they answer.
#pragma once

#include "tune/draft.hpp"

namespace gridtune {

/// Random places that are tried on top of the moves asked for, since most places offer no move.
inline constexpr std::size_t spare_tries = 32;

struct MoveRequest {
  int allowance = 0;      ///< The most flips that a move may have.
  std::size_t count = 0;  ///< About how many moves to propose.
  Budget budget;

  /// How many of those may be long shots: a quarter, as each costs a search like any other.
  [[nodiscard]] std::size_t long_shots() const {
    constexpr std::size_t share = 4;
    return count / share + 1;
  }
};

struct Move {
  Flips flips{};
  Flips keep{};  ///< Cells that mending must leave alone, or the move is pointless.
};

}  // namespace gridtune
