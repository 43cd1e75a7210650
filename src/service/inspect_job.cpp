#include "service/inspect_job.hpp"

namespace gridtune::service {

Overview overview_of(const ChosenLevel& chosen, bool needs_walls, const FrontEnd& front) {
  const ReadOptions& options = chosen.settings.read;
  const ParsedLevel parsed = chosen.parse();
  Overview found{chosen.file.format() == Format::text ? Outline{} : parsed.outline(options), {}};
  if (needs_walls || !options.walls.empty() || found.outline.wall_choices.empty()) {
    found.level = chosen.load(parsed, front);
  } else {
    // All of them, where a message would give the first few: this is the place to find one.
    Message note("the walls are not obvious; choose ");
    for (const std::string& selector : found.outline.wall_choices) {
      note += (note.suggestions().empty() ? "" : " or ") + Message::suggesting("walls", selector);
    }
    front.note(chosen.subject, note);
  }
  return found;
}

}  // namespace gridtune::service
