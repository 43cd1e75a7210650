// Grows a tree from one piece, each time by the cheapest tunnel to another (H. Takahashi and
// A. Matsuyama, "An approximate solution for the Steiner problem in graphs", Math. Japonica 24,
// 1980). A tunnel is part of the tree, so later ones branch from it. One search serves throughout:
// whatever joins the tree is queued again at distance 0.
#include "tune/joiner.hpp"

#include "tune/mending.hpp"

namespace gridtune {
namespace {

// Among walls at one distance, each further piece that a wall would join is worth this much rank.
// The jitter is larger, so that now and then the plain choice is tried first.
constexpr int rank_per_piece = 64;
constexpr int join_jitter = 96;
constexpr int rank_per_flip = headings * rank_per_piece + join_jitter + 1;

/// Mending is random, and one flip often calls for another.
constexpr int tries_to_mend = 4;
/// What a turn of the heap costs, in the cells that a search would visit in the same time.
constexpr int work_per_turn = 20;

}  // namespace

// Mending a join may cut other floor off, so it goes on for as long as the regions get fewer.
bool Joiner::join(Measurement& measured, const Flips& keep, int most_cost, Budget budget) {
  for (int before = unreached; measured.regions != 1; measured = draft_->measure()) {
    if (std::exchange(before, measured.regions) <= measured.regions) return false;
    grow_tree(keep, most_cost, budget);
    if (draft_->cost() > most_cost) return false;
  }
  return true;
}

void Joiner::grow_tree(const Flips& keep, int most_cost, Budget budget) {
  pieces_.find();
  if (pieces_.count() == 0) return open_first_cell(keep);
  distances_.assign(draft_->layout().size(), unreached);
  piece_distances_.assign(pieces_.count(), unreached);
  parents_.resize(distances_.size());
  heap_.clear();
  pieces_left_ = pieces_.count();

  const int root =
      draft_->adds() ? pieces_.main_piece() : static_cast<int>(random_->below(pieces_.count()));
  distances_[pieces_.cells(root).front()] = 0;
  wait(pieces_.cells(root).front());
  while (!heap_.empty() && pieces_left_ > 0) {
    if (draft_->cost() > most_cost || budget.is_spent()) return;
    std::ranges::pop_heap(heap_, std::greater{});
    const Waiting next = heap_.back();
    heap_.pop_back();
    if (next.distance != distances_[next.cell]) continue;
    pieces_.piece_at(next.cell) == Pieces::none ? reach_wall(next) : reach_piece(next, keep);
  }
  fill_the_rest(keep);
}

void Joiner::open_first_cell(const Flips& keep) {
  Flips walls;
  for (Cell cell = 0; cell < draft_->layout().size(); ++cell) {
    if (draft_->can_open(cell)) walls.push_back(cell);
  }
  if (walls.empty()) return;
  draft_->flip(random_->pick(walls));
  mend_cheaply(draft_->cost() - 1, keep);
}

void Joiner::reach_wall(const Waiting& next) {
  // The pieces that made it look good may have been joined since.
  const std::int64_t best_rank = std::int64_t{next.distance} * rank_per_flip + 1 +
                                 (headings - pieces_beside(next.cell)) * rank_per_piece;
  if (next.distance > 0 && next.rank < best_rank) return wait(next.cell);
  pieces_.for_each_neighbour(next.cell,
                             [&](Cell other, int /*heading*/) { offer(other, next.cell); });
}

// A piece that is cheaper to fill than to reach may still be on the way to another.
void Joiner::reach_piece(const Waiting& next, const Flips& keep) {
  const int piece = pieces_.piece_at(next.cell);
  if (piece_distances_[piece] <= next.distance) return;
  const int cost_to_fill = pieces_.cost_to_fill(piece);
  const bool is_worth_joining =
      next.distance < cost_to_fill || (next.distance == cost_to_fill && random_->one_in(2));
  if (is_worth_joining && !dig_to(next.cell, keep)) {
    distances_[next.cell] = unreached;
    return;
  }
  piece_distances_[piece] = distances_[next.cell];
  pieces_left_ -= is_joined(piece) ? 1 : 0;
  for (const Cell wall : pieces_.rim(piece)) offer(wall, next.cell);
}

bool Joiner::dig_to(Cell end, const Flips& keep) {
  const int since = draft_->cost();
  for (Cell cell = end; distances_[cell] != 0; cell = parents_[cell]) {
    if (draft_->can_open(cell)) draft_->flip(cell);
  }
  if (!mend_cheaply(since, keep)) return false;
  distances_[end] = 0;
  for (const Cell cell : std::span(draft_->flips()).subspan(since)) {
    if (!draft_->is_floor(cell)) continue;
    distances_[cell] = 0;
    wait(cell);
  }
  return true;
}

void Joiner::fill_the_rest(const Flips& keep) {
  for (int piece = 0; piece < pieces_.count(); ++piece) {
    if (is_joined(piece) || pieces_.cost_to_fill(piece) == Pieces::unfillable) continue;
    const int since = draft_->cost();
    for (const Cell cell : pieces_.cells(piece)) {
      if (draft_->can_close(cell)) draft_->flip(cell);
    }
    mend_cheaply(since, keep);
  }
}

bool Joiner::mend_cheaply(int since, const Flips& keep) {
  const int cost = draft_->cost();
  std::optional<Flips> best;
  for (int tries = 0; tries < tries_to_mend && (!best || best->size() != 1); ++tries) {
    const bool is_mended = mend_flips(*draft_, since, keep, *random_);
    if (is_mended && draft_->cost() == cost) return true;
    const std::span mends = std::span(draft_->flips()).subspan(cost);
    if (is_mended && (!best || mends.size() < best->size()))
      best.emplace(mends.begin(), mends.end());
    draft_->work().spend(Work::per_call * (1 + std::ssize(mends)));
    draft_->rewind(cost);
  }
  draft_->rewind(best ? cost : since);
  for (const Cell cell : best.value_or(Flips{})) draft_->flip(cell);
  return best.has_value();
}

void Joiner::offer(Cell cell, Cell parent) {
  const int piece = pieces_.piece_at(cell);
  if (piece == Pieces::none ? !draft_->can_open(cell) : is_joined(piece)) return;
  const int flips = piece != Pieces::none ? 0 : draft_->would_pinch(cell) ? 2 : 1;
  if (distances_[parent] + flips >= distances_[cell]) return;
  distances_[cell] = distances_[parent] + flips;
  parents_[cell] = parent;
  wait(cell);
}

void Joiner::wait(Cell cell) {
  std::int64_t rank = std::int64_t{distances_[cell]} * rank_per_flip;
  if (pieces_.piece_at(cell) == Pieces::none && distances_[cell] > 0) {
    rank += 1 + (headings - pieces_beside(cell)) * rank_per_piece +
            static_cast<int>(random_->below(join_jitter));
  }
  heap_.push_back({rank, cell, distances_[cell]});
  std::ranges::push_heap(heap_, std::greater{});
  draft_->work().spend(work_per_turn);
}

int Joiner::pieces_beside(Cell wall) const {
  std::array<int, headings> found{};
  auto* end = found.begin();
  pieces_.for_each_neighbour(wall, [&](Cell other, int /*heading*/) {
    const int piece = pieces_.piece_at(other);
    if (piece != Pieces::none && !is_joined(piece) && std::find(found.begin(), end, piece) == end)
      *end++ = piece;
  });
  return static_cast<int>(end - found.begin());
}

}  // namespace gridtune
