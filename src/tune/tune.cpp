// Chooses the method, and vouches for what it returns.
#include "gridtune/tune.hpp"

#include <algorithm>
#include <stdexcept>

#include "gridtune/error.hpp"
#include "gridtune/rules.hpp"
#include "gridtune/search.hpp"

#include "grid/level_storage.hpp"
#include "tune/canonical.hpp"
#include "tune/limits.hpp"
#include "tune/peel.hpp"
#include "tune/put_back.hpp"

namespace gridtune {
namespace {

/// What keeps the level from being a good map without locks, if anything does.
std::optional<std::string> why_not_good(const Level& level) {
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
  if (options.strategy == Strategy::fewest) return;

  const std::string needs =
      options.strategy == Strategy::peel ? "peeling needs " : "the canonical strategy needs ";
  if (options.length.least != options.length.most) throw Error(needs + "one length, not a range");
  if (options.edits == EditKinds::add) throw Error(needs + "to remove walls");
  if (const auto reason = why_not_good(level)) {
    throw Error(needs + "a good map without locks, but " + *reason);
  }
}

/// Trusts nothing that a method says: measures the edited level and checks the rules.
Solution verify(const Level& level, std::span<const Point> changed, LengthRange target) {
  Solution solution;
  for (const Point cell : changed) {
    solution.edits.push_back({cell, level.is_wall(cell) ? Tile::floor : Tile::wall});
  }
  std::ranges::sort(solution.edits, {}, &Edit::cell);
  const std::optional<int> length = route_length(with_edits(level, solution.edits));
  if (!length || !target.contains(*length) || check_edits(level, solution.edits)) {
    throw std::logic_error("the tuner produced edits that miss the target or break a rule");
  }
  solution.length = *length;
  return solution;
}

}  // namespace

TuneResult tune(const Level& level, const TuneOptions& options) {
  validate(level, options);
  TuneResult result;
  result.length_before = route_length(level);
  result.edit_kinds = options.strategy != Strategy::fewest    ? EditKinds::remove
                      : options.edits == EditKinds::automatic ? EditKinds::any
                                                              : options.edits;
  const Limits limits(level, EditableCells(level), result.edit_kinds);
  const std::optional<LengthRange> target = limits.narrow(options.length);
  if (!target) {
    result.status = TuneStatus::impossible;
    result.reason = limits.explain(options.length);
    result.nearest = limits.nearest(options.length);
    return result;
  }

  Work work(options.on_progress);
  std::optional<std::vector<Point>> changed;
  if (result.length_before && target->contains(*result.length_before)) {
    changed.emplace();
  } else if (options.strategy == Strategy::canonical) {
    changed = canonical_removals(level, target->most, work);
  } else if (options.strategy == Strategy::peel) {
    changed = peel(level, target->most);
  } else if (result.length_before > target->most && !why_not_good(level)) {
    changed = put_back(level, peel(level, target->most), work);
  }
  result.cancelled = work.cancelled();
  result.lower_bound = changed && changed->empty() ? 0 : 1;
  if (!changed) {
    result.length = result.length_before;
    result.reason = "only a good map without locks can be shortened";
    return result;
  }
  Solution solution = verify(level, *changed, *target);
  result.status = TuneStatus::tuned;
  result.length = solution.length;
  result.edits = std::move(solution.edits);
  return result;
}

std::string_view to_string(TuneStatus status) {
  switch (status) {
    case TuneStatus::tuned: return "tuned";
    case TuneStatus::impossible: return "impossible";
    case TuneStatus::not_found: return "not-found";
  }
  return "unknown";
}

std::string_view to_string(EditKinds kinds) {
  switch (kinds) {
    case EditKinds::automatic: return "auto";
    case EditKinds::remove: return "remove";
    case EditKinds::add: return "add";
    case EditKinds::any: return "any";
  }
  return "unknown";
}

std::string to_string(LengthRange range) {
  const std::string least = std::to_string(range.least);
  return range.least == range.most ? least : least + ".." + std::to_string(range.most);
}

}  // namespace gridtune
