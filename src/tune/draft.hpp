// A level with some cells flipped: the state that every method of the search works on.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "gridtune/tune.hpp"

#include "rules/reach_rules.hpp"
#include "tune/edit_groups.hpp"
#include "tune/work.hpp"

namespace gridtune {

/// Cells that are turned from wall to floor or from floor to wall.
using Flips = std::vector<Cell>;

struct Measurement {
  std::int32_t length = unreached;
  int lost = 0;      ///< Cells of the play area, and opened cells, that no start reaches.
  int breaches = 0;  ///< As for `Breaches::others`; or the edits cannot be painted.

  [[nodiscard]] bool keeps_rules() const { return lost == 0 && breaches == 0; }
};

class Draft {
 public:
  /// Only cells in `editable` can be flipped.
  Draft(const Level& level, const EditableCells& editable, LengthRange target, Work& work);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  [[nodiscard]] const Level& level() const { return *level_; }
  [[nodiscard]] const Router& router() const { return router_; }
  [[nodiscard]] Router& router() { return router_; }
  [[nodiscard]] const Layout& layout() const { return router_.layout(); }
  [[nodiscard]] LengthRange target() const { return target_; }
  /// The states in which a route may end.
  [[nodiscard]] std::span<const State> finishes() const { return finishes_; }
  [[nodiscard]] bool removes() const { return removes_; }
  [[nodiscard]] bool adds() const { return adds_; }
  [[nodiscard]] Work& work() const { return *work_; }

  [[nodiscard]] bool is_floor(Cell cell) const { return (flags_[cell] & floor_flag) != 0; }
  [[nodiscard]] bool can_flip(Cell cell) const { return (flags_[cell] | floor_flag) == free_floor; }
  [[nodiscard]] bool can_open(Cell cell) const { return flags_[cell] == editable_flag; }
  [[nodiscard]] bool can_close(Cell cell) const { return flags_[cell] == free_floor; }

  /// In the order that they were made.
  [[nodiscard]] const Flips& flips() const { return flips_; }
  [[nodiscard]] int cost() const { return static_cast<int>(flips_.size()); }
  void flip(Cell cell);
  /// Takes back all but the first `cost` flips.
  void rewind(int cost);
  /// Replaces all flips.
  void load(std::span<const Cell> flips);
  /// A pinned cell cannot be flipped.
  void pin(Cell cell, bool pinned = true);

  /// The other three cells of a pinch that holds a flipped cell. Flipping any one mends it.
  /// Looks only at the flips after the first `since`.
  [[nodiscard]] std::optional<std::array<Cell, 3>> find_pinch(int since = 0) const;

  /// If a flipped cell is in no group that is flipped whole, each way to finish one, shortest
  /// first. Looks only at the flips after the first `since`.
  [[nodiscard]] std::optional<std::vector<Flips>> find_unfinished(int since = 0) const;

  /// Searches from the starts. What follows holds until the next flip.
  Measurement measure();
  /// The same without a look at the rules, which on most levels takes as long again.
  std::int32_t measure_length();
  [[nodiscard]] const Field& from_start() const { return from_start_; }
  /// A connected area of the cells that `Measurement::lost` counts. Requires that there are some.
  [[nodiscard]] std::vector<Cell> lost_area() const;
  /// A nearest finish.
  [[nodiscard]] State route_end() const { return nearest_state(from_start_, finishes_); }

  /// Whether the flips keep every rule and meet the target.
  [[nodiscard]] bool is_solution(const Measurement& measured) const {
    return measured.keeps_rules() && target_.contains(measured.length);
  }
  /// Whether no further flips of the allowed kinds could meet the target.
  [[nodiscard]] bool is_hopeless(const Measurement& measured) const {
    return (measured.length < target_.least && !adds_) ||
           (measured.length > target_.most && !removes_);
  }
  /// How far `length` is from the target.
  [[nodiscard]] std::int32_t gap(std::int32_t length) const {
    return std::max({target_.least - length, length - target_.most, 0});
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

  void toggle(Cell cell);
  Measurement judge();
  bool can_be_painted();
  int fill(Field& field, const Mask& floor, Direction direction);

  const Level* level_;
  const EditGroups* groups_;
  Router router_;
  LengthRange target_;
  Work* work_;
  std::vector<State> finishes_;  ///< Those in the play area. The others are sealed off for good.
  /// The floor with the flips made. On a plain level that is only the play area, so that the count
  /// of cells reached says all that the rules ask.
  Mask floor_;
  Mask widest_;
  int floor_count_;
  bool removes_;
  bool adds_;
  std::vector<std::uint8_t> flags_;
  Flips flips_;
  Field from_start_;
  int reached_ = 0;
  std::optional<ReachRules> rules_;  ///< For a level that is not plain...
  Mask lost_;                        ///< ...and what they last found.
};

}  // namespace gridtune
