// Where the player can get to, at whatever cost.
#pragma once

#include "search/regions.hpp"
#include "search/router.hpp"

namespace gridtune {

/// Keeps a few marks on each state. It only asks its router about moves, and never searches with
/// it.
class Explorer {
 public:
  explicit Explorer(const Router& router) : router_(&router) {}

  [[nodiscard]] const Router& router() const { return *router_; }

  /// Forgets all marks, and takes these walls.
  void reset(const Mask& floor);
  /// Marks what can be reached from `states` too.
  void explore(std::span<const State> states);
  /// The same as `reset` and `explore`, from a field that has already been filled.
  void adopt(const Field& field);
  /// Takes back the marks of the last `explore`, in the time that it took.
  void forget();

  [[nodiscard]] bool has_reached(State state) const { return (marks_[state] & reached) != 0; }
  /// The cells that are reached in any state.
  [[nodiscard]] Mask reached_cells() const { return cells_marked(reached); }

  /// Marks the reached states from which one of `goals` can be reached.
  void find_ways_to(std::span<const State> goals);
  [[nodiscard]] bool has_way(State state) const { return (marks_[state] & has_way_on) != 0; }
  /// The cells that are reached in some state that has no such way.
  [[nodiscard]] Mask trapped_cells() const { return cells_marked(reached, has_way_on); }

  /// The areas of `floor` that moves join in either direction, with every door open.
  [[nodiscard]] std::vector<Region> regions(const Mask& floor);
  /// Visits each of those with its first cell, and a state for each of its cells.
  void for_each_region(const Mask& floor,
                       const std::function<void(Point, std::span<const State>)>& visit);

  /// How many states it has visited in all.
  [[nodiscard]] std::int64_t visits() const { return visits_; }

 private:
  static constexpr std::uint8_t reached = 2;
  static constexpr std::uint8_t has_way_on = 4;

  /// Gives `mark` to each state that has the mark `within` and is joined to `seeds` by such states.
  template <bool Forward, bool Backward>
  void flood(std::span<const State> seeds, std::uint8_t within, std::uint8_t mark,
             std::vector<State>& marked);
  [[nodiscard]] Mask cells_marked(std::uint8_t with, std::uint8_t without = 0) const;

  const Router* router_;
  VisitGrid marks_;
  std::vector<State> explored_;
  std::vector<State> with_ways_;
  std::int64_t visits_ = 0;
};

[[nodiscard]] std::vector<Region> regions_of(const Level& level);

/// The cells of `floor` that the player can get to from the level's starts.
[[nodiscard]] Mask reach_from_starts(const Level& level, const Mask& floor);

}  // namespace gridtune
