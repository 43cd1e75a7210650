// A route grows only when every shortest route is blocked. A handful of sampled routes tell cheaply
// whether a move could do that, so that few moves need a search to be measured. Two shapes serve:
//
// A barrier is a straight wall across a route, which sends it round the end or another way.
//
// A hook is for open floor, where going round costs nothing while every step still leads towards
// the finish. It walls in a lane that doubles back.
#include "tune/block.hpp"

#include <algorithm>
#include <bit>

namespace gridtune {
namespace {

/// 1, 2, 3 and so on at first, and then ever more sparsely.
int next_length(int length) { return length + 1 + length / 6; }

}  // namespace

// The first two routes keep to the left and to the right, and the others wander between them.
void Blocker::sample_routes() {
  routes_at_.resize(draft_->layout().size());
  for (const Cell cell : on_routes_) routes_at_[cell] = 0;
  on_routes_.clear();

  const Field& field = draft_->from_start();
  const auto steps = draft_->layout().steps();
  std::vector<Cell> ends(draft_->finishes().begin(), draft_->finishes().end());
  const std::int32_t length = field[draft_->route_end()];
  std::erase_if(ends, [&](Cell cell) { return field[cell] != length; });

  for (int route = 0; route < route_count; ++route) {
    std::size_t heading = 0;
    for (Cell cell = ends[random_->below(ends.size())];; cell += steps[heading]) {
      if (routes_at_[cell] == 0) on_routes_.push_back(cell);
      routes_at_[cell] |= 1U << route;
      if (field[cell] == 0) break;
      const std::size_t turn = (route < 2 ? route == 0 : random_->one_in(2)) ? 1 : 3;
      heading = (heading + 3 * turn) % steps.size();
      while (field[cell + steps[heading]] != field[cell] - 1)
        heading = (heading + turn) % steps.size();
    }
  }
  draft_->work().spend(std::int64_t{route_count} * length);
}

// Barriers through `anchor` that start at either end of its run of floor, or stand free.
void Blocker::list_barriers(Cell anchor, int step, int allowance,
                            std::vector<Barrier>& barriers) const {
  int before = 0;
  int after = 0;
  while (before < allowance && draft_->can_close(anchor - (before + 1) * step)) ++before;
  while (after < allowance && draft_->can_close(anchor + (after + 1) * step)) ++after;

  const auto add = [&](int back, int forth) {
    Barrier barrier{anchor - back * step, step, back + forth + 1};
    if (barrier.length > allowance || back > before || forth > after) return;
    for (int i = 0; i < barrier.length; ++i)
      barrier.blocked |= routes_at_[barrier.first + i * step];
    // Unless it spans the floor, the routes that it does block would just slip round it.
    if (barrier.blocked != all_routes && (back < before || forth < after)) return;
    if (barrier.length == 1) barrier.step = 1;
    barriers.push_back(barrier);
    draft_->work().spend(barrier.length / 4 + 4);
  };
  add(before, after);
  if (after > 0) add(before, after - 1);
  if (before > 0) add(before - 1, after);
  for (int reach = 0; reach < std::max(before, after); reach = next_length(reach)) {
    add(before, reach);
    add(reach, after);
    add(reach, reach);
  }
}

// The lane runs ahead, two cells aside, and back. `rest` measures the way on from each cell, and
// every way off the lane that would be shorter than following it is walled up.
std::optional<Move> Blocker::make_hook(const Field& rest, Cell from, int allowance) {
  const auto steps = draft_->layout().steps();
  const std::int32_t length = draft_->from_start()[draft_->route_end()];
  const int most_back = std::min((draft_->target().most - length) / 2, allowance / 2);
  if (most_back < 1) return std::nullopt;
  const int back =
      std::min(most_back, 1 + static_cast<int>(random_->below(2 * most_back) >> random_->below(6)));
  const int ahead = back + static_cast<int>(random_->below(3));
  const std::size_t heading = random_->below(steps.size());
  const int aside = steps[(heading + (random_->one_in(2) ? 1 : 3)) % steps.size()];
  draft_->work().spend(Work::per_call + 8 * back);

  Move hook{.keep = {from}};
  for (int i = 0; i < ahead + 2 + back; ++i) {
    const int step = i < ahead ? steps[heading] : i < ahead + 2 ? aside : -steps[heading];
    hook.keep.push_back(hook.keep.back() + step);
    if (rest[hook.keep.back()] <= 0) return std::nullopt;
  }
  const int whole = static_cast<int>(hook.keep.size()) - 1 + rest[hook.keep.back()];
  if (whole <= rest[from]) return std::nullopt;

  for (int i = 0; i + 1 < std::ssize(hook.keep); ++i) {
    for (const int step : steps) {
      const Cell beside = hook.keep[i] + step;
      const bool on_lane = beside == hook.keep[i + 1] ||
                           (i > 0 ? beside == hook.keep[i - 1] : rest[beside] > rest[from]);
      if (on_lane || !draft_->is_floor(beside) || i + 1 + rest[beside] >= whole) continue;
      if (!draft_->can_close(beside)) return std::nullopt;
      hook.flips.push_back(beside);
    }
  }
  std::ranges::sort(hook.flips);
  hook.flips.erase(std::ranges::unique(hook.flips).begin(), hook.flips.end());
  return hook;
}

std::vector<Move> Blocker::propose(const Wanted& wanted) {
  sample_routes();
  std::vector<Cell> anchors = on_routes_;
  std::erase_if(anchors, [this](Cell cell) { return !draft_->can_close(cell); });
  std::vector<Cell> narrows = on_routes_;
  std::erase_if(narrows, [this](Cell cell) { return routes_at_[cell] != all_routes; });
  random_->sample(anchors, 2 * wanted.count + 32);

  std::vector<Barrier> barriers;
  for (const Cell anchor : anchors) {
    for (const int step : {1, draft_->layout().stride()}) {
      list_barriers(anchor, step, wanted.allowance, barriers);
    }
  }
  std::ranges::sort(barriers);
  barriers.erase(std::ranges::unique(barriers).begin(), barriers.end());

  // Those that block every sampled route come first, and among them the short ones tend to.
  std::vector<std::pair<std::size_t, Barrier>> ranked;
  for (const Barrier& barrier : barriers) {
    const std::size_t missed = route_count - std::popcount(barrier.blocked);
    const std::size_t weight = std::bit_width(static_cast<unsigned>(barrier.length)) + missed;
    ranked.emplace_back((missed > 0 ? 1U << 20 : 0) + weight * (256 + random_->below(1024)),
                        barrier);
  }
  std::ranges::sort(ranked);
  draft_->work().spend(16 * std::ssize(ranked));

  std::vector<Move> moves;
  std::size_t partial = 0;
  for (const auto& [rank, barrier] : ranked) {
    partial += barrier.blocked == all_routes ? 0 : 1;
    if (moves.size() == wanted.count || partial > wanted.count / 4 + 1) break;
    Move& move = moves.emplace_back();
    for (int i = 0; i < barrier.length; ++i) move.flips.push_back(barrier.first + i * barrier.step);
  }

  if (narrows.empty()) narrows = on_routes_;
  draft_->fill_from_finish(from_finish_);
  const std::size_t most_moves = moves.size() + wanted.count / 4 + 1;
  for (std::size_t tries = wanted.count + 32; tries > 0 && moves.size() < most_moves; --tries) {
    const Field& rest = random_->one_in(2) ? from_finish_ : draft_->from_start();
    if (auto hook = make_hook(rest, narrows[random_->below(narrows.size())], wanted.allowance)) {
      moves.push_back(std::move(*hook));
    }
  }
  return moves;
}

}  // namespace gridtune
