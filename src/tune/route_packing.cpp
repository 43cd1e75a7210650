// Each route that is too short needs a wall. So n such routes, of which at most m share any cell,
// need n/m walls. They are found one at a time, each the lightest by weights that double with
// each route through a cell (N. Garg and J. Koenemann, "Faster and simpler algorithms for
// multicommodity flow and other fractional packing problems", FOCS 1998).
//
// The editing rules make room for more routes. The two cells beside a diagonal cannot both become
// walls, which would be a pinch, so a route may cut the corner and needs neither. And where walls
// are only added, a cell that every route passes must stay open, so all may share it.
#include "tune/route_packing.hpp"

#include <algorithm>

#include "search/cuts.hpp"

namespace gridtune {
namespace {

/// The most routes that share a cell. Each more takes as long again, and seldom adds a wall.
constexpr int most_shares = 3;

}  // namespace

// The cost of the dearer way round a corner, if one of the two is sure to stay open.
std::optional<std::int64_t> RoutePacking::corner_cost(const auto& moves, Cell cell,
                                                      int heading) const {
  const int left = heading - 1;
  const int right = (heading + 1) % headings;
  // Floor that cannot close may be a door or a key, and if not, it serves as well as a corner.
  const auto is_plain_way = [&](int first, int second) {
    const Cell via = cell + moves.offset(first);
    return (draft_->can_close(via) || !draft_->is_floor(via)) && moves.sides_allow(cell, first) &&
           moves.sides_allow(via, second);
  };
  const std::array sides{cell + moves.offset(left), cell + moves.offset(right)};
  if ((!draft_->is_floor(sides[0]) && !draft_->is_floor(sides[1])) || !is_plain_way(left, right) ||
      !is_plain_way(right, left))
    return std::nullopt;
  return std::int64_t{std::max(moves.cost(sides[0], left), moves.cost(sides[1], right))} +
         moves.cost(cell + moves.offset(heading), left);
}

// Visits the cells that could close, of those that the move to `state` needs open.
void RoutePacking::for_each_needed(State state, const Label& label, const auto& visit) const {
  const auto needs = [&](State each) {
    if (const Cell cell = draft_->router().cell_of(each); draft_->can_close(cell)) visit(cell);
  };
  needs(state);
  if (label.cuts_corner || !minds_corners(diagonals_)) return;
  const int stride = draft_->layout().stride();
  const int down = state > label.before ? stride : -stride;
  const int across = state - label.before - down;
  if (std::abs(across) != 1) return;
  const bool is_open_across = to_finish_[label.before + across] != Field::wall;
  needs(label.before + across);
  if (diagonals_ == Diagonals::no_walls || !is_open_across) needs(label.before + down);
}

void RoutePacking::offer(State state, const Label& label) {
  if (label.weight >= labels_[state].weight) return;
  if (labels_[state].weight == unreached) labelled_.push_back(state);
  labels_[state] = label;
  queue_.push({state, label.weight});
}

void RoutePacking::go(State from, State to, std::int64_t cost, bool cuts_corner) {
  const std::int64_t length = labels_[from].length + cost;
  if (length + to_finish_[to] >= draft_->target().least) return;
  Label label{0, static_cast<std::int32_t>(length), from, cuts_corner};
  std::int64_t weight = labels_[from].weight;
  for_each_needed(to, label, [&](Cell cell) {
    weight += loads_[cell] < shares_ ? 1 << loads_[cell] : unreached;
  });
  label.weight = static_cast<std::int32_t>(std::min<std::int64_t>(weight, unreached));
  offer(to, label);
}

void RoutePacking::go_on(const auto& moves, Seed from) {
  // Most neighbours have as light a way already, so that is asked first.
  const auto could_gain = [&](State to) {
    const int least_weight = draft_->can_close(moves.cell_of(to)) ? 1 : 0;
    return labels_[to].weight - least_weight > from.distance && to_finish_[to] != Field::wall;
  };
  for_each_move_from(moves, from.state, open_in(to_finish_), [&](State to, std::int64_t cost) {
    if (could_gain(to)) go(from.state, to, cost, false);
  });
  if (draft_->allows_pinches() || moves.after_pickup(from.state) != from.state) return;
#pragma GCC unroll 4
  for (int heading = 1; heading < headings; heading += 2) {
    const State to = from.state + moves.offset(heading);
    if (!could_gain(to)) continue;
    if (const auto cost = corner_cost(moves, moves.cell_of(from.state), heading))
      go(from.state, to, *cost, true);
  }
}

// Dijkstra's search by weight. Every label could still go on to a finish in time, so the first
// search cannot fail; a later one may miss a route, which only weakens the bound.
std::optional<State> RoutePacking::search(const auto& moves) {
  for (const State state : labelled_) labels_[state] = {};
  labelled_.clear();
  queue_.reset(1);
  for (const State start : draft_->router().starts_at(draft_->starts()))
    offer(start, {0, 0, start});
  while (queue_.take(front_)) {
    draft_->work().spend(Work::per_queued_state * std::ssize(front_));
    for (const Seed at : front_) {
      if (to_finish_[at.state] == 0) return at.state;
      if (at.distance == labels_[at.state].weight) go_on(moves, at);
    }
  }
  return std::nullopt;
}

// The cells that could close, of a route that has none which `shares` others have.
std::optional<Flips> RoutePacking::next_route(int shares) {
  shares_ = shares;
  const std::optional<State> end =
      draft_->router().with_moves([&](const auto& moves) { return search(moves); });
  if (!end) return std::nullopt;
  Flips cells;
  for (State state = *end; labels_[state].before != state; state = labels_[state].before) {
    for_each_needed(state, labels_[state], [&](Cell cell) {
      cells.push_back(cell);
      draft_->pin(cell);  // So that it is not counted twice.
    });
  }
  for (const Cell cell : cells) draft_->pin(cell, false);
  return cells;
}

RoutePacking::Bound RoutePacking::pack(int most, Budget budget) {
  Bound bound{.walls = 1, .choices = next_route(1).value()};
  if (bound.choices.empty()) return bound;
  for (const Cell cell : bound.choices) ++loads_[cell];

  int routes = 1;
  for (int shares = 1; shares <= most_shares; ++shares) {
    while (bound.walls <= most && !budget.is_spent()) {
      const std::optional<Flips> route = next_route(shares);
      if (!route) break;
      if (route->empty()) return {};
      for (const Cell cell : *route) ++loads_[cell];
      bound.walls = std::max(bound.walls, (++routes + shares - 1) / shares);
    }
    // A wall that cuts few of the routes leaves too many for the others.
    const auto is_wasted = [&](Cell cell) {
      return routes - loads_[cell] > std::int64_t{most - 1} * shares;
    };
    bound.holds_for_more &= std::erase_if(bound.choices, is_wasted) == 0;
    if (bound.choices.empty()) return {std::max(bound.walls, most + 1), {}, false};
  }
  return bound;
}

RoutePacking::Bound RoutePacking::find(int most, Budget budget) {
  const Router& router = draft_->router();
  draft_->fill_to_finish(to_finish_);
  labels_.resize(router.states());
  loads_.assign(draft_->layout().size(), 0);

  std::vector<Cell> narrows;
  if (!draft_->removes()) {
    narrows = find_cuts(router, draft_->from_start(), draft_->starts(), draft_->finishes());
    std::erase_if(narrows, [this](Cell cell) { return !draft_->can_close(cell); });
    draft_->work().spend(router.states());
  }
  for (const Cell cell : narrows) draft_->pin(cell);
  Bound bound = pack(most, budget);
  for (const Cell cell : narrows) draft_->pin(cell, false);
  return bound;
}

}  // namespace gridtune
