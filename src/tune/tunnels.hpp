// Routes that may pass through walls, found for one wall, then two, and so on.
#pragma once

#include <deque>
#include <span>
#include <vector>

#include "tune/draft.hpp"
#include "tune/random.hpp"

namespace gridtune {

/// A route from a start, over the draft's floor as far as `state`, then through walls to a goal.
/// The state is a wall, or floor from which a diagonal cuts past one.
struct Entrance {
  State state = 0;
  std::int32_t remaining = 0;  ///< From there to the goal.
  std::int32_t length = 0;     ///< In all.
};

class Tunnels {
 public:
  explicit Tunnels(Draft& draft) : draft_(&draft) {}

  enum class Purpose : std::uint8_t {
    /// Misses no route that a solution could use, but cannot say which walls a route crosses.
    /// Requires `count_walls_once`.
    prove,
    /// Drops each route that is already too short, so that longer ones take its place and the
    /// lengths settle on the target from above.
    find,
  };

  /// Whether a route through k walls is what it takes to use k opened cells. It is not if a route
  /// may come through one gap twice, or needs a wall gone that it only passes.
  [[nodiscard]] bool count_walls_once() const {
    return draft_->router().layers() == 1 && !minds_corners(draft_->level().movement().diagonals);
  }

  /// Looks for routes to `goals` with a length in `range`. The draft must be measured, and stay as
  /// it is for as long as this search goes on.
  void begin(std::span<const State> goals, LengthRange range, Purpose purpose);

  /// Allows one more wall. Returns false if that opens no better route anywhere, now or later.
  bool deepen();

  /// How many walls are allowed.
  [[nodiscard]] int depth() const { return depth_; }
  /// The routes that the last wall made possible or shorter. They may be outside the range.
  [[nodiscard]] const std::vector<Entrance>& entrances() const { return entrances_; }

  /// The walls that an entrance of `depth` crosses, from the start's side. Once `is_full`, going
  /// deeper forgets the walls nearest the goal.
  [[nodiscard]] Flips walls_of(const Entrance& entrance, int depth, Random& random) const;
  [[nodiscard]] bool is_full() const { return remembered_ > capacity(); }

 private:
  // What the steps cost, in the cells that a search would visit in the same time.
  static constexpr int scanned_per_visit = 4;
  static constexpr int work_per_label = 2;

  /// The states that came nearer to a goal at one depth, nearest first.
  using Layer = std::vector<Seed>;

  [[nodiscard]] std::size_t capacity() const;
  void spread_over_floor();
  void enter_walls(const auto& moves, const Layer& layer);
  void enter_wall(const auto& moves, State wall, std::int32_t remaining);
  [[nodiscard]] Seed step_on(const auto& moves, Seed from, int last_step, const Layer& layer,
                             Random& random) const;
  void enter_floor(State floor, std::int32_t remaining);
  void cut_corners(const Layer& layer);
  /// The walls that a diagonal move needs gone. None if it needs none, or if they cannot go.
  [[nodiscard]] Flips walls_beside(State from, int heading) const;
  /// Adds to `walls` those that `from` cuts past on its way to an earlier layer, and lowers
  /// `depth`.
  [[nodiscard]] Seed cut_on(Seed from, int& depth, Flips& walls) const;
  /// Null if it is not made yet, or is forgotten.
  [[nodiscard]] const Layer* layer_at(int depth) const;
  void retire_oldest();

  Draft* draft_;
  LengthRange range_;
  Purpose purpose_ = Purpose::prove;
  int depth_ = 0;

  std::vector<Point> starts_;
  Field without_walls_;  ///< The least that any route takes from those to each state.
  Field floor_best_;     ///< The least distance to a goal so far, from floor...
  Field wall_best_;      ///< ...and from walls that can be opened.
  Layer seeds_;          ///< The walls of the newest depth, which have yet to spread.
  /// A diagonal may need three walls gone. These wait for the next depth, and for the two after it.
  std::array<Layer, 3> cuts_;
  std::deque<Layer> layers_;
  std::vector<Layer> spare_layers_;
  std::size_t remembered_ = 0;
  std::vector<Entrance> entrances_;
};

}  // namespace gridtune
