// A file as it was read. It never changes: the package keeps the tuned board beside it, and passes
// that back.
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include "gridtune/error.hpp"

#include "base/file_names.hpp"
#include "bindings.hpp"
#include "results.hpp"
#include "service/picture_file.hpp"
#include "service/reviser.hpp"
#include "talk.hpp"

namespace gridtune::python {
namespace {

using service::Editor;
using service::SettingValues;

std::string name_of(const nb::bytes& name) { return {name.c_str(), name.size()}; }

/// Calls `action` without the GIL, and adds to `notes` what it tells its front end.
auto taking_notes(const nb::list& notes, const auto& action) {
  const auto told = std::make_shared<std::vector<std::string>>();
  const service::FrontEnd front{as_keyword,
                                [told](const service::Subject& /*subject*/, const Message& note) {
                                  told->push_back(note.text(as_keyword));
                                }};
  auto result = without_gil([&] { return action(front); });
  for (const std::string& note : *told) nb::list(notes).append(text_of(note));
  return result;
}

/// Blames the file for any Error that names none.
auto about(const std::string& file, const auto& action) {
  try {
    return action();
  } catch (const Error& error) {
    throw error.in_file(file);
  }
}

Editor open_file(const nb::bytes& name, const SettingValues& options,
                 const std::optional<nb::bytes>& config, bool no_config, const nb::list& notes) {
  const std::string file = name_of(name);
  service::LevelOpener opener(service::Preferences{
      assignments_of(options), config ? std::optional(name_of(*config)) : std::nullopt, no_config});
  return taking_notes(notes, [&](const service::FrontEnd& front) {
    return about(file, [&] { return Editor(opener.open_one(file).load(front), front); });
  });
}

Editor repainting(const Editor& editor, bool repaint, const nb::list& notes) {
  service::LoadedLevel level = editor.level();
  if (std::exchange(level.settings.repaint, repaint) == repaint) return editor;
  return taking_notes(notes, [&](const service::FrontEnd& front) { return Editor(level, front); });
}

Art art_of(const Editor& editor, const Level& board) {
  const Document& document = editor.level().document;
  const std::vector<Edit> edits = edits_between(document.level(), board);
  const auto draw = [&] {
    return edits.empty() ? Art(document) : Art(document, editor.rewrite(edits));
  };
  return service::art_for_picture(draw, editor.level().subject, {}, {});
}

Drawing drawing_of(const Editor& editor, const Level& board) {
  return {[=] {
    PictureOptions options = service::labels_for(editor.level().subject);
    options.art = art_of(editor, board);
    return Picture(board, inspect(board), options);
  }};
}

TuneResult tune_as_set(const Editor& editor, const Level& board, const service::Settings& settings,
                       const service::OnProgress& goes_on) {
  const service::LoadedLevel& level = editor.level();
  if (settings.length) level.require_start_and_finish();
  if (!settings.repaint)
    return service::tune_cells(level.document, board, settings, goes_on, as_keyword);
  Editor painter =
      board == level.document.level() ? editor : service::Reviser(level).editor_of(board);
  painter.front().wording = as_keyword;
  return service::tune_level(painter, settings, goes_on, as_keyword);
}

/// Tunes `locked`, which is `board` with more locks, and gives `board` with the edits too.
nb::tuple tune_file(const Editor& editor, const Level& board, const Level& locked,
                    const SettingValues& options, std::optional<double> time_limit) {
  const TuneResult result = without_gil([&] {
    return tune_as_set(editor, locked, with_options(editor.level().settings, options),
                       service::with_time_limit(Interrupts(), time_limit));
  });
  const Level after = with_edits(board, result.edits);
  const auto draw = [=] {
    PictureOptions labels = service::labels_for(editor.level().subject);
    labels.art = art_of(editor, board);
    labels.art_after = art_of(editor, after);
    return Picture(locked, result, labels);
  };
  return nb::make_tuple(after, fields_of(board, result, {draw}));
}

/// Returns whether that was the level's own file.
bool save_file(Editor editor, const Level& board, const nb::bytes& name, const nb::list& notes) {
  const std::string output = name_of(name);
  return taking_notes(notes, [&](const service::FrontEnd& front) {
    editor.front() = front;
    const service::LoadedLevel& level = editor.level();
    const service::Destination to = editor.settle({output});
    const std::filesystem::path& home = level.document.file();
    service::require_safe_outputs(
        level, {{to.output.value_or(to_name(home)), "the saved level", home}}, {});
    std::ignore = editor.save(edits_between(level.document.level(), board), to);
    return to.in_place;
  });
}

}  // namespace

void bind_file(nb::module_& module) {
  using nb::literals::operator""_a;
  nb::class_<Editor>(module, "File")
      .def_static("open", open_file, "name"_a, "options"_a, "config"_a.none(), "no_config"_a,
                  "notes"_a)
      .def("repainting", repainting)
      .def("board", [](const Editor& editor) { return editor.level().document.level(); })
      .def("origin",
           [](const Editor& editor) {
             return nb::make_tuple(editor.level().subject.origin.y,
                                   editor.level().subject.origin.x);
           })
      .def("has_thin_walls",
           [](const Editor& editor) { return editor.level().document.level().has_thin_walls(); })
      .def("drawing", drawing_of)
      .def("tune", tune_file, "board"_a, "locked"_a, "options"_a, "time_limit"_a.none())
      .def("save", save_file);
}

}  // namespace gridtune::python
