// Dual ascent (R. T. Wong, "A dual ascent approach for Steiner tree problems on a directed graph",
// Mathematical Programming 28, 1984).
//
// See a solution as a tree that grows out of the main piece, in which each opened wall is entered
// by one arc. Every cut between the main piece and another holds an arc of the tree, so cuts that
// share no arc each prove one wall. Taking the smallest cut first leaves room for the most. A piece
// that could be filled instead pays for no more cuts than it has cells.
#include "tune/join_bound.hpp"

#include <queue>

namespace gridtune {
namespace {

/// What a wall costs to look round, in the cells that a search would visit in the same time.
constexpr int work_per_wall = 4;

}  // namespace

std::optional<int> JoinBound::find(int enough, Budget budget) {
  paid_.assign(draft_->layout().size(), 0);
  wall_rounds_.resize(paid_.size());
  piece_rounds_.resize(pieces_->count());
  credits_.resize(pieces_->count());

  // Each piece waits with the size that its cut last had.
  using Waiting = std::pair<std::size_t, int>;
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> queue;
  for (int piece = 0; piece < pieces_->count(); ++piece) {
    credits_[piece] = pieces_->cost_to_fill(piece);
    if (piece != pieces_->main_piece()) queue.emplace(pieces_->rim(piece).size(), piece);
  }

  int bound = 0;
  while (!queue.empty() && bound < enough && !budget.is_spent()) {
    const int piece = queue.top().second;
    queue.pop();
    int& credit = credits_[piece];
    if (!find_cut(piece)) {
      credit = 0;
    } else if (cut_.empty()) {
      if (credit == Pieces::unfillable) return std::nullopt;
      bound += std::exchange(credit, 0);
    } else if (queue.empty() || cut_.size() <= queue.top().first) {
      for (const Arc& arc : cut_) paid_[arc.wall] |= 1U << arc.heading;
      ++bound;
      if (credit != Pieces::unfillable) --credit;
    }
    if (credit > 0) queue.emplace(cut_.size(), piece);
  }
  return bound;
}

bool JoinBound::find_cut(int piece) {
  ++round_;
  cut_.clear();
  walls_.clear();
  const auto enter_wall = [this](Cell wall) {
    if (std::exchange(wall_rounds_[wall], round_) != round_) walls_.push_back(wall);
  };
  // Another piece that is still paying has the smaller cuts, and joining it will join this one.
  bool is_served = false;
  const auto enter_piece = [&](int other) {
    if (std::exchange(piece_rounds_[other], round_) == round_) return;
    is_served |=
        other == pieces_->main_piece() || (other != piece && credits_[other] >= credits_[piece]);
    if (!is_served) std::ranges::for_each(pieces_->rim(other), enter_wall);
  };

  enter_piece(piece);
  // NOLINTNEXTLINE(modernize-loop-convert): the list is also the queue, and grows.
  for (std::size_t next = 0; next < walls_.size() && !is_served; ++next) {
    const Cell wall = walls_[next];
    pieces_->for_each_neighbour(wall, [&](Cell from, int heading) {
      const int other = pieces_->piece_at(from);
      if (other == Pieces::none && !draft_->can_open(from)) return;
      if ((paid_[wall] >> heading & 1) == 0) return cut_.push_back({wall, from, heading});
      other == Pieces::none ? enter_wall(from) : enter_piece(other);
    });
  }
  std::erase_if(cut_, [this](const Arc& arc) {
    const int other = pieces_->piece_at(arc.from);
    return (other == Pieces::none ? wall_rounds_[arc.from] : piece_rounds_[other]) == round_;
  });
  draft_->work().spend(work_per_wall * std::ssize(walls_) + Work::per_call / 2);
  return !is_served;
}

}  // namespace gridtune
