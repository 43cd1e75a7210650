#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/router.hpp"

namespace gridtune {

/// A field that follows its floor through small changes, each of which can be taken back.
class LiveField {
 public:
  /// The distances from `ends`, or to them. Both `router` and `floor` must outlive it.
  LiveField(Router& router, const Mask& floor, Direction direction, std::span<const Point> ends)
      : router_(&router), floor_(&floor), direction_(direction), ends_(ends.begin(), ends.end()) {}

  /// Searches the whole floor.
  void fill();

  /// A reason to give a repair up: a route of less than `least`, by way of a state whose distance
  /// in `rest`, to the route's other end, is below `trusted`.
  struct Shortcut {
    const Field* rest = nullptr;
    std::int32_t trusted = 0;
    std::int32_t least = 0;

    [[nodiscard]] bool leads_from(State state, std::int32_t distance) const {
      const std::int32_t onward = (*rest)[state];
      return onward >= 0 && onward < trusted && onward < least - distance;
    }
  };

  /// Catches up with the floor, in which these cells have flipped. That costs only the states whose
  /// distance changes, and never much more than `fill`. Returns false, with the field fit only for
  /// `undo`, if it meets the shortcut.
  bool repair(std::span<const Cell> flipped, std::optional<Shortcut> shortcut = {});
  /// Goes back to before the last repair.
  void undo();

  [[nodiscard]] const Field& field() const { return field_; }
  /// How many states have a distance.
  [[nodiscard]] int reached() const { return reached_; }
  /// The cost of all searches so far, in the states that `fill` would visit in the same time.
  [[nodiscard]] std::int64_t visits() const { return visits_; }

 private:
  enum class Progress : std::uint8_t { done, shortcut, too_wide };

  template <Direction Way>
  Progress settle(const auto& moves, std::span<const Cell> flipped,
                  const std::optional<Shortcut>& shortcut);
  template <Direction Way>
  void lower(const auto& moves, State state, std::int32_t distance);
  template <Direction Way>
  void give_up(const auto& moves, State state, std::int32_t next_turn);
  void flip(Cell cell);
  void set(State state, std::int32_t distance);

  Router* router_;
  const Mask* floor_;
  Direction direction_;
  std::vector<Point> ends_;
  Field field_;
  int reached_ = 0;
  std::int64_t visits_ = 0;
  BucketQueue queue_;
  std::vector<Seed> front_;

  // What `undo` needs.
  std::vector<Seed> overwritten_;
  int reached_before_ = 0;
  bool was_filled_ = false;
  Field before_fill_;
};

}  // namespace gridtune
