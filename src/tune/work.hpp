// Counts the work of a search in cells visited, so that a budget means the same on every machine.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "gridtune/tune.hpp"

namespace gridtune {

class Work {
 public:
  explicit Work(std::function<bool(const TuneProgress&)> on_progress)
      : on_progress_(std::move(on_progress)) {}

  /// Counts `cells` of work, and now and then reports progress and hears of a cancellation.
  void spend(std::int64_t cells) {
    spent_ += cells;
    if (spent_ < next_report_ || !on_progress_ || cancelled_) return;
    next_report_ = spent_ + report_interval;
    cancelled_ = !on_progress_(progress_);
  }

  [[nodiscard]] bool cancelled() const { return cancelled_; }

  void set_fraction(double fraction) {
    progress_.fraction = std::clamp(fraction, progress_.fraction, 1.0);
  }

 private:
  static constexpr std::int64_t report_interval = 200'000;

  std::function<bool(const TuneProgress&)> on_progress_;
  TuneProgress progress_;
  std::int64_t spent_ = 0;
  std::int64_t next_report_ = 0;
  bool cancelled_ = false;
};

}  // namespace gridtune
