#include "service/reviser.hpp"

#include "gridtune/error.hpp"

#include "formats/describe_roles.hpp"
#include "formats/document_storage.hpp"

namespace gridtune::service {
namespace {

constexpr std::array<std::pair<std::string_view, Values ReadOptions::*>, 6> role_lists{{
    {"start", &ReadOptions::start},
    {"finish", &ReadOptions::finish},
    {"fire", &ReadOptions::fire},
    {"lock", &ReadOptions::lock},
    {"unlock", &ReadOptions::unlock},
    {"edit-only", &ReadOptions::edit_only},
}};

ParsedLevel with_bytes(const Document& document, std::string bytes) {
  return ParsedStorage::of(DocumentStorage::of(document).parsed).with_bytes(std::move(bytes));
}

LoadedLevel read_back(const LoadedLevel& original, const std::string& bytes, const Level& edited) {
  const ParsedLevel parsed = with_bytes(original.document, bytes);
  // An edit may take the last wall of its name, or change which walls are the obvious ones.
  ReadOptions options = original.settings.read;
  options.walls = original.document.options().walls;
  options.allow_no_walls = true;
  options = describe_roles(*ParsedStorage::of(parsed).source, std::move(options),
                           original.document.level(), edited);

  LoadedLevel level = original;
  level.document = parsed.load(options);
  for (const auto& [name, list] : role_lists) {
    if (options.*list != original.settings.read.*list)
      service::apply(std::array{Assignment{find_setting(name), options.*list}}, level.settings);
  }
  return level;
}

}  // namespace

std::span<const std::string> role_settings() {
  static const Values names = [] {
    Values all;
    for (const auto& [name, list] : role_lists) all.emplace_back(name);
    return all;
  }();
  return names;
}

Mask held_cells(const Document& document) {
  Mask held = named_cells(document.level());
  if (const auto& fixed = DocumentStorage::of(document).reading.fixed) held = held | *fixed;
  return held;
}

std::string revised_bytes(const Document& current, const Revision& revision) {
  return DocumentStorage::of(current)
      .source()
      .with_level_of(DocumentStorage::of(revision.level.document).source())
      .value_or(revision.file.bytes);
}

std::string revised_copy(const Document& current, const Revision& revision,
                         const std::filesystem::path& destination) {
  return with_bytes(current, revised_bytes(current, revision))
      .load(revision.level.document.options())
      .rewrite({}, destination)
      .bytes;
}

const Editor& Reviser::editor_without(Unmarked markers) {
  if (const auto known = editors_.find(markers); known != editors_.end()) return known->second;
  LoadedLevel level = original_;
  if (markers != 0) {
    for (std::size_t i = 0; i < marker_roles.size(); ++i) {
      if ((markers >> i & 1) != 0)
        level.settings.read.*marker_roles[i].selectors = {std::string(no_cells)};
    }
    level.document = DocumentStorage::of(level.document).parsed.load(level.settings.read);
  }
  return editors_.try_emplace(markers, std::move(level), FrontEnd{}).first->second;
}

Rewrite Reviser::write_walls(const Level& edited, Unmarked markers) {
  const Editor& editor = editor_without(markers);
  const Level& read = editor.level().document.level();
  // A cell can be floor only because it is a marker. A red pixel is then opened, but a solid
  // object, which locks its cell, is not deleted.
  std::vector<Edit> edits = edits_between(read, edited);
  std::erase_if(edits, [&](const Edit& edit) {
    return read.is_locked(edit.cell) &&
           original_.document.level().is_wall(edit.cell) == edited.is_wall(edit.cell);
  });
  return editor.rewrite(edits);
}

Rewrite Reviser::write(const Level& edited) {
  const DocumentStorage& read = DocumentStorage::of(original_.document);
  if (edited.width() != read.reading.level.width() ||
      edited.height() != read.reading.level.height())
    throw Error("the edited level has another size than its file");
  // No glyph shows a lock under a marker, and none is needed: no edit changes that cell.
  Level spelled = edited;
  for (const MarkerRole& role : marker_roles) {
    for (const Point cell : LevelStorage::of(edited).*role.cells) spelled.set_locked(cell, false);
  }
  if (auto whole = read.restate(spelled)) return std::move(*whole);

  const Reading& reading = read.reading;
  std::optional<std::string> bytes = read.source().with_markers(
      {reading.level, reading.walls, reading.options, {}, read.source().file(), nullptr}, edited);
  if (!bytes) return write_around_markers(edited);
  LoadedLevel moved = original_;
  moved.document = with_bytes(original_.document, std::move(*bytes)).load(original_.settings.read);
  return Reviser(std::move(moved)).write_around_markers(edited);
}

// A wall may now stand where a marker did, so the file is written as if those had none.
Rewrite Reviser::write_around_markers(const Level& edited) {
  Unmarked moved = 0;
  for (std::size_t i = 0; i < marker_roles.size(); ++i) {
    const auto cells = marker_roles[i].cells;
    if (LevelStorage::of(edited).*cells != LevelStorage::of(original_.document.level()).*cells)
      moved |= 1U << i;
  }
  try {
    return write_walls(edited, moved);
  } catch (const Error&) {
    // Markers can also follow the walls, as `edge` does, and would not read back the same.
    return write_walls(edited, (1U << marker_roles.size()) - 1);
  }
}

Reviser::Recent& Reviser::find_or_make(const Level& edited) {
  // The level, and a proposal to compare it with.
  constexpr std::size_t most_recent = 2;
  if (const auto known = std::ranges::find(recent_, edited, &Recent::edited);
      known != recent_.end()) {
    std::iter_swap(recent_.begin(), known);
    return recent_.front();
  }
  Rewrite file = write(edited);
  LoadedLevel level = read_back(original_, file.bytes, edited);
  recent_.push_front(
      Recent{edited, std::make_shared<Revision>(Revision{std::move(file), std::move(level)})});
  if (recent_.size() > most_recent) recent_.pop_back();
  return recent_.front();
}

std::shared_ptr<const Revision> Reviser::revise(const Level& edited) {
  const std::scoped_lock lock(mutex_);
  return find_or_make(edited).revision;
}

Editor Reviser::editor_of(const Level& edited) {
  const std::scoped_lock lock(mutex_);
  if (edited == original_.document.level()) return editor_without(0);
  Recent& recent = find_or_make(edited);
  if (!recent.editor) recent.editor.emplace(recent.revision->level, FrontEnd{});
  return *recent.editor;
}

}  // namespace gridtune::service
