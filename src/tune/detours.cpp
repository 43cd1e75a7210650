// Any state off the route has a longer route through it, and so has any thin wall. To make that
// the shortest, cut all that are shorter. In a maze this opens a wall and closes the loop that it
// makes elsewhere. On open ground it joins obstacles across their narrowest gaps, at any angle and
// several at once, where a straight barrier would waste walls or gain nothing.
#include "tune/detours.hpp"

#include <algorithm>
#include <bit>

namespace gridtune {
namespace {

/// A thicker wall is seldom worth a tunnel that then needs walls added as well.
constexpr int thickest_wall = 4;
/// A detour over floor must hold for 1, 2, 4, 8 or 16 steps, as chance has it.
constexpr std::size_t stretch_scales = 5;
/// What trying a place costs, in the cells that a search would visit in the same time.
constexpr int work_per_place = 6;
/// A barrier gains about two steps a wall. A cut that would gain less than one, give or take this
/// many walls, is not worth the search that each of its cells takes.
constexpr int spare_walls = 4;
/// Wider cuts are little better than a straight barrier, and take as long as hundreds of those.
constexpr int widest_cut = 128;
/// Where cuts keep failing, as on open ground, they may waste only one part in this of the work.
constexpr int waste_share = 8;
/// A draft gets a detour of each kind for this many other moves, since each takes several searches.
constexpr std::size_t moves_per_detour = 20;
/// A place is tried for each this many states, which costs about one search.
constexpr int states_per_try = 8;

}  // namespace

Detours::Detours(Draft& draft, Random& random, RouteFlow::Opened opened)
    : draft_(&draft),
      random_(&random),
      opened_(opened),
      flow_(draft, opened),
      began_(draft.work().spent()) {
  if (!draft.adds() || !draft.removes()) return;
  (draft.floor().grown() - draft.floor()).for_each([&](Point point) {
    if (const Cell cell = draft.layout().cell(point); draft.can_open(cell)) rim_.push_back(cell);
  });
}

bool Detours::can_open(Cell cell) const {
  return opened_ == RouteFlow::Opened::stays ? draft_->can_open(cell)
                                             : draft_->can_toggle(cell) && !draft_->is_floor(cell);
}

// Most states lie in a dead end or a corner, to which a route can be sent only by a long wall. On a
// real alternative, the states that follow have the same route through them.
std::optional<Detour> Detours::over_floor(const RouteFields& fields) {
  draft_->work().spend(work_per_place);
  const auto state = static_cast<State>(random_->below(fields.router.states()));
  const std::int64_t length = fields.through(state);
  if (length <= fields.length || length >= unreached) return std::nullopt;
  std::optional<State> ahead = state;
  for (int steps = 1 << random_->below(stretch_scales); steps > 0; --steps) {
    draft_->work().spend(Work::per_step);
    ahead = fields.next<Direction::forward>(*ahead, false);
    if (!ahead || fields.through(*ahead) != length) return std::nullopt;
  }
  return Detour{state, state, static_cast<std::int32_t>(length)};
}

std::optional<Detour> Detours::through_walls(const RouteFields& fields) {
  return rim_.empty() ? std::nullopt : through(fields, random_->pick(rim_));
}

// It digs straight on from some floor beside the cell, until it has other floor ahead or at its
// side.
std::optional<Detour> Detours::through(const RouteFields& fields, Cell cell) {
  draft_->work().spend(work_per_place);
  if (!can_open(cell)) return std::nullopt;
  const Router& router = fields.router;
  const State first =
      cell + static_cast<int>(random_->below(router.layers())) * router.layout().size();
  const auto steps = router.layout().steps();
  const auto is_reached_at = [&](State state) { return is_reached(fields.from_start[state]); };

  const bool clockwise = random_->one_in(2);
  std::size_t heading = random_->below(steps.size());
  for (std::size_t turns = 0; !is_reached_at(first - steps[heading]); ++turns) {
    if (turns == steps.size()) return std::nullopt;
    heading = turned(heading, clockwise);
  }
  const int step = steps[heading];
  for (int walls = 1; walls <= thickest_wall && can_open(cell + (walls - 1) * step); ++walls) {
    for (const std::size_t way :
         {heading, turned(heading, clockwise), turned(heading, !clockwise)}) {
      State from = first - step;
      State to = first + (walls - 1) * step + steps[way];
      if (!is_reached_at(to)) continue;
      if (fields.joining(to, from) < fields.joining(from, to)) std::swap(from, to);
      const std::int64_t length =
          fields.joining(from, to) +
          std::int64_t{walls + 1} * draft_->level().movement().straight_cost;
      if (length >= unreached) return std::nullopt;
      return Detour{from, to, static_cast<std::int32_t>(length), cell, step, walls};
    }
  }
  return std::nullopt;
}

// A state's distance from the start, less that to the finish, grows by two for each step along the
// route to where its branch leaves. The two branches must have a cell between them.
bool Detours::bypasses(const RouteFields& fields, const Detour& detour) {
  return fields.joining(detour.to, detour.from) - fields.joining(detour.from, detour.to) > 2;
}

template <Direction Way>
void Detours::follow(const RouteFields& fields, State from, std::int32_t limit,
                     std::vector<State>& leg) {
  leg.clear();
  const bool takes_last = random_->one_in(2);
  std::int64_t steps = 0;
  for (std::optional<State> state = from; state; state = fields.next<Way>(*state, takes_last)) {
    if (fields.through(*state) < limit) leg.push_back(*state);
    ++steps;
  }
  draft_->work().spend(Work::per_step * steps);
}

std::optional<Flips> Detours::enforce(const RouteFields& fields, const Detour& detour, int most,
                                      Budget budget) {
  const int gain = (detour.length - fields.length) / draft_->level().movement().straight_cost;
  most = std::min({most - detour.walls, gain + spare_walls, widest_cut});
  if (most < 1) return std::nullopt;
  follow<Direction::backward>(fields, detour.from, detour.length, leg_there_);
  follow<Direction::forward>(fields, detour.to, detour.length, leg_onward_);
  std::optional<Flips> flips =
      flow_.cut(fields, detour.length, leg_there_, leg_onward_, most, budget);
  for (int i = 0; flips && i < detour.walls; ++i) flips->push_back(detour.wall(i));
  return flips;
}

std::optional<Detour> Detours::longer(const RouteFields& fields, bool digs) {
  const std::optional<Detour> detour = digs ? through_walls(fields) : over_floor(fields);
  const bool is_longer =
      detour && detour->length > fields.length && (!digs || bypasses(fields, *detour));
  return is_longer ? detour : std::nullopt;
}

// The best of many places comes nearest to the target, and that of a few is often cheaper.
std::optional<Detour> Detours::best_of_some(const RouteFields& fields, bool digs) {
  const auto most_tries = static_cast<std::size_t>(fields.router.states() / states_per_try);
  const std::size_t halvings = random_->one_in(2) ? 0 : random_->below(std::bit_width(most_tries));
  const auto rank = [this](const Detour& each) {
    return std::pair{draft_->gap(each.length), each.walls};
  };
  std::optional<Detour> best;
  for (std::size_t tries = spare_tries + (most_tries >> halvings); tries > 0; --tries) {
    const std::optional<Detour> detour = longer(fields, digs);
    if (detour && (!best || rank(*detour) < rank(*best))) best = detour;
  }
  return best;
}

std::vector<Move> Detours::propose(const RouteFields& fields, const MoveRequest& request) {
  const Work& work = draft_->work();
  std::vector<Move> moves;
  for (std::size_t round = 0; round <= request.count / moves_per_detour; ++round) {
    for (const bool digs : {true, false}) {
      if (digs && rim_.empty()) continue;
      if (wasted_ > (work.spent() - began_) / waste_share) return moves;
      const std::int64_t before = work.spent();
      const std::optional<Detour> detour = best_of_some(fields, digs);
      if (!detour) continue;
      if (auto flips = enforce(fields, *detour, request.allowance, request.budget)) {
        moves.push_back({std::move(*flips)});
      } else {
        wasted_ += work.spent() - before;
      }
    }
  }
  return moves;
}

}  // namespace gridtune
