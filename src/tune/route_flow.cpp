// The fewest cells that cut some routes are as many as the most of those routes that share no cell
// (K. Menger, "Zur allgemeinen Kurventheorie", 1927). Those are found one at a time, each of which
// may turn the earlier ones aside (L. R. Ford and D. R. Fulkerson, "Maximal flow through a
// network", 1956), and the search that fails stops at the cut.
//
// A wall whose cells meet only at corners is a row of pinches. So the routes here may slip between
// such corners, and what cuts them is a wall that needs no mending.
#include "tune/route_flow.hpp"

namespace gridtune {
namespace {

/// What a node costs, in the cells that a search would visit in the same time.
constexpr int work_per_node = 3;

constexpr std::int32_t entry_of(State state) { return 2 * state; }
constexpr std::int32_t exit_of(State state) { return 2 * state + 1; }
constexpr State state_of(std::int32_t node) { return node / 2; }
constexpr bool is_entry(std::int32_t node) { return node % 2 == 0; }

}  // namespace

bool RouteFlow::can_close(State state) const {
  const Cell cell = draft_->router().cell_of(state);
  return opened_ == Opened::stays ? draft_->can_close(cell) : draft_->can_toggle(cell);
}

void RouteFlow::forget_search() {
  for (const Node node : visited_) came_from_[node] = none;
  visited_.clear();
}

// Breadth first, over what the routes so far leave free and backwards along them.
std::optional<RouteFlow::Node> RouteFlow::find_path(const auto& moves, const RouteFields& fields,
                                                    std::int64_t limit,
                                                    std::span<const State> sources) {
  const auto visit = [this](Node node, Node from) {
    if (came_from_[node] != none) return;
    came_from_[node] = from;
    visited_.push_back(node);
  };
  forget_search();
  for (const State source : sources) {
    for (const Node node : {entry_of(source), exit_of(source)}) visit(node, node);
  }
  const auto is_open = open_in(fields.from_start);
  // NOLINTNEXTLINE(modernize-loop-convert): the list is also the queue, and grows.
  for (std::size_t next = 0; next < visited_.size(); ++next) {
    const Node node = visited_[next];
    const State state = state_of(node);
    const bool is_taken = first_arc_[state] != none;
    if (is_entry(node)) {
      if (is_sink_[state]) return node;
      if (!is_taken || !can_close(state)) visit(exit_of(state), node);
      for (std::int32_t arc = first_arc_[state]; arc != none; arc = arcs_[arc].next)
        visit(exit_of(arcs_[arc].from), node);
      continue;
    }
    if (is_taken) visit(entry_of(state), node);
    const auto enter = [&](State other, std::int32_t /*cost*/ = 0) {
      if (came_from_[entry_of(other)] == none && fields.through(other) < limit)
        visit(entry_of(other), node);
    };
    for_each_move_from(moves, state, is_open, enter);
    if (draft_->allows_pinches()) continue;
    for (const int down : {-draft_->layout().stride(), draft_->layout().stride()}) {
      for (const int across : {-1, 1}) {
        if (is_open(state + down) || is_open(state + across)) enter(state + down + across);
      }
    }
  }
  return std::nullopt;
}

void RouteFlow::remove_arc(State from, State to) {
  std::int32_t* link = &first_arc_[to];
  while (arcs_[*link].from != from) link = &arcs_[*link].next;
  *link = arcs_[*link].next;
}

// False if no wall could stand in its way, nor so in that of any number of routes like it.
bool RouteFlow::add_path(Node end) {
  bool can_be_cut = false;
  for (Node node = end; came_from_[node] != node; node = came_from_[node]) {
    const State from = state_of(came_from_[node]);
    const State to = state_of(node);
    if (from == to) {
      can_be_cut |= can_close(to);
    } else if (is_entry(node)) {
      arcs_.push_back({from, to, first_arc_[to]});
      first_arc_[to] = static_cast<std::int32_t>(arcs_.size()) - 1;
    } else {
      remove_arc(to, from);
      can_be_cut = true;
    }
  }
  return can_be_cut;
}

std::optional<Flips> RouteFlow::cut(const RouteFields& fields, std::int64_t limit,
                                    std::span<const State> sources, std::span<const State> sinks,
                                    int most, Budget budget) {
  const std::size_t states = fields.router.states();
  is_sink_.resize(states);
  first_arc_.resize(states, none);
  came_from_.resize(2 * states, none);
  for (const State sink : sinks) is_sink_[sink] = true;

  std::optional<Flips> cells;
  for (int routes = 0; routes <= most && !budget.is_spent(); ++routes) {
    const std::optional<Node> end = fields.router.with_moves(
        [&](const auto& moves) { return find_path(moves, fields, limit, sources); });
    draft_->work().spend(work_per_node * std::ssize(visited_) + Work::per_call);
    if (end && add_path(*end)) continue;
    if (end) break;
    cells.emplace();
    for (const Node node : visited_) {
      if (is_entry(node) && came_from_[exit_of(state_of(node))] == none)
        cells->push_back(fields.router.cell_of(state_of(node)));
    }
    break;
  }

  for (const State sink : sinks) is_sink_[sink] = false;
  for (const Arc& arc : arcs_) first_arc_[arc.to] = none;
  arcs_.clear();
  return cells;
}

}  // namespace gridtune
