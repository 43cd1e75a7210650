#include "service/edit_job.hpp"

#include "gridtune/search.hpp"

#include "base/file_names.hpp"
#include "formats/document_storage.hpp"
#include "formats/selection.hpp"
#include "grid/level_storage.hpp"
#include "grid/thin_walls.hpp"
#include "tune/target.hpp"

namespace gridtune::service {
namespace {

Mask cells_named(std::span<const std::string> selectors, std::string_view option,
                 const Editor& editor) {
  const DocumentStorage& document = DocumentStorage::of(editor.level().document);
  const Level& level = document.reading.level;
  Mask cells(level.width(), level.height());
  Notes notes;
  for (const std::string& text : selectors) {
    const std::optional<Mask> found =
        select_cells(document.source(), Selector::parse(text), Role::area, document.reading, notes);
    if (!found || !found->first())
      throw Error(Message::suggesting(option, text) + " names no cell of this level");
    cells = std::move(cells) | *found;
  }
  for (const Message& note : notes) editor.front().note(editor.level().subject, note);
  return cells;
}

/// Each selector stands for the walls between the rooms that it names.
std::vector<Edit> thin_edits_named(const EditJob& job, const Editor& editor) {
  std::vector<Edit> edits;
  for (const bool closes : {false, true}) {
    const std::string_view option = closes ? "to-wall" : "to-floor";
    for (const std::string& selector : closes ? job.to_wall : job.to_floor) {
      const Mask rooms = cells_named({&selector, 1}, option, editor);
      const std::size_t before = edits.size();
      rooms.for_each([&](Point room) {
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
          if (rooms.contains(room + step) && rooms.test(room + step))
            edits.push_back(edit_of_slot(centre_of(room) + step, closes));
        }
      });
      if (edits.size() == before) {
        throw Error(Message::suggesting(option, selector) +
                    " names no two rooms side by side; a thin wall is named like 3,4..4,4");
      }
    }
  }
  const Level& level = editor.level().document.level();
  return edits_between(level, with_edits(level, edits));
}

std::vector<Edit> edits_named(const EditJob& job, const Editor& editor) {
  const Document& document = editor.level().document;
  const Level& level = document.level();
  const auto name = [&](Point cell) { return to_string(cell + document.origin()); };
  const Mask to_wall = cells_named(job.to_wall, "to-wall", editor);
  const Mask to_floor = cells_named(job.to_floor, "to-floor", editor);
  if (const std::optional<Point> both = (to_wall & to_floor).first()) {
    throw Error(name(*both) + " is named by both " + Message::suggesting("to-wall") + " and " +
                Message::suggesting("to-floor"));
  }
  for (const auto& [markers, role] : {std::pair{level.starts(), "start"},
                                      {level.finishes(), "finish"},
                                      {level.fires(), "fire"}}) {
    for (const Point cell : to_wall.members_among(markers))
      throw Error("the " + std::string(role) + " at " + name(cell) + " cannot become a wall");
  }

  std::vector<Edit> edits;
  ((to_wall & floor_of(level)) | (to_floor - floor_of(level))).for_each([&](Point cell) {
    if (!document.can_unlock(cell))
      throw Error("the cell " + name(cell) + " cannot be changed in this file");
    edits.push_back({cell, level.is_wall(cell) ? Tile::floor : Tile::wall});
  });
  return edits;
}

}  // namespace

EditOutcome run(const EditJob& job, const Editor& editor) {
  if (job.to_wall.empty() && job.to_floor.empty()) {
    throw Error("there is nothing to do; name cells with " + Message::suggesting("to-wall") +
                " or " + Message::suggesting("to-floor"));
  }
  if (!job.to.output && !job.to.in_place) {
    throw Error("say where the level goes, with " + Message::suggesting("output") + " or " +
                Message::suggesting("in-place"));
  }
  const LoadedLevel& loaded = editor.level();
  const Destination to = editor.settle(job.to);
  const std::filesystem::path& home = loaded.document.file();
  require_safe_outputs(loaded, {{to.output.value_or(to_name(home)), "the edited level", home}},
                       job.other_outputs);

  const Level& level = loaded.document.level();
  EditOutcome outcome;
  TuneResult& result = outcome.result;
  result.status = TuneStatus::tuned;
  result.edits = level.has_thin_walls() ? thin_edits_named(job, editor) : edits_named(job, editor);
  result.length_before = route_length(level);
  result.length = route_length(with_edits(level, result.edits));
  // The rules speak of where the player can get to, which takes a start.
  if (!level.starts().empty())
    outcome.fault = check_edits(level, result.edits, edit_rules_of(loaded.settings.tune));

  outcome.unpainted = editor.save(result.edits, to);
  if (outcome.fault) {
    editor.front().note(loaded.subject, "this breaks an editing rule: " + outcome.fault->problem +
                                            " at " +
                                            to_string(outcome.fault->cell + loaded.subject.origin));
  }
  return outcome;
}

}  // namespace gridtune::service
