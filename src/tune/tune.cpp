// Chooses the method, and vouches for what it returns.
#include "gridtune/tune.hpp"

#include <algorithm>
#include <stdexcept>

#include "gridtune/error.hpp"
#include "gridtune/rules.hpp"
#include "gridtune/search.hpp"

#include "grid/level_storage.hpp"
#include "search/router.hpp"
#include "tune/alternatives.hpp"
#include "tune/canonical.hpp"
#include "tune/edit_groups.hpp"
#include "tune/fewest.hpp"
#include "tune/length_bounds.hpp"
#include "tune/nearest.hpp"
#include "tune/peel.hpp"
#include "tune/put_back.hpp"
#include "tune/rooms.hpp"

namespace gridtune {
namespace {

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
  if (level.starts().empty()) throw Error("the level has no start");
  if (level.finishes().empty()) throw Error("the level has no finish");
  if (options.length.least < 0 || options.length.least > options.length.most) {
    throw Error("the target " + to_string(options.length) + " holds no length");
  }
  if (moves_of(level) != nullptr) narrow_length(options.length.least);
  if (options.alternatives < 1) throw Error("the number of alternatives must be at least 1");
  if (!(options.effort > 0)) throw Error("the effort must be more than 0");
  if (options.strategy == Strategy::fewest) return;

  const std::string needs =
      options.strategy == Strategy::peel ? "peeling needs " : "the canonical strategy needs ";
  if (options.length.least != options.length.most) throw Error(needs + "one length, not a range");
  if (options.paintable) throw Error(needs + "every wall to be free, so turn repainting off");
  if (options.edits == EditKinds::add) throw Error(needs + "to remove walls");
  if (const auto reason = why_not_good(level)) {
    throw Error(needs + "a good map without locks, but " + *reason);
  }
}

/// Trusts nothing that a method says: measures the edited level and checks the rules.
Solution verify(const Level& level, std::span<const Point> changed, LengthRange target) {
  Solution solution{.edits = edits_flipping(level, changed)};
  const std::optional<int> length = route_length(with_edits(level, solution.edits));
  if (!length || !target.contains(*length) || check_edits(level, solution.edits)) {
    throw std::logic_error("the tuner produced edits that miss the target or break a rule");
  }
  solution.length = *length;
  return solution;
}

/// One call of `tune`.
class Tuner {
 public:
  Tuner(const Level& level, const TuneOptions& options)
      : level_(&level),
        options_(&options),
        editable_(level),
        work_(options.on_progress),
        before_(route_length(level)) {
    if (options.paintable) groups_.emplace(level, *options.paintable);
  }

  TuneResult run() {
    TuneResult result;
    if (last_kinds() != EditKinds::any) {
      result = attempt(last_kinds());
    } else {
      // Mixed edits are harder to search, so even `any` starts from the natural kind's answer.
      const bool too_short = before_ && *before_ < options_->length.least;
      result = attempt(too_short ? EditKinds::add : EditKinds::remove);
      if (options_->edits == EditKinds::any || result.status != TuneStatus::tuned)
        result = attempt(EditKinds::any);
    }
    if (best_) add_solutions(result);
    result.length_before = before_;
    result.cancelled = work_.cancelled();
    result.paintable_only = groups_.has_value();
    return result;
  }

 private:
  /// The widest kinds of edit that may be tried.
  [[nodiscard]] EditKinds last_kinds() const {
    if (options_->strategy != Strategy::fewest) return EditKinds::remove;
    return options_->edits == EditKinds::automatic ? EditKinds::any : options_->edits;
  }

  [[nodiscard]] bool is_met() const { return before_ && options_->length.contains(*before_); }

  EditableCells editable_for(EditKinds kinds) {
    EditableCells cells = editable_.narrowed(*level_, kinds);
    return groups_ && !is_met() ? groups_->narrow(std::move(cells)) : cells;
  }

  /// Why the target is impossible, given the bounds that were searched within.
  [[nodiscard]] std::string explain(const LengthBounds& bounds, EditKinds kinds) const {
    if (groups_) {
      const LengthBounds unpainted(*level_, editable_.narrowed(*level_, kinds), kinds);
      return unpainted.narrow(options_->length)
                 ? "no edits that are known to be paintable meet the target"
                 : unpainted.explain(options_->length);
    }
    return bounds.narrow(options_->length)
               ? "a search of every way to edit the level finds none that keeps the rules"
               : bounds.explain(options_->length);
  }

  /// Everything but the edits, which wait in `best_`.
  TuneResult attempt(EditKinds kinds) {
    TuneResult result;
    result.edit_kinds = kinds;
    const EditableCells editable = editable_for(kinds);
    const LengthBounds bounds(*level_, editable, kinds);
    const std::optional<LengthRange> target = bounds.narrow(options_->length);
    const FewestResult found =
        target ? search(editable, *target) : FewestResult{.impossible = true};

    if (found.impossible) {
      result.status = TuneStatus::impossible;
      result.reason = explain(bounds, kinds);
      if (kinds == last_kinds())
        result.nearest = nearest_lengths(*level_, before_, editable, bounds, *options_, work_);
      return result;
    }
    result.lower_bound = found.lower_bound;
    best_ = found.changed;
    if (best_) {
      result.status = TuneStatus::tuned;
      return result;
    }
    note_closest(found.closest);
    result.length = closest_;
    result.reason = work_.cancelled() ? "the search was stopped before it had an answer"
                                      : "no edits were found; more effort or another seed may help";
    return result;
  }

  FewestResult search(const EditableCells& editable, LengthRange target) {
    if (is_met()) return {.changed = std::vector<Point>{}, .lower_bound = 0};
    if (options_->strategy == Strategy::peel) return {.changed = peel(*level_, target.most)};
    if (options_->strategy == Strategy::canonical) {
      return {.changed = canonical_removals(*level_, target.most, work_)};
    }
    last_search_ = {target, options_->seed, options_->effort, best_};
    FewestResult found = find_fewest(*level_, editable, last_search_, work_);
    if (!found.changed && !groups_ && before_ > target.most && !why_not_good(*level_)) {
      found.changed = put_back(*level_, peel(*level_, target.most), work_);
    }
    return found;
  }

  void note_closest(std::optional<int> length) {
    const auto gap = [this](int moves) {
      return std::max(options_->length.least - moves, moves - options_->length.most);
    };
    if (length && (!closest_ || gap(*length) < gap(*closest_))) closest_ = length;
  }

  void add_solutions(TuneResult& result) {
    std::vector<Solution> solutions{verify(*level_, *best_, options_->length)};
    if (options_->alternatives > 1 && options_->strategy == Strategy::fewest && !best_->empty()) {
      for (const std::vector<Point>& changed :
           find_alternatives(*level_, editable_for(result.edit_kinds), last_search_, *best_,
                             options_->alternatives - 1, work_)) {
        solutions.push_back(verify(*level_, changed, options_->length));
      }
    }
    std::ranges::stable_sort(solutions, {}, [](const Solution& each) { return each.edits.size(); });
    result.length = solutions.front().length;
    result.edits = std::move(solutions.front().edits);
    result.optimal = std::ssize(result.edits) == result.lower_bound;
    result.alternatives.assign(solutions.begin() + 1, solutions.end());
  }

  const Level* level_;
  const TuneOptions* options_;
  EditableCells editable_;
  std::optional<EditGroups> groups_;
  Work work_;
  std::optional<int> before_;
  std::optional<int> closest_ = before_;
  FewestOptions last_search_;
  std::optional<std::vector<Point>> best_;
};

}  // namespace

TuneResult tune(const Level& level, const TuneOptions& options) {
  validate(level, options);
  return level.has_thin_walls() ? tune_rooms(level, options) : Tuner(level, options).run();
}

}  // namespace gridtune
