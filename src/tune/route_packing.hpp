#pragma once

#include <optional>
#include <vector>

#include "tune/draft.hpp"

namespace gridtune {

/// Proves how many walls it takes to cut every route that is too short.
class RoutePacking {
 public:
  explicit RoutePacking(Draft& draft)
      : draft_(&draft), diagonals_(draft.level().movement().diagonals) {}

  struct Bound {
    int walls = 0;  ///< No fewer will do.
    /// Any answer of up to `most` walls closes one of these...
    Flips choices{};
    /// ...and so does any larger one. With no choices, there is then no answer at all.
    bool holds_for_more = true;
  };

  /// Stops early once the bound is over `most`, or at the budget. The draft must be measured, and
  /// its route be too short.
  [[nodiscard]] Bound find(int most, Budget budget);

 private:
  /// The lightest way to a state so far.
  struct Label {
    std::int32_t weight = unreached;
    std::int32_t length = 0;
    State before = 0;
    bool cuts_corner = false;
  };

  Bound pack(int most, Budget budget);
  std::optional<Flips> next_route(int shares);
  std::optional<State> search(const auto& moves);
  void go_on(const auto& moves, Seed from);
  void go(State from, State to, std::int64_t cost, bool cuts_corner);
  void offer(State state, const Label& label);
  [[nodiscard]] std::optional<std::int64_t> corner_cost(const auto& moves, Cell cell,
                                                        int heading) const;
  void for_each_needed(State state, const Label& label, const auto& visit) const;

  Draft* draft_;
  Diagonals diagonals_;
  int shares_ = 1;  ///< The load at which a cell is full.
  Field to_finish_;
  std::vector<std::uint8_t> loads_;  ///< How many routes need each cell.
  std::vector<Label> labels_;
  std::vector<State> labelled_;
  BucketQueue queue_;
  std::vector<Seed> front_;
};

}  // namespace gridtune
