// Each step asks what is wrong with a draft and tries the moves that answer it: tunnels if the
// route is too long or floor is cut off, barriers if it is too short. Mixed edits need nothing
// more, since a barrier that cuts the route leaves a draft that a tunnel can repair.
#include "tune/beam.hpp"

#include <algorithm>
#include <map>

#include "tune/dig.hpp"

namespace gridtune {
namespace {

constexpr std::int64_t one_flip = 1024;
constexpr int least_patience = 16;
constexpr int largest_filled_pocket = 12;

std::uint64_t hash(const Flips& flips) {
  std::uint64_t sum = 0;
  for (const Cell cell : flips) sum += scramble(cell);
  return sum;
}

}  // namespace

Beam::Beam(Draft& draft, Tunnels& tunnels, Random& random)
    : draft_(&draft), tunnels_(&tunnels), random_(&random), blocker_(draft, random) {
  draft.rewind(0);
  const std::int32_t length = draft.measure().length;
  first_gap_ = length == unreached ? draft.target().most : draft.gap(length);
  if (length != unreached) closest_ = length;
}

std::optional<Flips> Beam::complete(const Flips& start, const Limits& limits) {
  limits_ = limits;
  best_.reset();
  seen_.clear();
  children_.clear();
  draft_->load(start);
  offer(draft_->measure());
  // Mixed edits can wander for ever, so give up once the length has long stopped getting closer.
  std::int32_t least_gap = unreached;
  for (int step = 0, patience = least_patience; !children_.empty() && step < patience; ++step) {
    for (const Node& child : children_) {
      if (draft_->gap(child.length) >= least_gap) continue;
      least_gap = draft_->gap(child.length);
      patience = 2 * step + least_patience;
    }
    for (const Node& node : select()) {
      if (limits_.deadline.passed()) return best_;
      if (std::ssize(node.flips) < limits_.cost) expand(node);
    }
  }
  return best_;
}

// Drafts of one cost and length tend to be near twins, so only a few of each go on.
std::vector<Beam::Node> Beam::select() {
  random_->shuffle(children_);
  std::ranges::stable_sort(children_, {}, &Node::estimate);
  std::map<std::pair<std::size_t, std::int32_t>, std::size_t> twins;
  std::vector<Node> chosen;
  for (Node& child : children_) {
    if (chosen.size() == limits_.width) break;
    if (std::ssize(child.flips) >= limits_.cost) continue;
    const std::size_t most_twins = child.length == unreached ? limits_.width : limits_.width / 8;
    if (twins[{child.flips.size(), child.length}]++ <= most_twins)
      chosen.push_back(std::move(child));
  }
  children_.clear();
  return chosen;
}

void Beam::expand(const Node& node) {
  draft_->load(node.flips);
  const Measure measured = draft_->measure();
  Wanted wanted{.allowance = limits_.cost - draft_->cost(), .deadline = limits_.deadline};

  if (measured.length > draft_->target().most || measured.lost > 0) {
    wanted.count = 2;
    for (Move& move : propose_tunnels(*draft_, measured, *tunnels_, wanted, *random_)) {
      try_tunnel(node, std::move(move.flips));
    }
  } else {
    // Each barrier costs a search, so a larger map affords fewer.
    wanted.count = std::clamp(100'000 / draft_->layout().size(), 10, 48);
    for (const Move& move : blocker_.propose(wanted)) try_move(node, move);
  }
}

// Mending pinches may open shortcuts or prove impossible. The tunnels before that point still hold.
void Beam::try_tunnel(const Node& node, Flips walls) {
  const int stride = draft_->layout().stride();
  const auto joined = [&](std::size_t i) {
    const int apart = std::abs(walls[i] - walls[i - 1]);
    return apart == 1 || apart == stride;
  };
  for (std::size_t retreat = 1; !walls.empty() && try_move(node, {walls}) == Verdict::failed;
       retreat *= 2) {
    std::size_t size = walls.size() - std::min(retreat, walls.size());
    while (size > 0 && joined(size)) --size;
    walls.resize(size);
  }
}

Beam::Verdict Beam::try_move(const Node& node, const Move& move) {
  const int cost = static_cast<int>(node.flips.size());
  draft_->rewind(cost);
  if (cost + std::ssize(move.flips) > limits_.cost || limits_.deadline.passed())
    return Verdict::dropped;
  for (const Cell cell : move.flips) {
    if (draft_->can_flip(cell)) draft_->flip(cell);
  }
  draft_->work().spend(Work::per_call);
  if (!mend_pinches(cost, move.keep)) return Verdict::failed;
  if (draft_->cost() > limits_.cost) return Verdict::dropped;
  if (!seen_.insert(hash(draft_->flips())).second) return Verdict::dropped;

  Measure measured = draft_->measure();
  while (measured.lost > 0 && measured.length != unreached && draft_->adds() &&
         measured.lost <= std::min(largest_filled_pocket, limits_.cost - draft_->cost())) {
    const std::vector<Cell> pocket = draft_->lost_area();
    if (!std::ranges::all_of(pocket, [this](Cell cell) { return draft_->can_close(cell); })) break;
    for (const Cell cell : pocket) draft_->flip(cell);
    if (!mend_pinches(cost, move.keep)) return Verdict::failed;
    measured = draft_->measure();
  }
  return offer(measured);
}

bool Beam::mend_pinches(int since, const Flips& keep) {
  while (const auto pinch = draft_->find_pinch(since)) {
    std::vector<Cell> choices(pinch->begin(), pinch->end());
    std::erase_if(choices, [&](Cell cell) {
      return !draft_->can_flip(cell) || std::ranges::find(keep, cell) != keep.end();
    });
    if (choices.empty()) return false;
    draft_->flip(choices[random_->below(choices.size())]);
  }
  return true;
}

Beam::Verdict Beam::offer(const Measure& measured) {
  if (measured.lost == 0 && (!closest_ || draft_->gap(measured.length) < draft_->gap(*closest_))) {
    closest_ = measured.length;
  }
  if (draft_->cost() > limits_.cost) return Verdict::dropped;
  if (draft_->is_solution(measured)) {
    best_ = draft_->flips();
    limits_.cost = draft_->cost() - 1;
    return Verdict::kept;
  }
  if (draft_->is_hopeless(measured) || (measured.lost > 0 && !draft_->removes()))
    return Verdict::failed;
  children_.push_back({draft_->flips(), measured.length, estimate(measured)});
  return Verdict::kept;
}

// Supposes that the rest of the gap will cost as much a move as what has been closed so far.
std::int64_t Beam::estimate(const Measure& measured) const {
  const std::int64_t cost = draft_->cost() * one_flip;
  const std::int64_t gap = measured.length == unreached ? first_gap_ : draft_->gap(measured.length);
  const std::int64_t closed = std::max<std::int64_t>(first_gap_ - gap, 1);
  const std::int64_t least_rest =
      limits_.hasty && measured.length < draft_->target().least ? gap * one_flip : 0;
  return cost + std::max(cost * gap / closed, least_rest) + (measured.lost > 0 ? one_flip : 0);
}

}  // namespace gridtune
