#pragma once

#include "tune/move.hpp"
#include "tune/pieces.hpp"
#include "tune/random.hpp"

namespace gridtune {

/// Makes one region of a draft's pieces, with few flips and in a different way each time.
class Joiner {
 public:
  Joiner(Draft& draft, Random& random) : draft_(&draft), random_(&random), pieces_(draft) {}

  /// Makes the floor one region if it has to be, and keeps `measured` up to date. Returns false if
  /// it cannot, or takes the draft past `most_cost` flips or the budget. `keep` is as for
  /// `mend_flips`.
  [[nodiscard]] bool join(Measurement& measured, const Flips& keep, int most_cost, Budget budget);

 private:
  struct Waiting {
    std::int64_t rank = 0;
    Cell cell = 0;
    std::int32_t distance = 0;

    friend auto operator<=>(const Waiting&, const Waiting&) = default;
  };

  /// Joins or fills each piece that it can.
  void grow_tree(const Flips& keep, int most_cost, Budget budget);
  void open_first_cell(const Flips& keep);
  void reach_wall(const Waiting& next);
  void reach_piece(const Waiting& next, const Flips& keep);
  bool dig_to(Cell end, const Flips& keep);
  void fill_the_rest(const Flips& keep);
  /// Tries a few ways, and takes the flips after the first `since` back if none works.
  bool mend_cheaply(int since, const Flips& keep);

  void offer(Cell cell, Cell parent);
  void wait(Cell cell);
  [[nodiscard]] int pieces_beside(Cell wall) const;
  [[nodiscard]] bool is_joined(int piece) const { return piece_distances_[piece] == 0; }

  Draft* draft_;
  Random* random_;
  Pieces pieces_;
  // The flips that it takes to get from the tree to each cell and each piece.
  std::vector<std::int32_t> distances_;
  std::vector<std::int32_t> piece_distances_;
  std::vector<Cell> parents_;
  std::vector<Waiting> heap_;
  int pieces_left_ = 0;
};

}  // namespace gridtune
