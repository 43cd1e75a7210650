#include "service/levels.hpp"

#include <fmt/core.h>

#include "gridtune/error.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/document_storage.hpp"
#include "formats/listing_once.hpp"

namespace gridtune::service {
namespace {

template <class Action>
auto mentioning_settings(const Settings& settings, Action action) {
  try {
    return action();
  } catch (const Error& error) {
    if (settings.settings_file.empty() || error.place().line > 0) throw;
    throw Error(error.cause() + (" (with " + settings.settings_file + ", which ") +
                    Message::suggesting("no-config") + " ignores)",
                error.place());
  }
}

void require_markers(std::span<const Point> cells, const std::string& role) {
  if (!cells.empty()) return;
  throw Error("the level has no " + role + "; name one, as in " + Message::suggesting(role, "3,4") +
              ", or inspect the level to see what it offers");
}

}  // namespace

std::string read_input(const std::string& file) {
  return file == "-" ? read_standard_input() : read_file(to_path(file));
}

Message describe_mismatch(const Suggestion& given) {
  return in_quotes(given.value) + " in " + Message::suggesting(given.option) +
         (given.option == "fence" ? " matches no polyline" : " matches nothing");
}

std::vector<FileVersion> with_settings_files(std::vector<FileVersion> files,
                                             const Settings& settings) {
  if (settings.read_from)
    files.insert(files.end(), settings.read_from->begin(), settings.read_from->end());
  return files;
}

std::string with_settings_version(std::string level_version, const Settings& settings) {
  for (const FileVersion& file : with_settings_files({}, settings))
    level_version += " " + file.version;
  return version_of(level_version);
}

const Source& LoadedLevel::source() const { return DocumentStorage::of(document).source(); }

std::vector<FileVersion> LoadedLevel::read_from() const {
  return with_settings_files(document.read_from(), settings);
}

void LoadedLevel::require_start() const { require_markers(document.level().starts(), "start"); }

void LoadedLevel::require_start_and_finish() const {
  require_start();
  require_markers(document.level().finishes(), "finish");
}

ParsedLevel ChosenLevel::parse() const {
  return mentioning_settings(settings, [this] { return file.parse(index, settings.read); });
}

LoadedLevel ChosenLevel::load(const ParsedLevel& parsed, const FrontEnd& front) const {
  const Document document =
      mentioning_settings(settings, [&] { return parsed.load(settings.read); });
  for (const Message& note : document.note_messages()) front.note(subject, note);
  for (const auto& [given, matches] : document.lookups()) {
    if (!matches) front.note(subject, describe_mismatch(given) + " in this level");
  }
  return {Subject{subject.file, subject.level, document.origin()}, settings, file.format(),
          document};
}

LevelOpener::LevelOpener(Preferences preferences)
    : settings_(std::move(preferences)), files_(listing_once(disk_files())) {}

LevelFile LevelOpener::read(const std::string& file) {
  const LevelFile whole(read_input(file), input_path(file), files_);
  return parse_number<int>(settings_.find(file).level.value_or("")) ? whole.in_blocks() : whole;
}

ChosenLevel LevelOpener::choose(const std::string& file, const LevelFile& read, std::size_t index) {
  if (index >= read.level_names().size()) throw Error("there is no such level");
  const std::string& name = read.level_names()[index];
  return {Subject{file, name.empty() ? std::nullopt : std::optional(name)}, read, index,
          settings_.find(file, name)};
}

std::optional<std::size_t> LevelOpener::named_level(const std::string& file,
                                                    const LevelFile& read) {
  // A name in shared settings is not meant for the files that hold a single level.
  if (read.level_names().front().empty()) return std::nullopt;
  const std::optional<std::string> name = settings_.find(file).level;
  return name ? std::optional(read.find_level(*name)) : std::nullopt;
}

std::vector<ChosenLevel> LevelOpener::open_all(const std::string& file) {
  const LevelFile opened = read(file);
  if (const auto index = named_level(file, opened)) return {choose(file, opened, *index)};
  std::vector<ChosenLevel> levels;
  levels.reserve(opened.level_names().size());
  for (std::size_t index = 0; index < opened.level_names().size(); ++index)
    levels.push_back(choose(file, opened, index));
  return levels;
}

ChosenLevel LevelOpener::open_one(const std::string& file) {
  std::vector<ChosenLevel> levels = open_all(file);
  if (levels.size() == 1) return std::move(levels.front());
  throw Error(fmt::format("the file has {} levels; pick one with ", levels.size()) +
              suggest_each("level", levels.front().file.level_names()));
}

}  // namespace gridtune::service
