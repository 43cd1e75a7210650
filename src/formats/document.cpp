#include "gridtune/document.hpp"

#include <array>
#include <set>

#include "gridtune/error.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/document_storage.hpp"
#include "formats/read_movement.hpp"
#include "formats/readers.hpp"
#include "grid/level_storage.hpp"

namespace gridtune {
namespace {

namespace fs = std::filesystem;

template <class Action>
auto blaming(const fs::path& file, Action action) {
  try {
    return action();
  } catch (const Error& error) {
    throw error.in_file(to_name(file));
  }
}

bool plays_the_same(const Level& a, const Level& b) {
  return floor_of(a) == floor_of(b) && std::ranges::equal(a.starts(), b.starts()) &&
         std::ranges::equal(a.finishes(), b.finishes()) &&
         std::ranges::equal(a.fires(), b.fires()) && moves_the_same(a, b);
}

/// `opened` is the version of the file that was opened.
std::string level_version_of(const Source& source, std::string opened) {
  if (std::optional<std::string> own = source.own_version()) return std::move(*own);
  for (const FileVersion& linked : source.linked_files()) opened += " " + linked.version;
  return version_of(opened);
}

/// Reads new bytes back. Gives them their version, or says why they are not `expected`.
std::optional<Message> verify(Rewrite& edited, const Source& source, const fs::path& file,
                              const ReadOptions& options, const Level& expected) {
  try {
    const std::shared_ptr<const Source> again = source.reread(edited.bytes, file);
    if (!plays_the_same(assign_roles(*again, options, Unknown::ignore).level, expected))
      return Message("its walls, markers or movement would differ");
    edited.level_version = level_version_of(*again, version_of(edited.bytes));
    return std::nullopt;
  } catch (const Error& error) {
    return error.cause();
  }
}

bool is_given(std::string_view option, const ReadOptions& options) {
  if (option == "walls") return !options.walls.empty();
  const auto list = std::ranges::find(movement_lists(), option, &MovementList::name);
  return !(list == movement_lists().end() ? options.places : options.movement.*list->values)
              .empty();
}

Message suspect_tiles(const ReadOptions& options) {
  if (!options.wall_tile && !options.floor_tile) return {};
  return "; check " + Message::suggesting("wall-tile") + " and " +
         Message::suggesting("floor-tile");
}

}  // namespace

const Level& Document::level() const { return storage_->reading.level; }
Point Document::origin() const { return storage_->reading.walls.frame.origin; }
const fs::path& Document::file() const { return storage_->source().file(); }
const std::vector<FileVersion>& Document::read_from() const { return storage_->parsed.read_from(); }
std::string Document::level_version() const { return storage_->parsed.level_version(); }
const ReadOptions& Document::options() const { return storage_->reading.options; }
const std::vector<std::string>& Document::notes() const { return storage_->notes; }
const std::vector<Message>& Document::note_messages() const { return storage_->reading.notes; }

const std::vector<Lookup>& Document::lookups() const { return storage_->reading.lookups; }

Level Document::with_zones_unlocked() const {
  ReadOptions unlocked = options();
  unlocked.unlock.emplace_back(all_zones);
  return assign_roles(storage_->source(), unlocked).level;
}

bool Document::can_unlock(Point cell) const {
  const std::optional<Mask>& fixed = storage_->reading.fixed;
  return level().contains(cell) && !(fixed && fixed->test(cell));
}

std::vector<std::string> Document::objects_locking(std::span<const Point> cells) const {
  const std::set<Point> wanted(cells.begin(), cells.end());
  std::set<std::string> selectors;
  const auto is_wanted = [&](Point cell) {
    return wanted.contains(cell) && level().is_locked(cell);
  };
  storage_->source().for_each_occupant(storage_->reading.walls, [&](const Occupant& object) {
    if (std::ranges::any_of(object.place.cells, is_wanted)) selectors.insert(object.selector);
  });
  return {selectors.begin(), selectors.end()};
}

Rewrite DocumentStorage::rewrite(std::span<const Edit> edits, const fs::path& destination,
                                 const Repainting* paint) const {
  return blaming(source().file(), [&] {
    const Level expected = with_edits(reading.level, edits);
    const std::vector<Edit> changes = edits_between(reading.level, expected);
    const fs::path& target = destination.empty() ? source().file() : destination;
    if (target.has_parent_path() && !destination.empty() &&
        files().kind(target.parent_path()) != Files::Kind::folder) {
      throw Error("cannot write: there is no such folder", {to_name(target)});
    }
    Rewrite result =
        source().rewrite({reading.level, reading.walls, reading.options, changes, target, paint});
    if (const auto problem = verify(result, source(), target, reading.options, expected)) {
      throw Error("the edited file would not read back, so it is not written: " + *problem +
                  suspect_tiles(reading.options));
    }
    for (const Message& warning : result.warning_messages)
      result.warnings.push_back(warning.text());
    return result;
  });
}

Rewrite Document::rewrite(std::span<const Edit> edits, const fs::path& destination) const {
  return storage_->rewrite(edits, destination, nullptr);
}

std::optional<Rewrite> DocumentStorage::restate(const Level& edited) const {
  const ReadOptions& read = reading.options;
  const bool has_selectors =
      std::ranges::any_of(std::array{&read.walls, &read.start, &read.finish, &read.fire, &read.lock,
                                     &read.unlock, &read.edit_only},
                          [](const auto* selectors) { return !selectors->empty(); });
  std::optional<std::string> bytes = has_selectors ? std::nullopt : source().restate(edited);
  if (!bytes) return std::nullopt;
  Rewrite whole{std::move(*bytes), {}};
  // Markers that share a cell do not survive as glyphs, and reading back is what shows it.
  if (verify(whole, source(), source().file(), read, edited)) return std::nullopt;
  return whole;
}

Rewrite Document::rewrite_level(const Level& edited) const {
  const std::vector<Edit> edits = edits_between(level(), edited);
  if (std::optional<Rewrite> whole = storage_->restate(edited)) return std::move(*whole);
  Rewrite result = rewrite(edits);
  if (with_edits(level(), edits) != edited) {
    result.warning_messages.emplace_back(result.warnings.emplace_back(
        "only the walls were written, not the changes to markers or locks"));
  }
  return result;
}

ParsedLevel ParsedStorage::with_bytes(std::string bytes) const {
  ParsedStorage changed = *this;
  for (FileVersion& each : changed.read_from) {
    if (each.file == source->file()) each.version = version_of(bytes);
  }
  changed.source = source->reread(std::move(bytes), source->file());
  return ParsedLevel(std::make_shared<ParsedStorage>(std::move(changed)));
}

const std::vector<FileVersion>& ParsedLevel::read_from() const { return storage_->read_from; }

std::string ParsedLevel::level_version() const {
  return level_version_of(*storage_->source, read_from().front().version);
}

Outline ParsedLevel::outline(const ReadOptions& options) const {
  return blaming(read_from().front().file, [&] {
    const Source& source = *storage_->source;
    Source::Candidates walls = source.candidates(Role::walls);
    const bool chosen = options.walls.empty() && walls.obvious;
    const Frame frame = source.frame(Selector::parse_all(chosen ? walls.selectors : options.walls));
    if (walls.obvious) walls.selectors.clear();
    std::vector<Hint> hints = source.hints();
    std::erase_if(hints,
                  [&](const Hint& hint) { return is_given(hint.suggestion.option, options); });
    return Outline{frame.width, frame.height, source.offers(), std::move(walls.selectors),
                   std::move(hints)};
  });
}

Document ParsedLevel::load(const ReadOptions& options) const {
  return blaming(read_from().front().file, [&] {
    DocumentStorage loaded{*this, assign_roles(*storage_->source, options)};
    for (const Message& note : loaded.reading.notes) loaded.notes.push_back(note.text());
    return Document(std::make_shared<DocumentStorage>(std::move(loaded)));
  });
}

struct LevelFile::Contents {
  FileVersion opened;
  SharedFiles files;
  ParsedFile parsed{};
};

LevelFile::LevelFile(const fs::path& file) : LevelFile(disk_files()->read(file), file) {}

LevelFile::LevelFile(std::string bytes, const fs::path& file)
    : LevelFile(std::move(bytes), file, disk_files()) {}

LevelFile::LevelFile(std::string bytes, const fs::path& file, SharedFiles files) {
  Contents contents{{file, version_of(bytes)}, std::move(files)};
  contents.parsed =
      blaming(file, [&] { return parse_file(std::move(bytes), file, contents.files); });
  contents_ = std::make_shared<Contents>(std::move(contents));
}

Format LevelFile::format() const { return contents_->parsed.format; }

LevelFile LevelFile::in_blocks() const {
  LevelFile split = *this;
  if (const auto& in_parts = contents_->parsed.in_parts)
    split.contents_ =
        std::make_shared<Contents>(Contents{contents_->opened, contents_->files, in_parts()});
  return split;
}

const std::vector<std::string>& LevelFile::level_names() const { return contents_->parsed.names; }

std::size_t LevelFile::find_level(std::string_view name) const {
  const std::vector<std::string>& names = level_names();
  if (const auto exact = std::ranges::find(names, name); exact != names.end())
    return exact - names.begin();
  // A level is named with its world only where it has a twin, but may always be asked for so.
  const auto alone = std::ranges::find(names, name.substr(name.find('/') + 1));
  if (alone != names.end() && !alone->empty()) return alone - names.begin();
  throw Error("there is no level " + in_quotes(name) +
                  (names.front().empty() ? "; the file holds one level, with no name"
                                         : "; the levels are " + list_of(names, ", ", long_list)),
              {to_name(contents_->opened.file)});
}

ParsedLevel LevelFile::parse(std::size_t level, const ReadOptions& options) const {
  return blaming(contents_->opened.file, [&] {
    if (level >= level_names().size())
      throw Error("there is no level at index " + std::to_string(level));
    ParsedStorage parsed{contents_->files,
                         std::shared_ptr<const ParsedFile>(contents_, &contents_->parsed),
                         level,
                         with_thin_walls(contents_->parsed.open(level, options), options),
                         {contents_->opened}};
    std::ranges::copy(parsed.source->linked_files(), std::back_inserter(parsed.read_from));
    return ParsedLevel(std::make_shared<ParsedStorage>(std::move(parsed)));
  });
}

Outline LevelFile::outline(std::size_t level, const ReadOptions& options) const {
  return parse(level, options).outline(options);
}

Document LevelFile::load(std::size_t level, const ReadOptions& options) const {
  return parse(level, options).load(options);
}

}  // namespace gridtune
