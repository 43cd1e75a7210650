// Exhaustive search, and the lower bounds that prune it.
#pragma once

#include <optional>

#include "tune/draft.hpp"
#include "tune/join_bound.hpp"
#include "tune/route_packing.hpp"
#include "tune/tunnels.hpp"

namespace gridtune {

/// Proves, for ever larger counts, that no solution has fewer edits.
class Prover {
 public:
  Prover(Draft& draft, Tunnels& tunnels)
      : draft_(&draft),
        tunnels_(&tunnels),
        pieces_(draft),
        join_bound_(draft, pieces_),
        packing_(draft) {}
  Prover(const Prover&) = delete;
  Prover& operator=(const Prover&) = delete;

  /// No solution has fewer edits than this.
  [[nodiscard]] int lower_bound() const { return bound_; }
  /// No solution exists at all.
  [[nodiscard]] bool impossible() const { return impossible_; }

  /// Takes a bound that was proved elsewhere.
  void learn_bound(int edits) { bound_ = std::max(bound_, edits); }

  /// Raises the bound by reasoning about the unedited level, as far as `enough` or the budget.
  void estimate(int enough, Budget budget);

  /// Raises the bound by trying everything, as far as `enough` or the budget. Returns a solution
  /// if it meets one, which then has the fewest edits.
  std::optional<Flips> exhaust(int enough, Budget budget);

 private:
  /// What must happen next: any solution within the allowance flips one of `choices`.
  struct Branching {
    std::vector<Cell> choices{};
    int needed = 1;        ///< At least this many more flips.
    bool complete = true;  ///< A larger allowance would add no choice.
  };

  bool search(int allowance);
  static Branching branch_to_finish(std::span<const Flips> ways);
  Branching branch_to_shorten(int allowance, bool stop_at_first);
  Branching branch_to_lengthen(int allowance);
  Branching branch_to_useful_walls();
  Branching branch_to_join(int allowance);
  [[nodiscard]] Branching branch_to_change_longest(const Measurement& measured) const;
  [[nodiscard]] Branching every_cell(const auto& is_choice) const;
  /// Requires `floor_is_joined_by_sides`.
  [[nodiscard]] Branching branch_to_reconnect() const;
  [[nodiscard]] Branching branch_to_anything(const Measurement& measured) const;
  [[nodiscard]] bool floor_is_joined_by_sides() const {
    return draft_->router().table() == nullptr;
  }

  Draft* draft_;
  Tunnels* tunnels_;
  Pieces pieces_;
  JoinBound join_bound_;
  RoutePacking packing_;
  Field to_finish_without_walls_;
  Budget budget_;
  int bound_ = 1;
  bool impossible_ = false;
  bool cut_short_ = false;  ///< The allowance kept the last search from trying everything.
};

}  // namespace gridtune
