#include "service/locks.hpp"

#include "base/strings.hpp"
#include "grid/level_storage.hpp"

namespace gridtune::service {

Message blame_locks(const Document& document, const Level& level, TuneOptions options) {
  // Any answer will do to show the way, and the user is already waiting for a refusal.
  constexpr double share_of_effort = 1.0 / 8;
  Level unlocked = level;
  locks_of(level).for_each(
      [&](Point cell) { unlocked.set_locked(cell, !document.can_unlock(cell)); });
  if (unlocked == level) return {};

  options.effort *= share_of_effort;
  options.alternatives = 1;
  std::vector<Point> cells;
  std::vector<std::string> names;
  for (const Edit& edit : tune(unlocked, options).edits) {
    if (!level.is_locked(edit.cell)) continue;
    cells.push_back(edit.cell);
    names.push_back(to_string(edit.cell + document.origin()));
  }
  if (cells.empty()) return {};

  Message blame = "; it can be done without the locks at " + list_of(names, " ");
  const std::vector<std::string> objects = document.objects_locking(cells);
  return objects.empty() ? blame : blame + " (" + suggest_each("unlock", objects, " ") + ")";
}

}  // namespace gridtune::service
