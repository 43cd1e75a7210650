#include "common/locks.hpp"

#include <fmt/format.h>

namespace gridtune::app {

void blame_locks(const Document& document, const Level& level, TuneOptions options,
                 TuneResult& result) {
  if (result.status == TuneStatus::tuned || result.cancelled) return;
  Level unlocked = level;
  for (int y = 0; y < level.height(); ++y) {
    for (int x = 0; x < level.width(); ++x) unlocked.set_locked({x, y}, false);
  }
  if (unlocked == level) return;

  options.effort /= 8;
  options.alternatives = 1;
  std::vector<Point> cells;
  for (const Edit& edit : tune(unlocked, options).edits) {
    if (level.is_locked(edit.cell)) cells.push_back(edit.cell);
  }
  if (cells.empty()) return;

  constexpr std::size_t most_listed = 8;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(cells.size(), most_listed); ++i)
    names.push_back(to_string(cells[i] + document.origin()));
  result.reason += fmt::format("; it can be done without the locks at {}{}", fmt::join(names, " "),
                               cells.size() > most_listed ? " ..." : "");
  std::vector<std::string> objects = document.objects_locking(cells);
  for (std::string& selector : objects) selector = as_option("unlock", selector);
  if (!objects.empty()) result.reason += fmt::format(" ({})", fmt::join(objects, " "));
}

}  // namespace gridtune::app
