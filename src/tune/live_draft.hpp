#pragma once

#include <optional>

#include "search/live_field.hpp"
#include "tune/draft.hpp"
#include "tune/random.hpp"
#include "tune/route_fields.hpp"

namespace gridtune {

/// A draft that keeps the rules and knows its distances, through many small changes of which most
/// are taken back. A change is some calls of `toggle`, and then one of `commit` or `cancel`.
class LiveDraft {
 public:
  /// The draft's only target is a length.
  LiveDraft(Draft& draft, Random& random);

  /// Begins again from these flips. False if they leave no route or break a rule.
  bool load(const Flips& flips);

  [[nodiscard]] const Draft& draft() const { return *draft_; }
  /// As they were before the change.
  [[nodiscard]] RouteFields fields() const {
    return {draft_->router(), from_start_.field(), to_finish_.field(), length_};
  }

  /// Flips the cell or puts it back, unless it may not change or this change has it already.
  bool toggle(Cell cell);
  [[nodiscard]] const Flips& change() const { return change_; }
  /// Adds to the change until it leaves no pinch and no part of a group. False if it finds no way.
  bool mend();
  /// Keeps the change if the rules hold and the length is in the range, and otherwise cancels it.
  bool commit(LengthRange lengths);
  void cancel();

 private:
  [[nodiscard]] bool can_toggle(Cell cell) const;
  void turn_over(Cell cell);
  bool mend_groups();
  /// The other cells of a block around `cell` that is a pinch and holds a flip.
  [[nodiscard]] std::optional<std::array<Cell, 3>> pinch_around(Cell cell) const;
  [[nodiscard]] std::int32_t untouched_below() const;
  [[nodiscard]] std::int32_t measured_length() const;
  bool keeps_rules();
  void count_work();

  Draft* draft_;
  Random* random_;
  LiveField from_start_;
  LiveField to_finish_;
  std::int32_t length_ = 0;
  std::int64_t visits_counted_ = 0;
  Flips change_;
};

}  // namespace gridtune
