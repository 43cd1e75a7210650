#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "tune/closest.hpp"
#include "tune/detours.hpp"
#include "tune/hooks.hpp"
#include "tune/joiner.hpp"
#include "tune/tunnels.hpp"

namespace gridtune {

/// Completes a set of flips into a solution, keeping a few promising drafts at each step.
class Beam {
 public:
  Beam(Draft& draft, Tunnels& tunnels, Closest& closest, Random& random);

  struct Limits {
    int cost = 0;  ///< The most flips that a solution may have.
    std::size_t width = 1;
    bool hasty = false;  ///< Prefers long barriers to thrifty ones, to have an answer soon.
    Budget budget;
  };

  /// The cheapest solution that it finds among those that include `start`.
  [[nodiscard]] std::optional<Flips> complete(const Flips& start, const Limits& limits);

 private:
  struct Node {
    Flips flips;
    Measurement measured;
    std::int64_t estimate = 0;  ///< Of the cost of a whole solution, in fixed point.
  };
  enum class Outcome : std::uint8_t { kept, failed, dropped };

  void expand(const Node& node);
  void add_lengthening_moves(std::int32_t length, const MoveRequest& request,
                             std::vector<Move>& moves);
  void try_tunnel(const Node& node, Flips walls);
  Outcome try_move(const Node& node, const Move& move);
  Outcome offer(const Measurement& measured);
  [[nodiscard]] std::int64_t estimate(const Measurement& measured) const;
  [[nodiscard]] std::vector<Node> select();

  Draft* draft_;
  Tunnels* tunnels_;
  Closest* closest_;
  Random* random_;
  RouteSample routes_;
  Field to_finish_;
  Hooks hooks_;
  Detours detours_;
  Joiner joiner_;
  // Of the draft from which progress is reckoned.
  int first_cost_ = 0;
  std::int64_t first_miss_;

  Limits limits_;
  std::optional<Flips> best_;
  std::vector<Node> children_;
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace gridtune
