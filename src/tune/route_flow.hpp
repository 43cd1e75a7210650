#pragma once

#include <vector>

#include "tune/draft.hpp"
#include "tune/route_fields.hpp"

namespace gridtune {

/// Finds the fewest cells that cut all routes which are too short.
class RouteFlow {
 public:
  /// Whether a cell that the draft has opened may be among them.
  enum class Opened : std::uint8_t { stays, may_close };

  RouteFlow(const Draft& draft, Opened opened) : draft_(&draft), opened_(opened) {}

  /// Cells that part `sources` from `sinks` on every route of less than `limit`, and are none of
  /// them. Nothing if that takes more than `most`.
  [[nodiscard]] std::optional<Flips> cut(const RouteFields& fields, std::int64_t limit,
                                         std::span<const State> sources,
                                         std::span<const State> sinks, int most, Budget budget);

 private:
  /// A state is entered at one node and left at the next, and a wall would stand between the two.
  using Node = std::int32_t;
  static constexpr std::int32_t none = -1;

  /// One route's move into a state.
  struct Arc {
    State from = 0;
    State to = 0;
    std::int32_t next = none;  ///< Another into the same state.
  };

  [[nodiscard]] bool can_close(State state) const;
  std::optional<Node> find_path(const auto& moves, const RouteFields& fields, std::int64_t limit,
                                std::span<const State> sources);
  bool add_path(Node end);
  void remove_arc(State from, State to);
  void forget_search();

  const Draft* draft_;
  Opened opened_;
  std::vector<bool> is_sink_;
  std::vector<std::int32_t> first_arc_;  ///< For each state.
  std::vector<Arc> arcs_;
  std::vector<Node> came_from_;  ///< For each node.
  std::vector<Node> visited_;
};

}  // namespace gridtune
