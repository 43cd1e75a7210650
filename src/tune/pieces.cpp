#include "tune/pieces.hpp"

namespace gridtune {
namespace {

/// What a floor cell costs to label and to look round, in the cells that a search would visit.
constexpr int work_per_floor_cell = 4;

}  // namespace

void Pieces::find() {
  map_.find(draft_->floor(), &draft_->sealed());
  rims_.clear();
  rim_firsts_.assign(1, 0);
  last_rim_at_.assign(draft_->layout().size(), none);
  costs_to_fill_.clear();
  main_ = none;
  const auto rank = [this](int piece) { return std::pair{cost_to_fill(piece), map_.size(piece)}; };

  std::int64_t floor_cells = 0;
  for (int piece = 0; piece < count(); ++piece) {
    bool can_fill = true;
    for (const Cell cell : cells(piece)) {
      can_fill &= draft_->can_close(cell);
      for_each_neighbour(cell, [&](Cell other, int /*heading*/) {
        if (draft_->can_open(other) && std::exchange(last_rim_at_[other], piece) != piece)
          rims_.push_back(other);
      });
    }
    rim_firsts_.push_back(rims_.size());
    costs_to_fill_.push_back(can_fill ? map_.size(piece) : unfillable);
    if (main_ == none || rank(piece) > rank(main_)) main_ = piece;
    floor_cells += map_.size(piece);
  }
  draft_->work().spend(work_per_floor_cell * floor_cells +
                       draft_->router().states() / Work::cleared_per_visit + Work::per_call);
}

bool Pieces::knows_every_join() const {
  const Movement& movement = draft_->level().movement();
  return !minds_corners(movement.diagonals) ||
         (movement.no_entry.empty() && movement.no_exit.empty());
}

}  // namespace gridtune
