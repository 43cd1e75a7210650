// Counts the work of a search in cells visited, so that a budget means the same on every machine.
#pragma once

#include <algorithm>
#include <cstdint>
#include <exception>
#include <functional>
#include <utility>

#include "gridtune/tune.hpp"

namespace gridtune {

class Work;

/// Ends a measurement of the longest route, which has no place to stop at, long after a
/// cancellation.
struct MeasurementAbandoned : std::exception {};

/// An amount of work after which to stop. A cancellation spends every budget.
class Budget {
 public:
  Budget() = default;
  Budget(const Work& work, std::int64_t at) : work_(&work), at_(at) {}

  [[nodiscard]] bool is_spent() const;
  /// Whether `a` runs out before `b`.
  friend bool operator<(const Budget& a, const Budget& b) { return a.at_ < b.at_; }

 private:
  const Work* work_ = nullptr;
  std::int64_t at_ = 0;
};

class Work {
 public:
  /// The cost of setting up any step, however few cells it then visits.
  static constexpr std::int64_t per_call = 32;
  /// How many cells can be cleared or copied in the time that a search visits one.
  static constexpr int cleared_per_visit = 8;
  /// The cost of a state that waits in a queue by its distance.
  static constexpr int per_queued_state = 4;
  /// That of a step along a route, which looks at each neighbour in two fields.
  static constexpr int per_step = 3;

  explicit Work(std::function<bool(const TuneProgress&)> on_progress)
      : on_progress_(std::move(on_progress)) {}

  /// Counts `cells` of work, and now and then reports progress and hears of a cancellation.
  void spend(std::int64_t cells) {
    spent_ += cells;
    if (spent_ < next_report_ || !on_progress_ || cancelled_) return;
    next_report_ = spent_ + report_interval;
    if (expected_ > 0) {
      // Approaches 1 without reaching it, since a search may run over or be followed by another.
      const double share = static_cast<double>(spent_) / static_cast<double>(expected_);
      set_fraction(share < 1 ? (1 - overrun_share) * share : 1 - overrun_share / share);
    }
    cancelled_ = !on_progress_(progress_);
  }

  /// The same, but throws MeasurementAbandoned if the work goes on and on after a cancellation.
  void spend_or_abandon(std::int64_t cells) {
    spend(cells);
    if (cancelled_ && spent_ > next_report_ + grace) throw MeasurementAbandoned();
  }

  [[nodiscard]] std::int64_t spent() const { return spent_; }
  [[nodiscard]] bool cancelled() const { return cancelled_; }
  /// A budget for `cells` more work, from now.
  [[nodiscard]] Budget allow(std::int64_t cells) const { return {*this, spent_ + cells}; }

  /// Lets the reported fraction follow the work, of which about `cells` more is to come.
  void expect(std::int64_t cells) { expected_ = spent_ + cells; }
  void set_fraction(double fraction) {
    progress_.fraction = std::clamp(fraction, progress_.fraction, 1.0);
  }
  void set_edits(int edits) { progress_.edits = std::min(edits, progress_.edits.value_or(edits)); }

 private:
  /// About a millisecond, so that a time limit is kept closely and the calls cost nothing.
  static constexpr std::int64_t report_interval = 200'000;
  /// Enough for a level of ordinary size to finish what it is measuring, and so lose nothing.
  static constexpr std::int64_t grace = 10 * report_interval;
  /// The part of the reported fraction that is kept for work past what was expected.
  static constexpr double overrun_share = 0.1;

  std::function<bool(const TuneProgress&)> on_progress_;
  TuneProgress progress_;
  std::int64_t spent_ = 0;
  std::int64_t expected_ = 0;
  std::int64_t next_report_ = 0;
  bool cancelled_ = false;
};

inline bool Budget::is_spent() const { return work_->cancelled() || work_->spent() >= at_; }

}  // namespace gridtune
