#pragma once

#include "tune/pieces.hpp"

namespace gridtune {

/// Proves how many flips it takes to make one region of several.
class JoinBound {
 public:
  JoinBound(Draft& draft, const Pieces& pieces) : draft_(&draft), pieces_(&pieces) {}

  /// No fewer flips will do, supposing that the main piece is not filled in; nothing if no number
  /// will. Stops early at `enough` or the budget. Requires `knows_every_join`, and a piece.
  [[nodiscard]] std::optional<int> find(int enough, Budget budget);

 private:
  /// A step into a wall, from its neighbour in that heading.
  struct Arc {
    Cell wall = 0;
    Cell from = 0;
    int heading = 0;
  };

  /// Makes `cut_` the unpaid arcs into all that leads to `piece` by paid ones. Returns false if the
  /// piece needs no cut of its own.
  bool find_cut(int piece);

  Draft* draft_;
  const Pieces* pieces_;
  std::vector<std::uint8_t> paid_;  ///< For each wall, the headings of its arcs that are paid for.
  std::vector<int> credits_;        ///< How many more cuts each piece may pay for.
  std::vector<Arc> cut_;
  std::vector<Cell> walls_;
  // Which call of `find_cut` last came to each wall and each piece.
  std::int64_t round_ = 0;
  std::vector<std::int64_t> wall_rounds_;
  std::vector<std::int64_t> piece_rounds_;
};

}  // namespace gridtune
