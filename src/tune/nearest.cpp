// The bounds are loose on a cramped level, so the lengths next to an impossible target may be
// impossible too. Brief searches, called probes, close in on it from each side by bisection.
#include "tune/nearest.hpp"

#include <limits>

#include "gridtune/search.hpp"

#include "tune/fewest.hpp"

namespace gridtune {
namespace {

/// A refusal should come quickly, so a probe gets this share of the work of a search...
constexpr double probe_effort = 1.0 / 64;
/// ...and each side this many of them, which bisects a range of a thousand moves.
constexpr int most_probes = 10;
/// Where the bounds alone refuse a target they do so at once, and only on a level of up to this
/// many cells is a probe as quick.
constexpr int largest_probed_level = 256 * 256;
/// On a level this small a whole search may well rule out what a probe cannot, so it is not enough
/// that a length has not been ruled out.
constexpr int largest_cramped_level = 16 * 16;

constexpr int greatest_length = std::numeric_limits<int>::max() - 1;

/// The lengths below the target, or those above it.
class Flank {
 public:
  Flank(const Level& level, std::optional<int> present, const EditableCells& editable,
        const LengthBounds& bounds, const TuneOptions& options, Work& work, bool below)
      : level_(&level),
        editable_(&editable),
        bounds_(&bounds),
        options_(&options),
        work_(&work),
        below_(below) {
    const LengthRange target = options.length;
    untried_ = bounds.narrow(
        below ? LengthRange{0, target.least - 1}
              : LengthRange{std::min(target.most, greatest_length) + 1, greatest_length});
    if (untried_ && present && untried_->contains(*present)) reach(*present);
  }

  /// The level's own length, at first, if it is on this side.
  [[nodiscard]] std::optional<int> reached() const { return reached_; }

  /// The nearest length that the bounds allow.
  [[nodiscard]] std::optional<int> nearest_allowed() const {
    return !untried_ ? reached_ : below_ ? untried_->most : untried_->least;
  }

  /// The same if it stands up to a probe, and otherwise the nearest that can be reached.
  std::optional<int> nearest_probed(bool must_reach) {
    if (!untried_) return reached_;
    const FewestResult found = probe(*nearest_allowed());
    return found.changed || !(found.impossible || must_reach) ? nearest_allowed()
                                                              : nearest_reached();
  }

  std::optional<int> nearest_reached() {
    if (!untried_ || !try_to_reach(*untried_)) return reached_;
    for (int probes = 1; untried_ && probes < most_probes; ++probes) {
      const auto [least, most] = *untried_;
      const int half = (most - least) / 2;
      const LengthRange nearer =
          below_ ? LengthRange{most - half, most} : LengthRange{least, least + half};
      if (try_to_reach(bounds_->narrow(nearer).value())) continue;
      untried_ = bounds_->narrow(below_ ? LengthRange{least, nearer.least - 1}
                                        : LengthRange{nearer.most + 1, most});
    }
    return reached_;
  }

 private:
  FewestResult probe(LengthRange lengths) {
    return find_fewest(*level_, *editable_,
                       {.target = {lengths, options_->longest},
                        .seed = options_->seed,
                        .effort = options_->effort * probe_effort,
                        .first_will_do = true},
                       *work_);
  }

  bool try_to_reach(LengthRange lengths) {
    const FewestResult found = probe(lengths);
    if (!found.changed) return false;
    reach(route_length(with_edits(*level_, edits_flipping(*level_, *found.changed))).value());
    return true;
  }

  void reach(int length) {
    reached_ = length;
    untried_ = bounds_->narrow(below_ ? LengthRange{length + 1, untried_->most}
                                      : LengthRange{untried_->least, length - 1});
  }

  const Level* level_;
  const EditableCells* editable_;
  const LengthBounds* bounds_;
  const TuneOptions* options_;
  Work* work_;
  bool below_;
  std::optional<int> reached_;
  std::optional<LengthRange> untried_;  ///< What the bounds allow between that and the target.
};

}  // namespace

std::vector<int> nearest_lengths(const Level& level, std::optional<int> present,
                                 const EditableCells& editable, const LengthBounds& bounds,
                                 const TuneOptions& options, Work& work) {
  const bool was_searched = bounds.narrow(options.length).has_value();
  const int cells = level.width() * level.height();
  // Hardly any level can be given the longest route that its floor could hold.
  const bool is_too_long = !bounds.narrow({options.length.least, greatest_length});
  // The other strategies take only good maps, on which the bounds are exact.
  const bool probes = options.strategy == Strategy::fewest && cells <= largest_probed_level;
  std::vector<int> lengths;
  for (const bool below : {true, false}) {
    Flank flank(level, present, editable, bounds, options, work, below);
    const std::optional<int> length =
        was_searched  ? flank.nearest_reached()
        : probes      ? flank.nearest_probed(is_too_long || cells <= largest_cramped_level)
        : is_too_long ? flank.reached()
                      : flank.nearest_allowed();
    if (length) lengths.push_back(*length);
  }
  return lengths;
}

}  // namespace gridtune
