// A barrier is a straight wall across a route, which sends it round the end or another way.
#include "tune/barriers.hpp"

#include <algorithm>
#include <bit>

namespace gridtune {
namespace {

/// Lengths are tried one by one at first, and then a sixth apart: longer ones differ too little.
constexpr int length_resolution = 6;
/// Two places are looked at for each barrier wanted, so that the ranking has something to drop.
constexpr std::size_t anchors_per_move = 2;

// A barrier's weight is multiplied by a random number in this range. Its ends are a factor of five
// apart, so the light barriers tend to come first and a heavy one still gets its turn.
constexpr std::size_t least_jitter = 256;
constexpr std::size_t jitter_range = 1024;

// What the steps cost, in the cells that a search would visit in the same time.
constexpr int listed_cells_per_visit = 4;
constexpr int listing_work = 4;
constexpr int ranking_work = 16;

struct Barrier {
  Cell first = 0;
  int step = 0;
  int length = 0;
  RouteSample::Set blocked = 0;

  [[nodiscard]] bool is_long_shot() const { return blocked != RouteSample::all; }
  friend auto operator<=>(const Barrier&, const Barrier&) = default;
};

/// Adds the barriers through `anchor` that start at either end of its run of floor, or stand free.
void list_barriers(const Draft& draft, const RouteSample& routes, Cell anchor, int step,
                   int allowance, std::vector<Barrier>& barriers) {
  int before = 0;
  int after = 0;
  while (before < allowance && draft.can_close(anchor - (before + 1) * step)) ++before;
  while (after < allowance && draft.can_close(anchor + (after + 1) * step)) ++after;

  const auto add = [&](int back, int forth) {
    Barrier barrier{anchor - back * step, step, back + forth + 1};
    if (barrier.length > allowance || back > before || forth > after) return;
    for (int i = 0; i < barrier.length; ++i)
      barrier.blocked |= routes.through(barrier.first + i * step);
    // Unless it spans the floor, the routes that it does block would just slip round it.
    if (barrier.is_long_shot() && (back < before || forth < after)) return;
    if (barrier.length == 1) barrier.step = 1;
    barriers.push_back(barrier);
    draft.work().spend(barrier.length / listed_cells_per_visit + listing_work);
  };
  add(before, after);
  if (after > 0) add(before, after - 1);
  if (before > 0) add(before - 1, after);
  for (int reach = 0; reach < std::max(before, after); reach += 1 + reach / length_resolution) {
    add(before, reach);
    add(reach, after);
    add(reach, reach);
  }
}

/// The barriers through a sample of the routes' cells, without repeats.
std::vector<Barrier> sample_barriers(const Draft& draft, const RouteSample& routes,
                                     const MoveRequest& request, Random& random) {
  std::vector<Cell> anchors;
  for (const State state : routes.states()) anchors.push_back(draft.router().cell_of(state));
  std::erase_if(anchors, [&](Cell cell) { return !draft.can_close(cell); });
  random.sample(anchors, anchors_per_move * request.count + spare_tries);

  std::vector<Barrier> barriers;
  for (const Cell anchor : anchors) {
    for (const int step : {1, draft.layout().stride()}) {
      list_barriers(draft, routes, anchor, step, request.allowance, barriers);
    }
  }
  std::ranges::sort(barriers);
  barriers.erase(std::ranges::unique(barriers).begin(), barriers.end());
  return barriers;
}

/// Those that block every sampled route come first, and among them the short ones tend to.
struct RankedBarrier {
  RankedBarrier(const Barrier& ranked, Random& random)
      : long_shot(ranked.is_long_shot()), barrier(ranked) {
    const std::size_t missed = RouteSample::count - std::popcount(barrier.blocked);
    weight = (std::bit_width(static_cast<unsigned>(barrier.length)) + missed) *
             (least_jitter + random.below(jitter_range));
  }
  friend auto operator<=>(const RankedBarrier&, const RankedBarrier&) = default;

  bool long_shot;
  std::size_t weight = 0;
  Barrier barrier;
};

}  // namespace

std::vector<Move> propose_barriers(const Draft& draft, const RouteSample& routes,
                                   const MoveRequest& request, Random& random) {
  std::vector<RankedBarrier> ranked;
  for (const Barrier& barrier : sample_barriers(draft, routes, request, random))
    ranked.emplace_back(barrier, random);
  std::ranges::sort(ranked);
  draft.work().spend(ranking_work * std::ssize(ranked));

  std::vector<Move> moves;
  std::size_t long_shots = 0;
  for (const auto& [long_shot, weight, barrier] : ranked) {
    long_shots += long_shot ? 1 : 0;
    if (moves.size() == request.count || long_shots > request.long_shots()) break;
    Move& move = moves.emplace_back();
    for (int i = 0; i < barrier.length; ++i) move.flips.push_back(barrier.first + i * barrier.step);
  }
  return moves;
}

}  // namespace gridtune
