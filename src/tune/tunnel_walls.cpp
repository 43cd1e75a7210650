// Follows one route forwards through the layers of a search, to learn which walls it needs gone.
#include <algorithm>

#include "rules/pinch.hpp"
#include "tune/tunnels.hpp"

namespace gridtune {
namespace {

// How a step is ranked when a tunnel is traced. Avoiding a pinch outweighs the other two together,
// and going straight wins about seven times in eight, so tunnels are tidy and still differ.
constexpr std::size_t rank_without_pinch = 100;
constexpr std::size_t rank_with_pinch = 1;
constexpr std::size_t rank_jitter = 8;
constexpr std::size_t straight_bonus = 4;

}  // namespace

const Tunnels::Layer* Tunnels::layer_at(int depth) const {
  const auto index = depth - depth_ + std::ssize(layers_);
  return index >= 0 && index < std::ssize(layers_) ? &layers_[index] : nullptr;
}

Seed Tunnels::cut_on(Seed from, int& depth, Flips& walls) const {
  const MoveTable& moves = *draft_->router().table();
  const Cell cell = moves.cell_of(from.state);
  for (int heading = 1; heading < headings; heading += 2) {
    const Flips beside = walls_beside(from.state, heading);
    const Layer* const layer = layer_at(depth - static_cast<int>(beside.size()));
    if (beside.empty() || layer == nullptr || !moves.sides_allow(cell, heading)) continue;
    const Seed next{from.state + moves.offset(heading),
                    from.distance - moves.cost(cell + moves.offset(heading), heading)};
    if (std::ranges::count(std::ranges::equal_range(*layer, next.distance, {}, &Seed::distance),
                           next) == 0)
      continue;
    walls.insert(walls.end(), beside.begin(), beside.end());
    depth -= static_cast<int>(beside.size());
    return next;
  }
  return from;
}

// Of the labels that `from` leads on to, avoids a turn that would pinch, and leans towards going
// straight.
Seed Tunnels::step_on(const auto& moves, Seed from, int last_step, const Layer& layer,
                      Random& random) const {
  const auto is_open = open_in(draft_->from_start());
  std::vector<Seed> onward;
  onward.reserve(headings);
  for_each_move_from(moves, from.state, is_open, [&](State next, std::int32_t cost) {
    onward.push_back({next, from.distance - cost});
  });
  if (onward.empty()) return from;
  const auto [nearest, farthest] = std::ranges::minmax(onward, {}, &Seed::distance);
  const auto [first, last] = std::ranges::minmax(onward, {}, &Seed::state);
  const std::span peers(std::ranges::lower_bound(layer, nearest.distance, {}, &Seed::distance),
                        std::ranges::upper_bound(layer, farthest.distance, {}, &Seed::distance));
  draft_->work().spend(std::ssize(peers) / scanned_per_visit + work_per_label);

  const Cell cell = moves.cell_of(from.state);
  Seed best = from;
  std::size_t best_rank = 0;
  for (const Seed peer : peers) {
    if (peer.state < first.state || peer.state > last.state ||
        std::ranges::find(onward, peer) == onward.end())
      continue;
    const int step = peer.state - from.state;
    const auto will_be_floor = [&](Cell other) {
      return draft_->is_floor(other) || other == cell + step || other == cell - last_step;
    };
    const bool pinches =
        !draft_->is_floor(cell) && pinch_at(draft_->layout(), cell, true, will_be_floor);
    const std::size_t rank = (pinches ? rank_with_pinch : rank_without_pinch) +
                             random.below(rank_jitter) + (step == last_step ? straight_bonus : 0);
    if (rank > best_rank) {
      best_rank = rank;
      best = peer;
    }
  }
  return best;
}

// The state after a floor cell improved at the same depth, and the one after a wall a depth
// earlier.
Flips Tunnels::walls_of(const Entrance& entrance, int depth, Random& random) const {
  const Router& router = draft_->router();
  const bool cuts_corners = minds_corners(draft_->level().movement().diagonals);
  Flips walls;
  int last_step = 0;
  for (Seed at{entrance.state, entrance.remaining}; at.distance > 0 && depth > 0;) {
    if (const Cell cell = router.cell_of(at.state); !draft_->is_floor(cell)) {
      walls.push_back(cell);
      if (--depth == 0) break;
    }
    Seed next = at;
    if (const Layer* const layer = layer_at(depth))
      next = router.with_moves(
          [&](const auto& moves) { return step_on(moves, at, last_step, *layer, random); });
    if (next == at && cuts_corners) next = cut_on(at, depth, walls);
    // The rest is forgotten; or going backwards, the search declined a pickup that the player
    // cannot.
    if (next == at) break;
    last_step = next.state - at.state;
    at = next;
  }
  return walls;
}

}  // namespace gridtune
