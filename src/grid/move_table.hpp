// The moves that a Movement allows, in the form that a search asks for them.
//
// A search runs on states. A state is a cell in one of several layers, each a copy of the padded
// grid, and its layer says which keys are held and how many waypoints have been passed. A step
// stays within its layer. Taking a key or passing a waypoint is a jump to another layer, which is
// free and which nobody can decline; a link is the other kind of jump.
//
// Nothing here knows of walls, so one table serves a level through all its edits.
#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "gridtune/movement.hpp"

#include "grid/layout.hpp"

namespace gridtune {

/// A Cell, plus `Layout::size` for each layer before its own.
using State = std::int32_t;

/// Headings count eighths of a turn, clockwise from up, so the odd ones are diagonal.
inline constexpr int headings = 8;
inline constexpr std::array<Point, headings> eight_steps{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
inline constexpr int right_heading = 2;
inline constexpr int down_heading = 4;
constexpr int opposite(int heading) { return (heading + headings / 2) % headings; }

/// A set of headings, a bit each.
using Ways = unsigned;
inline constexpr Ways straight_ways = 0b0101'0101;

/// Along the moves, for distances from somewhere; or against them, for distances to it.
enum class Direction : std::uint8_t { forward, backward };
constexpr Direction reversed(Direction direction) {
  return direction == Direction::forward ? Direction::backward : Direction::forward;
}

/// The moves of a level with no Movement. Searches are templates over this and MoveTable, which
/// says what each function means.
class FourWayMoves {
 public:
  static constexpr int least_turn = 2;

  explicit FourWayMoves(const Layout& layout) : stride_(layout.stride()) {}

  [[nodiscard]] int offset(int heading) const {
    return eight_steps[heading].y * stride_ + eight_steps[heading].x;
  }
  static Cell cell_of(State state) { return state; }
  static std::int32_t cheapest_move() { return 1; }
  static bool sides_allow(Cell /*from*/, int /*heading*/) { return true; }
  static State after_pickup(State state) { return state; }
  static std::int32_t cost(Cell /*entered*/, int /*heading*/) { return 1; }
  static Ways ways_out(State /*state*/, const auto& /*is_open*/) { return straight_ways; }
  static Ways ways_in(State /*state*/, const auto& /*is_open*/) { return straight_ways; }
  static void jumps_from(State /*state*/, const auto& /*visit*/) {}
  static void jumps_into(State /*state*/, const auto& /*visit*/) {}

 private:
  int stride_;
};

class MoveTable {
 public:
  /// Between two headings that a step may have.
  static constexpr int least_turn = 1;

  /// Every cell of `movement` is on the map. Throws Error if it is past a limit.
  MoveTable(Movement movement, const Layout& layout);

  [[nodiscard]] const Movement& movement() const { return movement_; }
  /// The cells that a side, link, key, door or waypoint names.
  [[nodiscard]] const Mask& named_cells() const { return named_; }
  [[nodiscard]] bool has_terrain() const { return !terrain_.empty(); }
  /// Without these, every straight step onto open floor is allowed.
  [[nodiscard]] bool has_gates() const { return !gates_.empty(); }
  [[nodiscard]] bool has_jumps() const { return !jumps_.empty(); }
  [[nodiscard]] std::int32_t cheapest_move() const { return cheapest_; }
  [[nodiscard]] std::int32_t dearest_move() const { return dearest_; }
  /// Every move costs a multiple of this.
  [[nodiscard]] std::int32_t cost_unit() const { return unit_; }

  /// A layer's number is the keys held, a bit each, plus this for each waypoint passed.
  [[nodiscard]] int key_sets() const { return 1 << movement_.keys.size(); }
  [[nodiscard]] int layers() const {
    return key_sets() * (static_cast<int>(movement_.waypoints.size()) + 1);
  }
  [[nodiscard]] Cell cell_of(State state) const {
    return state < layer_size_ ? state : state % layer_size_;
  }
  /// Visits each door in each layer that lacks its key.
  void for_each_shut_door(const auto& visit) const {
    for (int layer = 0; layer < layers() && !doors_.empty(); ++layer) {
      for (const auto& [cell, keys] : doors_) {
        if ((keys & ~layer) != 0) visit(layer * layer_size_ + cell);
      }
    }
  }
  [[nodiscard]] bool is_shut(State state) const;

  [[nodiscard]] FourWayMoves grid() const { return grid_; }
  [[nodiscard]] int offset(int heading) const { return grid_.offset(heading); }
  [[nodiscard]] std::int32_t step_cost(int heading) const { return step_costs_[heading % 2]; }
  /// Requires `has_terrain`.
  [[nodiscard]] std::int32_t factor(Cell cell) const { return factors_[terrain_[cell]]; }
  [[nodiscard]] std::int32_t cost(Cell entered, int heading) const {
    return step_cost(heading) * (has_terrain() ? factor(entered) : 1);
  }

  /// Whether no closed side or fence is in the way of a step.
  [[nodiscard]] bool sides_allow(Cell from, int heading) const {
    return gates_.empty() || (gates_[from].out >> heading & 1) != 0;
  }
  /// With one more key or waypoint of this cell, which is then the only move; or the same state if
  /// there is none to take.
  [[nodiscard]] State after_pickup(State state) const {
    return has_jumps(state) ? next_pickup(state) : state;
  }
  /// The headings in which the player may step from `state`, if the state there is open. `is_open`
  /// is asked only about what lies beside the diagonals.
  [[nodiscard]] Ways ways_out(State state, const auto& is_open) const {
    const Ways ways = past_corners(state, is_open);
    if (gates_.empty()) return ways;
    const Gate gate = gates_[cell_of(state)];
    return gate.has_jumps && next_pickup(state) != state ? 0 : ways & gate.out;
  }
  /// The headings from which the player may step onto it. Going backwards a pickup may be declined,
  /// which changes no distance: holding more never hurts.
  [[nodiscard]] Ways ways_in(State state, const auto& is_open) const {
    const Ways ways = past_corners(state, is_open);
    return gates_.empty() ? ways : ways & gates_[cell_of(state)].in;
  }

  /// Each calls `visit(other state, cost)`, whether or not that state is open.
  void jumps_from(State state, const auto& visit) const {
    if (!has_jumps(state)) return;
    if (const State after = next_pickup(state); after != state) return visit(after, 0);
    const Cell cell = cell_of(state);
    for (const Cell end : jumps_.at(cell).links_to) visit(state - cell + end, cost(end, 0));
  }
  void jumps_into(State state, const auto& visit) const {
    if (!has_jumps(state)) return;
    for (const State before : before_pickups(state)) visit(before, 0);
    const Cell cell = cell_of(state);
    for (const Cell end : jumps_.at(cell).links_from) visit(state - cell + end, cost(cell, 0));
  }

 private:
  struct Gate {
    std::uint8_t out = 0xFF;
    std::uint8_t in = 0xFF;
    bool has_jumps = false;
  };
  struct Jumps {
    int keys = 0;
    std::vector<int> waypoints;  ///< Ascending.
    std::vector<Cell> links_to;
    std::vector<Cell> links_from;
  };

  void add_costs(const Layout& layout);
  void add_borders(const Layout& layout);
  void add_jumps(const Layout& layout);

  [[nodiscard]] Ways past_corners(State state, const auto& is_open) const {
    if (!minds_corners_) return ways_by_open_sides_.front();
    unsigned open = 0;
    for (int side = 0; side < 4; ++side)
      open |= static_cast<unsigned>(is_open(state + offset(2 * side))) << side;
    return ways_by_open_sides_[open];
  }
  [[nodiscard]] bool has_jumps(State state) const {
    return !gates_.empty() && gates_[cell_of(state)].has_jumps;
  }
  /// `after_pickup` for a cell that has jumps.
  [[nodiscard]] State next_pickup(State state) const;
  [[nodiscard]] std::vector<State> before_pickups(State state) const;

  Movement movement_;
  Mask named_;
  Cell layer_size_;
  FourWayMoves grid_;
  std::array<std::int32_t, 2> step_costs_;
  std::int32_t cheapest_ = 0;
  std::int32_t dearest_ = 0;
  std::int32_t unit_ = 0;
  bool minds_corners_;
  std::array<std::uint8_t, 16> ways_by_open_sides_{};

  // Each of these two has an entry for every cell, or none at all.
  std::vector<Gate> gates_;
  std::vector<std::uint8_t> terrain_;  ///< Indices into `factors_`.
  std::vector<std::int32_t> factors_{1};
  std::unordered_map<Cell, Jumps> jumps_;
  std::unordered_map<Cell, int> doors_;  ///< The keys that each needs.
};

/// Calls `visit(next state, cost)` for each move from `state`. Whether the next state is open is
/// for `visit` to see.
void for_each_move_from(const auto& moves, State state, const auto& is_open, const auto& visit) {
  const Ways ways = moves.ways_out(state, is_open);
  const Cell cell = moves.cell_of(state);
#pragma GCC unroll 8
  for (int heading = 0; heading < headings; heading += moves.least_turn) {
    const int offset = moves.offset(heading);
    if ((ways >> heading & 1) != 0) visit(state + offset, moves.cost(cell + offset, heading));
  }
  moves.jumps_from(state, visit);
}

/// The same with each state from which a move leads to `state`.
void for_each_move_into(const auto& moves, State state, const auto& is_open, const auto& visit) {
  const Ways ways = moves.ways_in(state, is_open);
  const Cell cell = moves.cell_of(state);
#pragma GCC unroll 8
  for (int heading = 0; heading < headings; heading += moves.least_turn) {
    if ((ways >> heading & 1) != 0) visit(state + moves.offset(heading), moves.cost(cell, heading));
  }
  moves.jumps_into(state, visit);
}

/// The first of those going forward, and the second going backward.
template <Direction Way>
void for_each_move(const auto& moves, State state, const auto& is_open, const auto& visit) {
  if constexpr (Way == Direction::forward) {
    for_each_move_from(moves, state, is_open, visit);
  } else {
    for_each_move_into(moves, state, is_open, visit);
  }
}

/// Whether a diagonal move depends on the cells beside it.
constexpr bool minds_corners(Diagonals diagonals) {
  return diagonals == Diagonals::no_walls || diagonals == Diagonals::one_wall;
}

}  // namespace gridtune
