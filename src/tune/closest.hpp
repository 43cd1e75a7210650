#pragma once

#include <optional>

#include "tune/draft.hpp"

namespace gridtune {

/// The draft that has come nearest to the target so far, of those within the rules.
class Closest {
 public:
  /// `measured` is of the draft as it is now.
  void offer(const Draft& draft, const Measurement& measured) {
    if (measured_ && draft.miss(measured) >= draft.miss(*measured_)) return;
    measured_ = measured;
    flips_ = draft.flips();
  }

  [[nodiscard]] const std::optional<Measurement>& measured() const { return measured_; }
  [[nodiscard]] const Flips& flips() const { return flips_; }

 private:
  std::optional<Measurement> measured_;
  Flips flips_;
};

}  // namespace gridtune
