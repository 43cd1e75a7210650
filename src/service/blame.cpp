#include "service/blame.hpp"

#include <utility>

#include "gridtune/search.hpp"

#include "base/strings.hpp"
#include "grid/level_storage.hpp"
#include "tune/target.hpp"

namespace gridtune::service {
namespace {

/// Any answer will do to show the way, and the user is already waiting for a refusal.
constexpr double share_of_effort = 1.0 / 8;

Message unlock_zones() { return Message::suggesting("unlock", all_zones); }

/// `level` as it would be with its document's zones unlocked.
Level with_zones_unlocked(const Document& document, Level level) {
  const Level freed = document.with_zones_unlocked();
  if (freed.width() != level.width() || freed.height() != level.height()) return level;
  (locks_of(document.level()) - locks_of(freed)).for_each([&](Point cell) {
    level.set_locked(cell, false);
  });
  level.set_zones({freed.zones().begin(), freed.zones().end()});
  return level;
}

Message blame_single_locks(const Document& document, const Level& level,
                           const TuneOptions& options) {
  Level unlocked = level;
  locks_of(level).for_each(
      [&](Point cell) { unlocked.set_locked(cell, !document.can_unlock(cell)); });
  if (unlocked == level) return {};

  std::vector<Point> cells;
  std::vector<std::string> names;
  for (const Edit& edit : tune(unlocked, options).edits) {
    for (const Point cell : {edit.cell, edit.cell + step_across(edit.to)}) {
      if (!level.is_locked(cell) || std::ranges::count(cells, cell) > 0) continue;
      cells.push_back(cell);
      names.push_back(to_string(cell + document.origin()));
    }
  }
  if (cells.empty()) return {};

  Message blame = "; it can be done without the locks at " + list_of(names, " ");
  const std::vector<std::string> objects = document.objects_locking(cells);
  return objects.empty() ? blame : blame + " (" + suggest_each("unlock", objects, " ") + ")";
}

}  // namespace

Message blame_locks(const Document& document, const Level& level, TuneOptions options) {
  options.effort *= share_of_effort;
  options.alternatives = 1;
  options.compare_mixing = false;
  Message blame = blame_single_locks(document, level, options);
  const Level freed = with_zones_unlocked(document, level);
  if (locks_of(freed) == locks_of(level)) return blame;
  if (tune(freed, options).status == TuneStatus::tuned)
    return blame + (blame.text().empty() ? "; it can be done with " : ", or with ") +
           unlock_zones();
  const bool zones_hold_route =
      !(locks_of(level) - locks_of(freed)).members_among(shortest_route(level)).empty();
  if (!blame.text().empty() || !zones_hold_route) return blame;
  return "; large objects lock part of the route, which " + unlock_zones() + " would free";
}

Message blame_rules(const Level& level, TuneOptions options, bool paintable_only) {
  if (has_length_alone(options)) return {};
  options.effort *= share_of_effort;
  options.alternatives = 1;
  if (paintable_only && tune(level, options).status == TuneStatus::tuned) return {};
  const std::array lifts{std::pair{&TuneOptions::connect, "connect"},
                         std::pair{&TuneOptions::free_edge, "free-edge"},
                         std::pair{&TuneOptions::allow_pinches, "allow-pinches"}};
  // Each one alone, each pair, and then all of them.
  for (const unsigned chosen : {0b001U, 0b010U, 0b100U, 0b011U, 0b101U, 0b110U, 0b111U}) {
    TuneOptions lifted = options;
    Message names;
    bool is_new = true;  // A set with a rule that the user has lifted repeats a smaller set.
    for (std::size_t i = 0; i < lifts.size(); ++i) {
      const auto [is_lifted, name] = lifts[i];
      if ((chosen >> i & 1) == 0) continue;
      is_new &= !(options.*is_lifted);
      lifted.*is_lifted = true;
      names += (names.suggestions().empty() ? "" : " and ") + Message::suggesting(name);
    }
    if (!is_new) continue;
    // A second search may also succeed by luck, with edits that needed no rule lifted.
    const TuneResult result = tune(level, lifted);
    if (result.status == TuneStatus::tuned &&
        check_edits(level, result.edits, edit_rules_of(options)))
      return "; it can be done with " + names;
  }
  return {};
}

std::optional<Hint> hint_at_zones(const Document& document) {
  // Less than this, and the tuner can nearly always work round them.
  constexpr int least_percent = 25;
  const Level& level = document.level();
  const std::int64_t floor = floor_of(level).count();
  const Mask locked = floor_of(level) & locks_of(level);
  if (floor == 0 || std::int64_t{locked.count()} * 100 < floor * least_percent) return std::nullopt;
  const std::int64_t percent =
      std::int64_t{(locked - locks_of(document.with_zones_unlocked())).count()} * 100 / floor;
  if (percent < least_percent) return std::nullopt;
  return Hint{unlock_zones().suggestions().front(),
              "large objects lock " + std::to_string(percent) + "% of the floor"};
}

}  // namespace gridtune::service
