// The bounds are loose on a cramped level, so the lengths next to an impossible target may be
// impossible too. Brief searches close in on it from each side: whenever one reaches a length, the
// next looks between that and the target.
#include "tune/nearest.hpp"

#include <limits>

#include "gridtune/search.hpp"

#include "tune/fewest.hpp"

namespace gridtune {
namespace {

/// A refusal should come quickly, so a probe gets this share of the work of a search...
constexpr double probe_effort = 1.0 / 64;
/// ...and each side this many of them.
constexpr int most_probes = 8;
/// Where the bounds alone refuse a target they do so at once, and only on a map of up to this many
/// cells is a probe as quick.
constexpr int largest_probed_level = 128 * 128;

/// The lengths below the target, or those above it.
class Side {
 public:
  Side(const Level& level, const EditableCells& editable, const LengthBounds& bounds,
       const TuneOptions& options, Work& work, bool below)
      : level_(&level),
        editable_(&editable),
        bounds_(&bounds),
        options_(&options),
        work_(&work),
        below_(below) {
    constexpr int longest = std::numeric_limits<int>::max() - 1;
    const LengthRange target = options.length;
    open_ = bounds.narrow(below ? LengthRange{0, target.least - 1}
                                : LengthRange{std::min(target.most, longest) + 1, longest});
    const std::optional<int> present = route_length(level);
    if (open_ && present && open_->contains(*present)) reach(*present);
  }

  /// The nearest length that nothing has ruled out.
  [[nodiscard]] std::optional<int> nearest_open() const {
    return !open_ ? reached_ : below_ ? open_->most : open_->least;
  }

  /// Whether a brief search proves `nearest_open` impossible.
  bool refutes_nearest() { return open_ && probe(*nearest_open()).impossible; }

  std::optional<int> nearest_reached() {
    for (int probes = 0; open_ && probes < most_probes; ++probes) {
      const FewestResult found = probe(*open_);
      if (!found.changed) break;
      reach(route_length(with_edits(*level_, edits_flipping(*level_, *found.changed))).value());
    }
    return reached_;
  }

 private:
  FewestResult probe(LengthRange lengths) {
    return find_fewest(*level_, *editable_,
                       {.target = lengths,
                        .seed = options_->seed,
                        .effort = options_->effort * probe_effort,
                        .first_will_do = true},
                       *work_);
  }

  void reach(int length) {
    reached_ = length;
    open_ = bounds_->narrow(below_ ? LengthRange{length + 1, open_->most}
                                   : LengthRange{open_->least, length - 1});
  }

  const Level* level_;
  const EditableCells* editable_;
  const LengthBounds* bounds_;
  const TuneOptions* options_;
  Work* work_;
  bool below_;
  std::optional<int> reached_;
  std::optional<LengthRange> open_;  ///< What the bounds allow between that and the target.
};

}  // namespace

std::vector<int> nearest_lengths(const Level& level, const EditableCells& editable,
                                 const LengthBounds& bounds, const TuneOptions& options,
                                 Work& work) {
  const bool bounds_misled = bounds.narrow(options.length).has_value();
  // The other strategies take only good maps, on which the bounds are exact.
  const bool doubts_bounds = options.strategy == Strategy::fewest &&
                             level.width() * level.height() <= largest_probed_level;
  std::vector<int> lengths;
  for (const bool below : {true, false}) {
    Side side(level, editable, bounds, options, work, below);
    const bool must_reach = bounds_misled || (doubts_bounds && side.refutes_nearest());
    if (const auto length = must_reach ? side.nearest_reached() : side.nearest_open())
      lengths.push_back(*length);
  }
  return lengths;
}

}  // namespace gridtune
