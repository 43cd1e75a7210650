// Tunnels take a search for each wall. With hundreds of walls to go, it is quicker to let a route
// cross any wall for a toll: the lower the toll, the shorter the cheapest route, and no route of
// its length has fewer walls. The toll at which a route that is too long and one that is short
// enough cost the same finds a better one of either kind, until there is none (G. Handler and I.
// Zang, "A dual algorithm for the constrained shortest path problem", Networks 10, 1980).
//
// The last two may be far apart, as in a serpentine, where every wall gains the same. But where
// they meet, the first part of one and the rest of the other make a route that is as cheap.
#include "tune/tolls.hpp"

#include <algorithm>
#include <ranges>

namespace gridtune {
namespace {

/// The two routes close in so fast that more tolls than this are hardly ever needed.
constexpr int most_tolls = 10;

/// A state of a route, with the length and the walls from there to its finish.
struct Stop {
  State state = 0;
  std::int32_t length = 0;
  int walls = 0;
};
/// From the finish to the start, so the last stop has the totals.
using Route = std::vector<Stop>;

class TollSearch {
 public:
  TollSearch(const Draft& draft, Budget budget) : draft_(&draft), budget_(budget) {}

  /// The draft's own route.
  [[nodiscard]] Route over_floor() const { return trace(draft_->from_start(), 0); }

  /// The cheapest route at this toll. Empty if the budget runs out or the cost passes 2^31.
  Route cheapest(std::int32_t toll) {
    const Router& router = draft_->router();
    router.reset(costs_, draft_->widest_floor());
    draft_->work().spend(router.states() / Work::cleared_per_visit);
    const bool found = router.with_moves([&](const auto& moves) { return spread(moves, toll); });
    return found ? trace(costs_, toll) : Route{};
  }

  /// The walls of the shortest route that begins as `first`, ends as `rest`, and is still longer
  /// than `most`.
  Flips splice(const Route& first, const Route& rest, std::int32_t most) {
    Field& places = costs_;  // The searches are over, so it can hold where `rest` has each state.
    draft_->router().reset(places, draft_->widest_floor());
    for (int i = 0; i < std::ssize(rest); ++i) places[rest[i].state] = i;
    std::int32_t best = unreached;
    std::span<const Stop> head;
    std::span<const Stop> tail = rest;
    for (std::size_t i = 0; i < first.size(); ++i) {
      const std::int32_t meeting = places[first[i].state];
      if (meeting == unreached) continue;
      const std::int64_t length =
          std::int64_t{first.back().length} - first[i].length + rest[meeting].length;
      if (length <= most || length >= best) continue;
      best = static_cast<std::int32_t>(length);
      head = std::span(first).subspan(i);
      tail = std::span(rest).first(meeting);
    }
    Flips walls;
    for (const Stop& stop : std::array{head, tail} | std::views::join) {
      if (is_wall(stop.state)) walls.push_back(draft_->router().cell_of(stop.state));
    }
    std::ranges::sort(walls);
    walls.erase(std::ranges::unique(walls).begin(), walls.end());
    return walls;
  }

 private:
  [[nodiscard]] bool is_wall(State state) const {
    return !draft_->is_floor(draft_->router().cell_of(state));
  }

  // Dijkstra's search. False if it gets to no finish.
  bool spread(const auto& moves, std::int32_t toll) {
    const auto is_open = open_in(draft_->from_start());
    queue_.reset(moves.cheapest_move());
    for (const State start : draft_->router().starts_at(draft_->starts()))
      queue_.push({start, costs_[start] = 0});
    while (queue_.take(front_) && !budget_.is_spent()) {
      for (const auto [state, cost] : front_) {
        if (cost > costs_[state]) continue;
        for_each_move_from(moves, state, is_open, [&](State next, std::int64_t step) {
          const std::int64_t offer = cost + step + (is_open(next) ? 0 : toll);
          if (offer < costs_[next])
            queue_.push({next, costs_[next] = static_cast<std::int32_t>(offer)});
        });
      }
      draft_->work().spend(Work::per_queued_state * std::ssize(front_));
    }
    return !budget_.is_spent() && costs_[nearest_state(costs_, draft_->finishes())] != unreached;
  }

  [[nodiscard]] Route trace(const Field& costs, std::int32_t toll) const {
    const auto is_open = open_in(draft_->from_start());
    Route route{{nearest_state(costs, draft_->finishes())}};
    draft_->router().with_moves([&](const auto& moves) {
      while (costs[route.back().state] > 0) {
        const Stop at = route.back();
        const int walls = is_open(at.state) ? 0 : 1;
        Stop before;
        for_each_move_into(moves, at.state, is_open, [&](State state, std::int32_t step) {
          if (costs[state] >= 0 && costs[state] == costs[at.state] - step - walls * toll)
            before = {state, at.length + step, at.walls + walls};
        });
        route.push_back(before);
      }
    });
    draft_->work().spend(Work::per_step * std::ssize(route));
    return route;
  }

  const Draft* draft_;
  Budget budget_;
  Field costs_;
  BucketQueue queue_;
  std::vector<Seed> front_;
};

}  // namespace

TollAnswer shorten_by_tolls(const Draft& draft, Budget budget) {
  const std::int32_t most = draft.target().most;
  TollSearch search(draft, budget);
  TollAnswer answer;
  Route too_long = search.over_floor();
  Route short_enough;
  for (std::int32_t toll = 1, tries = 0; tries < most_tolls; ++tries) {
    Route route = search.cheapest(toll);
    if (route.empty()) break;
    const Stop whole = route.back();
    const std::int64_t excess = whole.length + std::int64_t{toll} * whole.walls - most;
    answer.least_walls = std::max(answer.least_walls, static_cast<int>((excess + toll - 1) / toll));
    (whole.length > most ? too_long : short_enough) = std::move(route);
    if (short_enough.empty()) break;

    const int more_walls = short_enough.back().walls - too_long.back().walls;
    const std::int32_t gain = too_long.back().length - short_enough.back().length;
    if (more_walls <= 0 || gain / more_walls == toll || gain < more_walls) break;
    toll = gain / more_walls;
  }
  if (!budget.is_spent()) answer.walls = search.splice(short_enough, too_long, most);
  return answer;
}

}  // namespace gridtune
