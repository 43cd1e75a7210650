// A level with some cells flipped: the state that every method of the search works on.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "gridtune/tune.hpp"

#include "rules/reach_rules.hpp"
#include "search/longest.hpp"
#include "tune/edit_groups.hpp"
#include "tune/target.hpp"
#include "tune/work.hpp"

namespace gridtune {

/// Cells that are turned from wall to floor or from floor to wall.
using Flips = std::vector<Cell>;

struct Measurement {
  std::int32_t length = unreached;  ///< 0 if it is no target.
  int lost = 0;      ///< Cells of the play area, and opened cells, that no start reaches.
  int breaches = 0;  ///< As for `Breaches::others`; or the edits cannot be painted.
  int regions = 1;   ///< As for `Breaches::regions`.
  std::optional<LongestRoute> longest{};  ///< Only if it is a target, and there is one region.

  [[nodiscard]] bool keeps_rules() const { return lost == 0 && breaches == 0 && regions == 1; }
  [[nodiscard]] int longest_length() const { return longest ? longest->length : 0; }
};

class Draft {
 public:
  /// Only cells in `editable` can be flipped.
  Draft(const Level& level, const EditableCells& editable, const Target& target, Work& work);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  [[nodiscard]] const Level& level() const { return *level_; }
  [[nodiscard]] const Router& router() const { return router_; }
  [[nodiscard]] Router& router() { return router_; }
  [[nodiscard]] const Layout& layout() const { return router_.layout(); }
  [[nodiscard]] const Target& targets() const { return targets_; }
  /// Whether the length is all that is asked for.
  [[nodiscard]] bool has_length_alone() const { return !targets_.longest && !rules_.connect; }
  [[nodiscard]] bool removes() const { return removes_; }
  [[nodiscard]] bool adds() const { return adds_; }
  [[nodiscard]] bool has_groups() const { return groups_ != nullptr; }
  [[nodiscard]] Work& work() const { return *work_; }

  /// On a plain level, only the floor that is not sealed.
  [[nodiscard]] const Mask& floor() const { return floor_; }
  /// The floor with every removable wall gone.
  [[nodiscard]] const Mask& widest_floor() const { return widest_; }
  [[nodiscard]] const Mask& sealed() const { return sealed_; }
  [[nodiscard]] bool is_floor(Cell cell) const { return (flags_[cell] & floor_flag) != 0; }
  [[nodiscard]] bool can_flip(Cell cell) const { return (flags_[cell] | floor_flag) == free_floor; }
  [[nodiscard]] bool can_open(Cell cell) const { return flags_[cell] == editable_flag; }
  [[nodiscard]] bool can_close(Cell cell) const { return flags_[cell] == free_floor; }
  [[nodiscard]] bool is_flipped(Cell cell) const { return (flags_[cell] & flipped_flag) != 0; }
  /// Whether it can be flipped, or is and so can be put back.
  [[nodiscard]] bool can_toggle(Cell cell) const { return can_flip(cell) || is_flipped(cell); }
  [[nodiscard]] bool allows_pinches() const { return rules_.allow_pinches; }
  /// Whether a move could join the cell to some floor.
  [[nodiscard]] bool touches_floor(Cell cell) const;

  /// In the order that they were made.
  [[nodiscard]] const Flips& flips() const { return flips_; }
  [[nodiscard]] int cost() const { return static_cast<int>(flips_.size()); }
  void flip(Cell cell);
  /// Takes back that one flip.
  void unflip(Cell cell);
  /// Takes back all but the first `cost` flips.
  void rewind(int cost);
  /// Replaces all flips.
  void load(std::span<const Cell> flips);
  /// A pinned cell cannot be flipped.
  void pin(Cell cell, bool pinned = true);

  /// The other three cells of a pinch that holds a flipped cell. Flipping any one mends it.
  /// Looks only at the flips after the first `since`.
  [[nodiscard]] std::optional<std::array<Cell, 3>> find_pinch(int since = 0) const;
  /// Whether flipping the cell would make one that needs mending.
  [[nodiscard]] bool would_pinch(Cell cell) const;

  /// If the flipped `cell` is in no group that is flipped whole, each way to finish one, shortest
  /// first.
  [[nodiscard]] std::optional<std::vector<Flips>> ways_to_finish(Cell cell) const;
  /// The same for any such cell among the flips after the first `since`.
  [[nodiscard]] std::optional<std::vector<Flips>> find_unfinished(int since = 0) const;

  /// Measures all that the targets and the rules ask about, and aims at the route between the
  /// markers. What follows holds until the next flip.
  Measurement measure();
  /// The same without a look at the rules, which on most levels takes as long again.
  std::int32_t measure_length();
  /// What the rules say, given the distances from the starts and how many states they reach.
  Measurement judge(const Field& from_start, int reached);
  /// Aims at the longest route instead, so that the methods take its ends for the markers.
  void aim_at(const LongestRoute& route);

  /// Of the route that is aimed at.
  [[nodiscard]] LengthRange target() const { return aim_->target; }
  [[nodiscard]] std::span<const Point> starts() const { return aim_->starts; }
  [[nodiscard]] std::span<const Point> finish_cells() const { return aim_->finishes; }
  /// The states in which it may end.
  [[nodiscard]] std::span<const State> finishes() const { return aim_->goals; }
  [[nodiscard]] const Field& from_start() const { return from_start_; }
  /// A connected area of the cells that `Measurement::lost` counts. Requires that there are some.
  [[nodiscard]] std::vector<Cell> lost_area() const;
  /// A nearest finish.
  [[nodiscard]] State route_end() const { return nearest_state(from_start_, finishes()); }

  /// Whether the flips keep every rule and meet the target.
  [[nodiscard]] bool is_solution(const Measurement& measured) const {
    return measured.keeps_rules() && miss(measured) == 0;
  }
  /// Whether no further flips of the allowed kinds could meet the target.
  [[nodiscard]] bool is_hopeless(const Measurement& measured) const {
    return (measured.length < markers_.target.least && !adds_) ||
           (measured.length > markers_.target.most && !removes_);
  }
  /// How far `length` is from the target.
  [[nodiscard]] std::int32_t gap(std::int32_t length) const {
    return gridtune::gap(target(), length);
  }
  /// How far the lengths are from all the targets.
  [[nodiscard]] std::int64_t miss(const Measurement& measured) const {
    return std::int64_t{gridtune::gap(markers_.target, measured.length)} +
           gridtune::gap(targets_.longest, measured.longest_length());
  }

  /// Fills `field` with the distances to the finishes.
  void fill_to_finish(Field& field);
  /// Fills `field` with the distances from the starts, or to the finishes, if every removable wall
  /// were gone.
  void fill_without_walls(Field& field, Direction direction);

 private:
  static constexpr std::uint8_t floor_flag = 1;
  static constexpr std::uint8_t editable_flag = 2;
  static constexpr std::uint8_t flipped_flag = 4;
  static constexpr std::uint8_t pinned_flag = 8;
  static constexpr std::uint8_t free_floor = floor_flag | editable_flag;

  /// What it costs to ask whether edits can be painted, in the cells that a search would visit.
  static constexpr int painting_work = 100'000;
  /// How many cells can be sorted into regions in the time that a search visits one.
  static constexpr int cells_per_region_visit = 2;

  /// A route that is to have some length.
  struct Aim {
    std::vector<Point> starts;
    std::vector<Point> finishes;
    std::vector<State> goals;  ///< Those of the finishes.
    LengthRange target;
  };

  void toggle(Cell cell);
  std::optional<LongestRoute> measure_longest();
  bool can_be_painted();
  int fill(Field& field, const Mask& floor, Direction direction);

  const Level* level_;
  const EditGroups* groups_;
  Router router_;
  EditRules rules_;
  Target targets_;
  Work* work_;
  Aim markers_;  ///< With the finishes in the play area. The others are sealed off for good.
  Aim ends_;     ///< Of the longest route.
  const Aim* aim_ = &markers_;
  /// The floor with the flips made. On a plain level that is only the play area, so that the count
  /// of cells reached says all that the rules ask.
  Mask floor_;
  Mask sealed_;
  Mask widest_;
  int floor_count_;
  bool removes_;
  bool adds_;
  std::vector<std::uint8_t> flags_;
  Flips flips_;
  Field from_start_;
  int reached_ = 0;
  std::optional<ReachRules> reach_rules_;  ///< For a level that is not plain...
  Mask lost_;                              ///< ...and what they last found.
  std::optional<LongestSearch> longest_;
  int longest_sealed_ = 0;  ///< Of the floor that `floor_` leaves out.
};

}  // namespace gridtune
