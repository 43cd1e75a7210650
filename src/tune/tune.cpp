// Chooses the method, and vouches for what it returns.
#include "gridtune/tune.hpp"

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "gridtune/error.hpp"
#include "gridtune/measure.hpp"
#include "gridtune/rules.hpp"
#include "gridtune/search.hpp"

#include "grid/level_storage.hpp"
#include "search/explorer.hpp"
#include "tune/alternatives.hpp"
#include "tune/canonical.hpp"
#include "tune/edit_groups.hpp"
#include "tune/fewest.hpp"
#include "tune/length_bounds.hpp"
#include "tune/nearest.hpp"
#include "tune/peel.hpp"
#include "tune/put_back.hpp"
#include "tune/region_bounds.hpp"
#include "tune/rooms.hpp"

namespace gridtune {
namespace {

constexpr const char* stopped_too_soon = "the search was stopped before it had an answer";
/// The share of a search that goes to seeing whether mixed edits would be much cheaper.
constexpr double brief_effort = 1.0 / 4;
/// About what `LengthBounds` costs, so that a time limit is heard before the search is set up.
constexpr std::int64_t searches_for_bounds = 2;
/// Peeling cannot be stopped, but up to this size it overruns a time limit by under 0.2 s.
constexpr int most_cells_peeled_at_once = 1 << 20;

/// Whether a saving is worth a mention: a third of the edits, and at least three.
constexpr bool is_far_fewer(std::size_t edits, std::size_t than) {
  return 3 * edits <= 2 * than && edits + 3 <= than;
}

/// What keeps the level from being a good map without locks, if anything does.
std::optional<std::string> why_not_good(const Level& level) {
  if (level.has_thin_walls()) return "it has thin walls";
  if (moves_of(level) != nullptr) return "it has rules of movement";
  if (!is_plain(level)) return "it has places or zones";
  if (level.starts().size() > 1) return "it has several starts";
  if (level.finishes().size() > 1) return "it has several finishes";
  if (const auto lock = locks_of(level).first()) return "a cell is locked at " + to_string(*lock);
  const std::vector<Violation> violations = inspect(level).violations;
  if (!violations.empty()) return describe(violations.front());
  return std::nullopt;
}

void validate(const Level& level, const TuneOptions& options) {
  const Target target = target_of(options);
  if (target.length && level.starts().empty()) throw Error("the level has no start");
  if (target.length && level.finishes().empty()) throw Error("the level has no finish");
  for (const std::optional<LengthRange>& range : {target.length, target.longest}) {
    if (range && (range->least < 0 || range->least > range->most))
      throw Error("the target " + to_string(*range) + " holds no length");
    if (range && moves_of(level) != nullptr) narrow_length(range->least);
  }
  if (options.alternatives < 1) throw Error("the number of alternatives must be at least 1");
  if (!(options.effort > 0)) throw Error("the effort must be more than 0");
  if (options.strategy == Strategy::fewest) return;

  const std::string needs =
      options.strategy == Strategy::peel ? "peeling needs " : "the canonical strategy needs ";
  if (!has_length_alone(options)) throw Error(needs + "a length as its only target");
  if (options.length.least != options.length.most) throw Error(needs + "one length, not a range");
  if (options.paintable) throw Error(needs + "every wall to be free, so turn repainting off");
  if (options.edits == EditKinds::add) throw Error(needs + "to remove walls");
  if (const auto reason = why_not_good(level)) {
    throw Error(needs + "a good map without locks, but " + *reason);
  }
}

/// One call of `tune`.
class Tuner {
 public:
  Tuner(const Level& level, const TuneOptions& options)
      : level_(&level),
        options_(&options),
        target_(target_of(options)),
        editable_(level, edit_rules_of(options)),
        work_(options.on_progress),
        before_(measure(level, spending())),
        is_met_(meets_target(before_) &&
                (has_length_alone(options) || !check_edits(level, {}, editable_.rules))) {
    if (options.paintable) groups_.emplace(level, *options.paintable);
    if (!options.connect || before_.regions == 1) closest_ = before_;
  }

  TuneResult run() {
    TuneResult result = attempt(first_kinds());
    // Mixed edits start from this answer, so they never take more than the summary says.
    const auto mixed = try_mixing_briefly(result);
    if (mixed && options_->edits == EditKinds::any) {
      best_ = mixed;
    } else if (mixed && is_far_fewer(mixed->size(), best_->size())) {
      result.mixed_edits = static_cast<int>(mixed->size());
    }
    if (is_worth_mixing(result)) result = attempt(last_kinds());
    if (best_) add_solutions(result);
    if (!best_ && must_restore_route())
      result.reason += "; any edits must also join the start to the finish";
    result.length_before = before_.length;
    result.longest_before = before_.longest;
    result.regions_before = before_.regions;
    result.has_length_target = target_.length.has_value();
    result.cancelled = work_.cancelled();
    result.paintable_only = groups_.has_value();
    return result;
  }

 private:
  /// The last two only if they have a target.
  struct Figures {
    std::optional<int> length{};
    std::optional<int> longest{};
    std::optional<int> regions{};
  };

  OnWork spending() { return std::bind_front(&Work::spend_or_abandon, &work_); }

  [[nodiscard]] Figures measure(const Level& level, const OnWork& on_work) const {
    Figures figures{.length = route_length(level)};
    if (target_.longest) figures.longest = gridtune::measure(level, on_work).longest;
    if (options_->connect) figures.regions = static_cast<int>(regions_of(level).size());
    return figures;
  }

  [[nodiscard]] std::int64_t miss(const Figures& figures) const {
    return std::int64_t{gap(target_.length, figures.length.value_or(unreached))} +
           gap(target_.longest, figures.longest.value_or(0));
  }
  [[nodiscard]] bool meets_target(const Figures& figures) const {
    return (figures.length || !target_.length) && miss(figures) == 0;
  }

  /// Rule 3 asks for that, which someone who gave only the longest route may not expect.
  [[nodiscard]] bool must_restore_route() const {
    return !target_.length && !options_->connect && !level_->starts().empty() &&
           !level_->finishes().empty() && !before_.length;
  }

  /// The widest kinds of edit that may be tried.
  [[nodiscard]] EditKinds last_kinds() const {
    if (options_->strategy != Strategy::fewest) return EditKinds::remove;
    return options_->edits == EditKinds::automatic ? EditKinds::any : options_->edits;
  }

  /// Mixed edits are harder to search, so even `any` starts from the natural kind's answer, if the
  /// target has one.
  [[nodiscard]] EditKinds first_kinds() const {
    if (last_kinds() != EditKinds::any) return last_kinds();
    const bool too_short = before_.length && *before_.length < options_->length.least;
    if (target_.longest || (too_short && before_.regions > 1)) return EditKinds::any;
    return too_short ? EditKinds::add : EditKinds::remove;
  }

  [[nodiscard]] bool is_worth_mixing(const TuneResult& first) const {
    if (first.edit_kinds == last_kinds()) return false;
    if (best_) return options_->edits == EditKinds::any;
    return first.status == TuneStatus::impossible || !work_.cancelled();
  }

  /// An answer of both kinds, if the first kind's leaves room for a far better one. Mixing so
  /// seldom betters removals that are proved fewest that those are not worth the time.
  std::optional<std::vector<Point>> try_mixing_briefly(const TuneResult& first) {
    const bool is_wanted = options_->compare_mixing && options_->strategy == Strategy::fewest &&
                           has_length_alone(*options_) && first.edit_kinds != EditKinds::any;
    if (!is_wanted || !best_ || !is_far_fewer(1, best_->size()) || work_.cancelled() ||
        (first.edit_kinds == EditKinds::remove && first.lower_bound == std::ssize(*best_)))
      return std::nullopt;
    const EditableCells editable = editable_for(EditKinds::any);
    const Target target{bounds_for(editable, EditKinds::any).value().narrow(options_->length)};
    return find_fewest(*level_, editable,
                       {target, options_->seed, options_->effort * brief_effort, best_}, work_)
        .changed;
  }

  EditableCells editable_for(EditKinds kinds) {
    EditableCells cells = editable_.narrowed(*level_, kinds);
    return groups_ && !is_met_ ? groups_->narrow(std::move(cells)) : cells;
  }

  /// The proof that the target is impossible, if it takes no search.
  std::optional<Refutation> refute(const EditableCells& editable,
                                   const std::optional<LengthBounds>& bounds) {
    if (bounds && !bounds->narrow(options_->length))
      return Refutation{bounds->explain(options_->length)};
    if (has_length_alone(*options_) || is_met_) return std::nullopt;
    return rule_out(*level_, editable, target_, spending());
  }

  [[nodiscard]] std::optional<LengthBounds> bounds_for(const EditableCells& editable,
                                                       EditKinds kinds) const {
    if (!target_.length) return std::nullopt;
    return LengthBounds(*level_, editable, kinds);
  }

  /// Why the target is impossible, given any proof that took no search.
  Refutation explain(const std::optional<Refutation>& proof, EditKinds kinds) {
    if (!groups_)
      return proof.value_or(
          Refutation{"a search of every way to edit the level finds none that keeps the rules"});
    const EditableCells unpainted = editable_.narrowed(*level_, kinds);
    return refute(unpainted, bounds_for(unpainted, kinds))
        .value_or(Refutation{"no edits that are known to be paintable meet the target"});
  }

  /// Everything but the edits, which wait in `best_`.
  TuneResult attempt(EditKinds kinds) {
    TuneResult result;
    result.edit_kinds = kinds;
    const EditableCells editable = editable_for(kinds);
    const std::optional<LengthBounds> bounds = bounds_for(editable, kinds);
    work_.spend(searches_for_bounds * level_->width() * level_->height());
    const std::optional<Refutation> proof = refute(editable, bounds);
    const FewestResult found =
        proof ? FewestResult{.impossible = true}
              : search(editable,
                       {bounds ? bounds->narrow(options_->length) : std::nullopt, target_.longest});

    if (found.impossible) {
      result.status = TuneStatus::impossible;
      const Refutation why = explain(proof, kinds);
      result.reason = why.reason;
      result.shut_in = why.shut_in;
      // No other length would help if it is another target that is at fault.
      if (kinds == last_kinds() && bounds &&
          (has_length_alone(*options_) || !bounds->narrow(options_->length))) {
        const auto present = has_length_alone(*options_) ? before_.length : std::nullopt;
        result.nearest = nearest_lengths(*level_, present, editable, *bounds, *options_, work_);
      }
      return result;
    }
    result.lower_bound = found.lower_bound;
    best_ = found.changed;
    if (best_) {
      result.status = TuneStatus::tuned;
      return result;
    }
    if (found.closest) note_closest(*found.closest);
    result.length = target_.length ? closest_.value_or(Figures{}).length : before_.length;
    result.longest = closest_.value_or(Figures{}).longest;
    result.reason =
        work_.cancelled() ? stopped_too_soon : "no edits were found; more effort may help";
    return result;
  }

  FewestResult search(const EditableCells& editable, const Target& target) {
    if (is_met_) return {.changed = std::vector<Point>{}, .lower_bound = 0};
    const int most = target.length.value_or(0).most;
    if (options_->strategy == Strategy::peel) return {.changed = peel(*level_, most)};
    if (options_->strategy == Strategy::canonical) {
      return {.changed = canonical_removals(*level_, most, work_)};
    }
    last_search_ = {target, options_->seed, options_->effort, best_};
    FewestResult found = find_fewest(*level_, editable, last_search_, work_);
    if (!found.changed && can_peel(most))
      found.changed = put_back(*level_, peel(*level_, most), work_);
    return found;
  }

  [[nodiscard]] bool can_peel(int length) const {
    const bool has_time =
        !work_.cancelled() || level_->width() * level_->height() <= most_cells_peeled_at_once;
    return has_time && !groups_ && has_length_alone(*options_) && before_.length > length &&
           !why_not_good(*level_);
  }

  void note_closest(FewestResult::Lengths lengths) {
    const Figures figures{lengths.length,
                          target_.longest ? std::optional(lengths.longest) : std::nullopt};
    if (!closest_ || miss(figures) < miss(*closest_)) closest_ = figures;
  }

  /// Trusts nothing that a method says: measures the edited level and checks the rules.
  Solution verify(std::span<const Point> changed) {
    std::vector<Edit> edits = edits_flipping(*level_, changed);
    const Figures after =
        measure(with_edits(*level_, edits), std::bind_front(&Work::spend, &work_));
    if (!meets_target(after) || check_edits(*level_, edits, editable_.rules))
      throw std::logic_error("the tuner produced edits that miss the target or break a rule");
    return {after.length.value_or(0), std::move(edits), after.longest};
  }

  void add_solutions(TuneResult& result) {
    std::vector<Solution> solutions{verify(*best_)};
    if (options_->alternatives > 1 && options_->strategy == Strategy::fewest && !best_->empty()) {
      for (const std::vector<Point>& changed :
           find_alternatives(*level_, editable_for(result.edit_kinds), last_search_, *best_,
                             options_->alternatives - 1, work_)) {
        solutions.push_back(verify(changed));
      }
    }
    std::ranges::stable_sort(solutions, {}, [](const Solution& each) { return each.edits.size(); });
    Solution& first = solutions.front();
    result.length = target_.length ? first.length : route_length(with_edits(*level_, first.edits));
    result.longest = first.longest;
    result.edits = std::move(first.edits);
    result.optimal = std::ssize(result.edits) == result.lower_bound;
    result.alternatives.assign(solutions.begin() + 1, solutions.end());
  }

  const Level* level_;
  const TuneOptions* options_;
  Target target_;
  EditableCells editable_;
  std::optional<EditGroups> groups_;
  Work work_;
  Figures before_;
  bool is_met_;
  std::optional<Figures> closest_;
  FewestOptions last_search_;
  std::optional<std::vector<Point>> best_;
};

/// The result if there was no time even for the longest route of the level as it is.
TuneResult stopped_unmeasured(const Level& level, const TuneOptions& options) {
  TuneResult result;
  result.reason = stopped_too_soon;
  result.length = result.length_before = route_length(level);
  result.lower_bound = 0;
  result.edit_kinds = options.edits == EditKinds::automatic ? EditKinds::any : options.edits;
  result.has_length_target = target_of(options).length.has_value();
  result.cancelled = true;
  result.paintable_only = options.paintable.has_value();
  return result;
}

}  // namespace

TuneResult tune(const Level& level, const TuneOptions& options) {
  validate(level, options);
  if (level.has_thin_walls()) return tune_rooms(level, options);
  try {
    return Tuner(level, options).run();
  } catch (const MeasurementAbandoned&) {
    return stopped_unmeasured(level, options);
  }
}

}  // namespace gridtune
