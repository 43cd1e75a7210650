#pragma once

#include <array>
#include <limits>
#include <optional>

#include "tune/closest.hpp"
#include "tune/tweaks.hpp"

namespace gridtune {

/// Looks for few edits that give a length, by small changes to a draft that need not have it yet.
class Annealer {
 public:
  /// The draft has no target for its longest route.
  Annealer(Draft& draft, Closest& closest, Random& random);
  Annealer(const Annealer&) = delete;
  Annealer& operator=(const Annealer&) = delete;

  /// Sets where the next run starts. False if the flips leave no route or break a rule.
  [[nodiscard]] bool start_from(const Flips& flips) { return live_.load(flips); }

  static constexpr int any_cost = std::numeric_limits<int>::max();
  struct Limits {
    int cost = any_cost;    ///< The most flips that a solution may have.
    int enough = 0;         ///< One with this few ends the run.
    std::int64_t work = 0;  ///< Over which to cool.
    Budget budget;
  };

  /// The cheapest solution that one run meets.
  [[nodiscard]] std::optional<Flips> run(const Limits& limits);

 private:
  static constexpr std::size_t kinds_of_tweak = 7;

  [[nodiscard]] std::int64_t mean_price() const;
  /// Whether the draft had the length at any time.
  bool run_round(std::int64_t temperature, Budget budget);
  bool try_tweak(std::int64_t temperature);
  void offer();
  [[nodiscard]] bool has_gone_far_enough() const;

  Draft* draft_;
  Closest* closest_;
  Random* random_;
  std::int32_t length_before_;
  LiveDraft live_;
  Score score_;
  Limits limits_;
  Tweaks tweaks_;
  /// The work that each kind has had, for each part of its share.
  std::array<std::int64_t, kinds_of_tweak> spent_{};

  std::optional<Flips> best_;
};

}  // namespace gridtune
