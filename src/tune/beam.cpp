// A beam search (B. Lowerre, "The HARPY speech recognition system", 1976) over moves.
//
// Each step asks what is wrong with a draft and tries the moves that answer it: tunnels if the
// route is too long or floor is cut off, barriers if it is too short. Mixed edits need nothing
// more, since a barrier that cuts the route leaves a draft that a tunnel can repair. Where the
// floor must be one region, each draft is joined up before it is weighed.
#include "tune/beam.hpp"

#include <algorithm>
#include <map>

#include "tune/barriers.hpp"
#include "tune/end_moves.hpp"
#include "tune/mending.hpp"
#include "tune/tunnel_moves.hpp"

namespace gridtune {
namespace {

/// Estimates are in fixed point, since floating point could rank drafts differently elsewhere.
constexpr std::int64_t one_flip = 1024;
/// Steps without getting closer that a beam may take, on top of as many as it took to get there.
constexpr int least_patience = 16;
/// Cells of cut-off floor that are simply walled up. A larger pocket is cheaper to tunnel into.
constexpr int largest_filled_pocket = 12;
/// Drafts of one cost and length are near twins, and may fill only one part in this of the beam.
constexpr std::size_t twin_share = 8;

/// One search finds every tunnel, and the best few of each kind are nearly always enough.
constexpr std::size_t tunnels_per_draft = 2;
/// Each barrier costs a search of the map, so a draft tries as many as this many cells pay for...
constexpr int barrier_cells_per_draft = 100'000;
/// ...but enough to have a choice on a large map, and no more than a small one has good places for.
constexpr int least_barriers = 10;
constexpr int most_barriers = 48;
/// Measuring a longest route takes several searches, so it gets one barrier for this many.
constexpr std::size_t longest_share = 4;

std::uint64_t hash(const Flips& flips) {
  std::uint64_t sum = 0;
  for (const Cell cell : flips) sum += scramble(cell);
  return sum;
}

}  // namespace

Beam::Beam(Draft& draft, Tunnels& tunnels, Closest& closest, Random& random)
    : draft_(&draft),
      tunnels_(&tunnels),
      closest_(&closest),
      random_(&random),
      hooks_(draft, random),
      detours_(draft, random, RouteFlow::Opened::stays),
      joiner_(draft, random) {
  draft.rewind(0);
  const Measurement measured = draft.measure();
  first_miss_ = measured.length == unreached ? draft.target().most : draft.miss(measured);
  if (measured.length != unreached && measured.regions == 1) closest.offer(draft, measured);
}

std::optional<Flips> Beam::complete(const Flips& start, const Limits& limits) {
  limits_ = limits;
  best_.reset();
  seen_.clear();
  children_.clear();
  draft_->load(start);
  if (!mend_flips(*draft_, 0, {}, *random_)) return std::nullopt;
  Measurement measured = draft_->measure();
  if (!joiner_.join(measured, {}, limits_.cost, limits_.budget)) return std::nullopt;
  // The flips that join the floor say nothing of what a move of length costs.
  if (!draft_->has_length_alone() && measured.length != unreached) {
    first_cost_ = draft_->cost();
    first_miss_ = draft_->miss(measured);
  }
  offer(measured);
  // Mixed edits can wander for ever, so give up once the length has long stopped getting closer.
  std::int64_t least_miss = unreached;
  for (int step = 0, patience = least_patience; !children_.empty() && step < patience; ++step) {
    for (const Node& child : children_) {
      if (draft_->miss(child.measured) >= least_miss) continue;
      least_miss = draft_->miss(child.measured);
      patience = 2 * step + least_patience;
    }
    for (const Node& node : select()) {
      if (limits_.budget.is_spent()) return best_;
      if (std::ssize(node.flips) < limits_.cost) expand(node);
    }
  }
  return best_;
}

std::vector<Beam::Node> Beam::select() {
  random_->shuffle(children_);
  std::ranges::stable_sort(children_, {}, &Node::estimate);
  std::map<std::tuple<std::size_t, int, int>, std::size_t> twins;
  std::vector<Node> chosen;
  for (Node& child : children_) {
    if (chosen.size() == limits_.width) break;
    if (std::ssize(child.flips) >= limits_.cost) continue;
    const std::size_t most_twins =
        child.measured.length == unreached ? limits_.width : limits_.width / twin_share;
    if (twins[{child.flips.size(), child.measured.length, child.measured.longest_length()}]++ <=
        most_twins)
      chosen.push_back(std::move(child));
  }
  children_.clear();
  return chosen;
}

void Beam::expand(const Node& node) {
  draft_->load(node.flips);
  Measurement measured = draft_->measure();
  MoveRequest request{.allowance = limits_.cost - draft_->cost(), .budget = limits_.budget};
  request.count =
      std::clamp(barrier_cells_per_draft / draft_->layout().size(), least_barriers, most_barriers);

  std::vector<Move> moves;
  if (measured.longest && draft_->gap(measured.length) == 0 && measured.lost == 0) {
    draft_->aim_at(*measured.longest);
    request.count /= longest_share;
    moves = propose_end_moves(*draft_, *measured.longest, request, *random_);
    measured.length = draft_->from_start()[draft_->route_end()];
  }
  if (measured.length > draft_->target().most || measured.lost > 0) {
    request.count = tunnels_per_draft;
    for (Move& move : propose_tunnels(*draft_, measured, *tunnels_, request, *random_)) {
      try_tunnel(node, std::move(move.flips));
    }
  } else if (measured.length < draft_->target().least) {
    add_lengthening_moves(measured.length, request, moves);
  }
  for (const Move& move : moves) try_move(node, move);
}

void Beam::add_lengthening_moves(std::int32_t length, const MoveRequest& request,
                                 std::vector<Move>& moves) {
  const auto add = [&](std::vector<Move> more) {
    std::ranges::move(more, std::back_inserter(moves));
  };
  routes_.sample(*draft_, *random_);
  draft_->fill_to_finish(to_finish_);
  add(propose_barriers(*draft_, routes_, request, *random_));
  add(hooks_.propose(routes_, to_finish_, request));
  add(detours_.propose({draft_->router(), draft_->from_start(), to_finish_, length}, request));
}

// Mending pinches may open shortcuts or prove impossible. The tunnels before that point still hold.
void Beam::try_tunnel(const Node& node, Flips walls) {
  const int stride = draft_->layout().stride();
  const auto joined = [&](std::size_t i) {
    const int apart = std::abs(walls[i] - walls[i - 1]);
    return apart == 1 || apart == stride;
  };
  for (std::size_t retreat = 1; !walls.empty() && try_move(node, {walls}) == Outcome::failed;
       retreat *= 2) {
    std::size_t size = walls.size() - std::min(retreat, walls.size());
    while (size > 0 && joined(size)) --size;
    walls.resize(size);
  }
}

Beam::Outcome Beam::try_move(const Node& node, const Move& move) {
  const int cost = static_cast<int>(node.flips.size());
  draft_->rewind(cost);
  if (cost + std::ssize(move.flips) > limits_.cost || limits_.budget.is_spent())
    return Outcome::dropped;
  for (const Cell cell : move.flips) {
    if (draft_->can_flip(cell)) draft_->flip(cell);
  }
  draft_->work().spend(Work::per_call);
  if (!mend_flips(*draft_, cost, move.keep, *random_)) return Outcome::failed;
  if (draft_->cost() > limits_.cost) return Outcome::dropped;
  if (!seen_.insert(hash(draft_->flips())).second) return Outcome::dropped;

  Measurement measured = draft_->measure();
  if (!joiner_.join(measured, move.keep, limits_.cost, limits_.budget)) return Outcome::failed;
  while (measured.lost > 0 && measured.length != unreached && draft_->adds() &&
         measured.lost <= std::min(largest_filled_pocket, limits_.cost - draft_->cost())) {
    const std::vector<Cell> pocket = draft_->lost_area();
    if (!std::ranges::all_of(pocket, [this](Cell cell) { return draft_->can_close(cell); })) break;
    for (const Cell cell : pocket) draft_->flip(cell);
    if (!mend_flips(*draft_, cost, move.keep, *random_)) return Outcome::failed;
    measured = draft_->measure();
  }
  return offer(measured);
}

Beam::Outcome Beam::offer(const Measurement& measured) {
  if (measured.keeps_rules()) closest_->offer(*draft_, measured);
  if (draft_->cost() > limits_.cost) return Outcome::dropped;
  if (draft_->is_solution(measured)) {
    best_ = draft_->flips();
    limits_.cost = draft_->cost() - 1;
    return Outcome::kept;
  }
  // No move here mends a trap or a cut between places, but a tunnel may yet restore a lost route.
  if (draft_->is_hopeless(measured) || measured.regions != 1 ||
      (measured.lost > 0 && !draft_->removes()) ||
      (measured.breaches > 0 && measured.length != unreached))
    return Outcome::failed;
  children_.push_back({draft_->flips(), measured, estimate(measured)});
  return Outcome::kept;
}

// Supposes that the rest of the miss will cost as much a move as what has been closed so far.
std::int64_t Beam::estimate(const Measurement& measured) const {
  const std::int64_t cost = (draft_->cost() - first_cost_) * one_flip;
  const std::int64_t miss = measured.length == unreached ? first_miss_ : draft_->miss(measured);
  const std::int64_t closed = std::max<std::int64_t>(first_miss_ - miss, 1);
  const std::int64_t least_rest = limits_.hasty && measured.length <= draft_->target().most
                                      ? miss * one_flip / draft_->level().movement().straight_cost
                                      : 0;
  return cost + std::max(cost * miss / closed, least_rest) + (measured.lost > 0 ? one_flip : 0);
}

}  // namespace gridtune
