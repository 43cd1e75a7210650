// Walks a shortest route backwards, from its end to a source of a field.
#pragma once

#include "search/router.hpp"

namespace gridtune {

class Backtrack {
 public:
  /// `field` was filled by `router`, and `end` is reached.
  Backtrack(const Router& router, const Field& field, State end)
      : router_(&router), field_(&field), state_(end) {}

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool is_at_source() const { return (*field_)[state_] == 0; }

  /// Which to take of several equal ways.
  enum class Lean : std::uint8_t { straight, left, right };

  /// Goes back one move. Calls `on_beside` with each cell that a diagonal needs open besides its
  /// two ends; where either of two would do, with one of them.
  void step(Lean lean, const auto& on_beside) {
    router_->with_moves([&](const auto& moves) {
      if (step_along(moves, lean, on_beside)) return;
      const State from = state_;
      moves.jumps_into(from, [&](State before, std::int32_t cost) {
        if (leads_to(before, from, cost)) state_ = before;
      });
    });
  }
  void step(Lean lean) {
    step(lean, [](Cell /*beside*/) {});
  }

 private:
  [[nodiscard]] bool is_open(State state) const { return (*field_)[state] != Field::wall; }
  [[nodiscard]] bool leads_to(State before, State after, std::int32_t cost) const {
    return (*field_)[before] == (*field_)[after] - cost && is_open(before);
  }

  bool step_along(const auto& moves, Lean lean, const auto& on_beside) {
    constexpr int quarter = headings / 4;
    const Ways ways = moves.ways_in(state_, open_in(*field_));
    const Cell cell = moves.cell_of(state_);
    const int first = heading_ + (lean == Lean::left    ? -quarter
                                  : lean == Lean::right ? quarter
                                                        : 0);
    for (int turn = 0; turn < headings; turn += moves.least_turn) {
      const int heading = (first + (lean == Lean::right ? -turn : turn)) & (headings - 1);
      if ((ways >> heading & 1) == 0 ||
          !leads_to(state_ + moves.offset(heading), state_, moves.cost(cell, heading)))
        continue;
      if (heading % 2 == 1) visit_beside(heading, on_beside);
      state_ += moves.offset(heading);
      heading_ = heading;
      return true;
    }
    return false;
  }

  void visit_beside(int diagonal, const auto& on_beside) const {
    const MoveTable& moves = *router_->table();
    if (!minds_corners(moves.movement().diagonals)) return;
    for (const int heading : {diagonal - 1, (diagonal + 1) % headings}) {
      if (!is_open(state_ + moves.offset(heading))) continue;
      on_beside(moves.cell_of(state_) + moves.offset(heading));
      if (moves.movement().diagonals == Diagonals::one_wall) return;
    }
  }

  const Router* router_;
  const Field* field_;
  State state_;
  int heading_ = 0;
};

/// The cells that one shortest route to `end` needs open, each once. Under a Movement they are
/// sorted.
[[nodiscard]] inline std::vector<Cell> cells_needed(const Router& router, const Field& field,
                                                    State end, Backtrack::Lean lean) {
  std::vector<Cell> cells;
  for (Backtrack walk(router, field, end); !walk.is_at_source();) {
    cells.push_back(router.cell_of(walk.state()));
    walk.step(lean, [&](Cell beside) { cells.push_back(beside); });
  }
  // Four-way moves never come back to a cell, and their routes stay in the order of walking.
  if (router.table() != nullptr) {
    std::ranges::sort(cells);
    cells.erase(std::ranges::unique(cells).begin(), cells.end());
  }
  return cells;
}

}  // namespace gridtune
