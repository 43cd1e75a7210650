#include "service/inspect_job.hpp"

#include "base/strings.hpp"
#include "formats/document_storage.hpp"
#include "service/blame.hpp"

namespace gridtune::service {

Overview overview_of(const ChosenLevel& chosen, bool needs_walls, const FrontEnd& front) {
  const ReadOptions& options = chosen.settings.read;
  const ParsedLevel parsed = chosen.parse();
  const bool is_native_text = ParsedStorage::of(parsed).source->own_walls().empty();
  Overview found{is_native_text ? Outline{} : parsed.outline(options), {}};
  if (needs_walls || !options.walls.empty() || found.outline.wall_choices.empty()) {
    found.level = chosen.load(parsed, front);
    if (is_native_text) return found;
    if (const auto hint = hint_at_zones(found.level->document))
      found.outline.hints.push_back(*hint);
  } else {
    // All of them, where a message would give the first few: this is the place to find one.
    const std::vector<std::string>& choices = found.outline.wall_choices;
    front.note(chosen.subject, "the walls are not obvious; choose " +
                                   suggest_each("walls", choices, " or ", choices.size()));
  }
  return found;
}

}  // namespace gridtune::service
