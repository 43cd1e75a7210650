// What can be said of a target without searching.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gridtune/tune.hpp"

#include "rules/edit_rules.hpp"

namespace gridtune {

/// No shortest route over `floor`, by the movement of `level`, is longer than this.
[[nodiscard]] int route_capacity(const Level& level, const Mask& floor);

/// Proved bounds on the lengths that edits of some kinds can give.
class LengthBounds {
 public:
  /// `editable` is already narrowed to `kinds`.
  LengthBounds(const Level& level, const EditableCells& editable, EditKinds kinds);

  /// The part of `range` that the bounds allow, if there is any.
  [[nodiscard]] std::optional<LengthRange> narrow(LengthRange range) const;

  /// The proof that `range` is impossible. Requires that `narrow` leaves nothing of it.
  [[nodiscard]] std::string explain(LengthRange range) const;

 private:
  struct Bound {
    int length = 0;
    std::string reason{};
  };

  /// Every length is `first` plus a multiple of `period`.
  struct Spacing {
    std::int64_t period = 1;
    int first = 0;
    std::string reason{};
  };

  void find_spacing(const Level& level);
  void find_shortest(const Level& level, const Mask& widest, bool removes);
  void find_longest(const Level& level, const Mask& in_reach, const Mask& narrowest, bool adds);

  Spacing spacing_;
  std::optional<Bound> shortest_;
  Bound longest_;
  std::string never_;  ///< Why no length at all is possible, when `shortest_` is empty.
};

}  // namespace gridtune
