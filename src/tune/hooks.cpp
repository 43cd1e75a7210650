// A hook is for open floor, where going round a barrier costs nothing while every step still leads
// towards the finish. It is a lane that runs ahead, steps aside and comes back, with every way off
// it walled up that would be shorter than following it.
//
// `rest` is the distance from each state to one end of the route, so a hook may face either way. A
// lane is reckoned in plain straight steps; what it really adds is left for the beam to measure.
#include "tune/hooks.hpp"

#include <algorithm>

namespace gridtune {
namespace {

/// Steps from the outward leg to the one back, which leaves room for the wall between them.
constexpr int legs_apart = 2;
/// Each step back adds two moves to the route, and takes at least two walls.
constexpr int moves_per_step_back = 2;
constexpr int walls_per_step_back = 2;
/// The leg back is halved up to five times at random, so that hooks of every scale are tried.
constexpr std::size_t scales = 6;
/// The outward leg is up to two cells longer, to get clear of the walls where the hook begins.
constexpr std::size_t overshoots = 3;
/// What laying a step back costs, in the cells that a search would visit in the same time.
constexpr int work_per_step_back = 8;

}  // namespace

std::vector<Move> Hooks::propose(const RouteSample& routes, const Field& to_finish,
                                 const MoveRequest& request) {
  // Where all routes meet, none can pass the hook by.
  std::vector<State> narrows = routes.states();
  std::erase_if(narrows,
                [&](State state) { return routes.through(cell_of(state)) != RouteSample::all; });
  if (narrows.empty()) narrows = routes.states();

  std::vector<Move> moves;
  for (std::size_t tries = request.count + spare_tries;
       tries > 0 && moves.size() < request.long_shots(); --tries) {
    const Field& rest = random_->one_in(2) ? to_finish : draft_->from_start();
    const State from = random_->pick(narrows);
    std::optional<Lane> lane = lay_lane(rest, from, request.allowance);
    if (!lane) continue;
    if (std::optional<Move> hook = wall_in(rest, std::move(*lane))) moves.push_back(*hook);
  }
  return moves;
}

// Nothing if the lane that the dice choose would leave the floor.
std::optional<Hooks::Lane> Hooks::lay_lane(const Field& rest, State from, int allowance) {
  const std::int32_t spare = draft_->target().most - draft_->from_start()[draft_->route_end()];
  const int most_back =
      std::min(spare / step_cost() / moves_per_step_back, allowance / walls_per_step_back);
  if (most_back < 1) return std::nullopt;
  // Drawn from twice the range and then capped, which favours the hook that closes the whole gap.
  const std::size_t drawn = random_->below(2 * most_back);
  const int back = std::min(most_back, 1 + static_cast<int>(drawn >> random_->below(scales)));
  const int ahead = back + static_cast<int>(random_->below(overshoots));
  const auto steps = draft_->layout().steps();
  const std::size_t heading = random_->below(steps.size());
  const int aside = steps[turned(heading, random_->one_in(2))];
  draft_->work().spend(Work::per_call + work_per_step_back * back);

  Lane lane{from};
  for (const auto& [count, step] :
       {std::pair{ahead, steps[heading]}, {legs_apart, aside}, {back, -steps[heading]}}) {
    for (int i = 0; i < count; ++i) {
      lane.push_back(lane.back() + step);
      if (rest[lane.back()] <= 0 || rest[lane.back()] == unreached) return std::nullopt;
    }
  }
  return lane;
}

// Nothing if the lane is no detour, or has a way off it that cannot be closed.
std::optional<Move> Hooks::wall_in(const Field& rest, Lane lane) const {
  const auto rest_by_lane = [&](int from) {
    return (std::ssize(lane) - 1 - from) * step_cost() + rest[lane.back()];
  };
  if (rest_by_lane(0) <= rest[lane.front()]) return std::nullopt;

  Flips walls;
  for (int i = 0; i + 1 < std::ssize(lane); ++i) {
    for (const int step : draft_->layout().steps()) {
      const State beside = lane[i] + step;
      const bool is_way_in = i > 0 ? beside == lane[i - 1] : rest[beside] > rest[lane.front()];
      if (is_way_in || beside == lane[i + 1] || !draft_->is_floor(cell_of(beside))) continue;
      if (rest[beside] >= rest_by_lane(i + 1)) continue;
      if (!draft_->can_close(cell_of(beside))) return std::nullopt;
      walls.push_back(cell_of(beside));
    }
  }
  std::ranges::sort(walls);
  walls.erase(std::ranges::unique(walls).begin(), walls.end());
  for (State& state : lane) state = cell_of(state);
  return Move{std::move(walls), std::move(lane)};
}

}  // namespace gridtune
