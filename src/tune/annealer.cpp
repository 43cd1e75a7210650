// Simulated annealing (S. Kirkpatrick, C. D. Gelatt and M. P. Vecchi, "Optimization by simulated
// annealing", Science 220, 1983): keep any tweak that makes the score worse by less than a random
// tolerance, and shrink that as the run goes on.
//
// The tolerance is drawn first, so most tweaks are dropped on an estimate or part of the way
// through a repair. And no one price of a step suits both a maze, where two edits can gain a
// hundred, and an open room, where each gains two. So it rises while the draft falls short and
// sinks once that has the length. The draft swings about the target, and sheds its least useful
// edits each time.
#include "tune/annealer.hpp"

#include <bit>

namespace gridtune {
namespace {

struct TweakKind {
  bool (Tweaks::*begin)();
  /// Of the work, not of the tries, so that a kind which is slow on this level cannot starve
  /// others.
  int share;
};
constexpr std::array<TweakKind, 7> tweak_kinds{{{&Tweaks::unflip, 4},
                                                {&Tweaks::nudge, 10},
                                                {&Tweaks::shift, 2},
                                                {&Tweaks::open, 2},
                                                {&Tweaks::swap, 10},
                                                {&Tweaks::swap_added_wall, 5},
                                                {&Tweaks::divert, 6}}};
/// A multiple of every share.
constexpr int share_unit = 60;
/// What a try costs if it comes to nothing, in the cells that a search would visit in the same
/// time.
constexpr int work_per_try = 12;

// A temperature is the loss that is tolerated half the time. Where steps are dear it is higher by
// half their price, since most tweaks there lose some.
/// For a start from nothing: a pair of useless edits is often kept.
constexpr std::int64_t hot = Score::one_edit * 70 / 100;
/// For a start from an answer, whose shape must survive.
constexpr std::int64_t warm = Score::one_edit * 28 / 100;
/// For the end: hardly one useless edit is kept.
constexpr std::int64_t cold = Score::one_edit * 17 / 100;

/// The price and the temperature change this many times in a run...
constexpr int rounds = 256;
/// ...the price by one part in this, so that it can cross its whole range well within a run.
constexpr int price_inertia = 16;
/// Low enough for a swap that gains some thousands of steps, and still high enough to rise.
constexpr std::int64_t least_price = Score::one_edit / 4096;
/// Any dearer, and the smallest gain would pay for a heap of useless edits.
constexpr std::int64_t most_price = 3 * Score::one_edit;
/// What a solution is supposed to take, until there is one.
constexpr int guessed_edits = 8;

/// Exceeds `half_life` half the time, twice that a quarter of the time, and so on.
std::int64_t draw_tolerance(std::int64_t half_life, Random& random) {
  constexpr int bits = 30;
  const std::size_t draw = 1 + random.below((std::size_t{1} << bits) - 1);
  const int width = static_cast<int>(std::bit_width(draw));
  // The logarithm of the draw, taken as a straight line between powers of two.
  const auto fraction = static_cast<std::int64_t>((std::size_t{1} << width) - draw);
  return half_life * (bits - width) + (half_life * fraction >> (width - 1));
}

std::int32_t unedited_length(Draft& draft) {
  draft.rewind(0);
  return draft.measure_length();
}

}  // namespace

Annealer::Annealer(Draft& draft, Closest& closest, Random& random)
    : draft_(&draft),
      closest_(&closest),
      random_(&random),
      length_before_(unedited_length(draft)),
      live_(draft, random),
      score_{draft.target(), draft.level().movement().straight_cost},
      tweaks_(draft, live_, score_, limits_.budget, random) {}

std::optional<Flips> Annealer::run(const Limits& limits) {
  limits_ = limits;
  best_.reset();
  // From nothing, the price begins low, so that the first edits are the most useful ones.
  const bool is_afresh = draft_->cost() == 0;
  const std::int64_t first_temperature = is_afresh ? hot : warm;
  score_.price = is_afresh ? mean_price() / 2 : mean_price();
  for (int round = 0; round < rounds && limits_.cost >= limits_.enough; ++round) {
    score_.price = std::clamp(score_.price, least_price, most_price);
    std::int64_t temperature = first_temperature + (cold - first_temperature) * round / rounds;
    temperature += temperature * score_.price / Score::one_edit / 2;
    const Budget turn = std::min(limits.budget, draft_->work().allow(limits.work / rounds + 1));
    const bool had_length = run_round(temperature, turn);
    const bool is_too_dear = had_length || has_gone_far_enough();
    score_.price += (is_too_dear ? -score_.price : score_.price) / price_inertia;
  }
  return best_;
}

// What a step costs in the best solution so far.
std::int64_t Annealer::mean_price() const {
  const std::int64_t edits = limits_.cost == any_cost ? guessed_edits : limits_.cost + 1;
  const std::int64_t steps = draft_->gap(length_before_) / score_.step_cost + 1;
  return edits * Score::one_edit / steps;
}

bool Annealer::has_gone_far_enough() const {
  const std::int32_t length = live_.fields().length;
  return length_before_ < score_.target.least ? length >= score_.target.least
                                              : score_.target.contains(length);
}

bool Annealer::run_round(std::int64_t temperature, Budget budget) {
  bool had_length = false;
  while (!budget.is_spent() && limits_.cost >= limits_.enough) {
    if (!try_tweak(temperature)) continue;
    const std::int32_t length = live_.fields().length;
    closest_->offer(*draft_, {.length = length});
    if (!score_.target.contains(length)) continue;
    had_length = true;
    offer();
  }
  return had_length;
}

bool Annealer::try_tweak(std::int64_t temperature) {
  Work& work = draft_->work();
  const std::int64_t before = work.spent();
  const auto kind = static_cast<std::size_t>(std::ranges::min_element(spent_) - spent_.begin());
  score_.ceiling =
      score_.of(draft_->cost(), live_.fields().length) + draw_tolerance(temperature, *random_);

  const bool is_worth_measuring = (tweaks_.*tweak_kinds[kind].begin)() && live_.mend() &&
                                  draft_->cost() * Score::one_edit <= score_.ceiling;
  if (!is_worth_measuring) live_.cancel();
  const bool is_kept = is_worth_measuring && live_.commit(score_.lengths(draft_->cost()));

  work.spend(work_per_try);
  spent_[kind] += (work.spent() - before) * (share_unit / tweak_kinds[kind].share);
  return is_kept;
}

// Only a whole measurement asks whether the edits can be painted.
void Annealer::offer() {
  if (draft_->cost() > limits_.cost || !draft_->is_solution(draft_->measure())) return;
  best_ = draft_->flips();
  limits_.cost = draft_->cost() - 1;
}

}  // namespace gridtune
