#include "studio/workspace.hpp"

#include <algorithm>

#include "base/file_names.hpp"
#include "service/save.hpp"
#include "service/settings_store.hpp"
#include "studio/assets.hpp"

namespace gridtune::app {
namespace {

namespace fs = std::filesystem;
using service::level_values;
using service::LoadedLevel;
using service::Revision;
using service::SettingValues;
using service::Subject;

/// About what a window shows with cells of a comfortable size.
constexpr Point usual_size{32, 20};
/// Enough for a few tabs, each with a level of its own.
constexpr std::size_t most_recent = 4;

bool is_missing(const fs::path& file) { return disk_files()->kind(file) == Files::Kind::missing; }

SettingValues values_to_save(const LoadedLevel& level, const Revision& revision) {
  SettingValues values = level.settings.values;
  for (const std::string& name : service::role_settings()) {
    values.erase(name);
    const SettingValues& revised = revision.level.settings.values;
    if (const auto found = revised.find(name); found != revised.end()) values.insert(*found);
  }
  return level_values(std::move(values));
}

void write_new(const fs::path& file, std::string_view bytes) {
  if (!write_file_if_current(file, bytes, std::array{FileVersion{file}}))
    throw service::ChangedOnDisk(file);
}

}  // namespace

Workspace::Workspace(const std::optional<std::string>& started_on, service::Preferences preferences)
    : preferences_(std::move(preferences)) {
  if (!started_on) {
    preferences_ = {.no_config = true};
    return;
  }
  folder_.emplace(*started_on);
  try {
    static_cast<void>(folder_->path_of_new(folder_->first()));
    blank_ = blank_level(to_path(*started_on), usual_size);
  } catch (const Error&) {
    blank_.reset();  // It is there, or else opening it says that it is not.
  }
}

std::string Workspace::name_in(const Choice& choice) const {
  if (!folder_) return "example.txt";
  return choice.file.empty() ? folder_->first() : choice.file;
}

Folder& Workspace::saving_folder() {
  if (!folder_) throw Error("the example has no file; download it instead");
  return *folder_;
}

service::Settings Workspace::settings_of(const Subject& level) {
  service::Preferences preferences = preferences_;
  if (const std::scoped_lock lock(mutex_); settled_.contains({level.file, level.level})) {
    std::erase_if(preferences.given,
                  [](const service::Assignment& each) { return describes_level(*each.setting); });
  }
  return service::SettingsFinder(preferences).find(level.file, level.level.value_or(""));
}

Opened Workspace::read(const Choice& choice, const std::optional<std::string>& blank) {
  if (!has_file(choice)) throw Error("no map is chosen");
  const std::string name = name_in(choice);
  const std::string path = folder_ ? folder_->path_of(name) : name;
  service::LevelOpener opener(preferences_);
  const LevelFile file = !folder_ ? LevelFile(std::string(assets().at("vault.txt")), to_path(path))
                         : blank  ? LevelFile(*blank, to_path(path))
                                  : opener.read(path);
  const std::size_t index = choice.level         ? file.find_level(*choice.level)
                            : choice.level_index ? *choice.level_index
                                                 : opener.named_level(path, file).value_or(0);
  service::ChosenLevel chosen = opener.choose(path, file, index);
  chosen.settings = settings_of(chosen.subject);
  Opened opened = open_level(name, std::move(chosen), choice, blank.has_value());
  if (opened.loaded)
    opened.reviser =
        std::make_shared<service::Reviser>(originals_.of(*opened.loaded, opened.stored));
  return opened;
}

std::shared_ptr<const Opened> Workspace::open(const Choice& choice) {
  std::optional<std::string> blank;
  if (const std::scoped_lock lock(mutex_); blank_ && name_in(choice) == folder_->first()) {
    if (!is_missing(folder_->root() / to_path(folder_->first()))) blank_.reset();
    blank = blank_;
  }
  auto opened = std::make_shared<const Opened>(read(choice, blank));
  // From now on the page names what it was given by default.
  Choice named = choice;
  if (choice.is_for_page)
    std::tie(named.file, named.level) = std::tie(opened->name, opened->chosen.subject.level);
  const std::scoped_lock lock(mutex_);
  std::erase_if(recent_, [&](const auto& each) { return each.first == named; });
  recent_.emplace_front(named, opened);
  if (recent_.size() > most_recent) recent_.pop_back();
  return opened;
}

std::shared_ptr<const Opened> Workspace::recall(const Choice& choice) {
  {
    const std::scoped_lock lock(mutex_);
    for (const auto& [chosen, opened] : recent_) {
      if (chosen == choice) return opened;
    }
  }
  return open(choice);
}

std::shared_ptr<const Opened> Workspace::refresh(const Choice& choice) {
  std::shared_ptr<const Opened> opened = recall(choice);
  const bool is_fresh = !folder_ || (std::ranges::all_of(opened->read_from, is_current) &&
                                     std::ranges::all_of(opened->images(), is_current));
  return is_fresh ? opened : open(choice);
}

void Workspace::store_settings(const Subject& level, SettingValues values, Saved& saved) {
  for (const service::Setting& setting : service::all_settings()) {
    if (describes_level(setting)) values.try_emplace(setting.name);
  }
  try {
    if (preferences_.no_config)
      throw Error("the studio was started with " + Message::suggesting("no-config"));
    fs::path file = to_path(settings_of(level).settings_file);
    if (file.empty()) file = folder_->root() / to_path(service::settings_file_name);
    const bool is_new = is_missing(file);
    const std::string before = is_new ? "" : read_file(file);
    const std::string after = service::with_level_settings(file, before, level, values);
    const FileVersion read{file, is_new ? "" : version_of(before)};
    if (after != before && !write_file_if_current(file, after, {&read, 1}))
      throw service::ChangedOnDisk(file);
    const std::scoped_lock lock(mutex_);
    settled_.emplace(level.file, level.level);
  } catch (const Error& error) {
    saved.is_whole = false;
    saved.warnings.emplace_back(
        std::string("only the walls were written, not markers, locks or settings: ") +
        error.what());
  }
}

// Such as a wall on the cell of a start that has moved.
bool Workspace::needs_settings(const Opened& opened, const Revision& revision) {
  const ReadOptions stored = settings_of(opened.chosen.subject).read;
  const auto loads_as_stored = [&](const LoadedLevel& level) {
    return loads(DocumentStorage::of(level.document).parsed, stored);
  };
  return !loads_as_stored(revision.level) && loads_as_stored(*opened.loaded);
}

std::shared_ptr<const Revision> Workspace::revise(const Opened& opened, const Level& level) {
  std::shared_ptr<const Revision> revision = opened.reviser->revise(level);
  const bool stores_settings = opened.is_for_page && !preferences_.no_config;
  if (folder_ && !stores_settings && needs_settings(opened, *revision))
    throw Error("the level would no longer fit its settings, and those are not being saved");
  return revision;
}

Workspace::Saved Workspace::write(const Opened& opened, const Level& level) {
  const LoadedLevel& current = *opened.loaded;
  const std::shared_ptr<const Revision> revision = revise(opened, level);
  const Rewrite& revised = revision->file;
  const fs::path& file = current.document.file();
  const std::string before = opened.is_unwritten ? "" : read_file(file);
  Saved saved;
  if (opened.is_unwritten) {
    write_new(to_path(current.subject.file), revised.bytes);
  } else if (revised.level_version != current.document.level_version()) {
    const auto make = [&](const Document& document) {
      return Rewrite{revised_bytes(document, *revision), {}, {}, revised.warning_messages};
    };
    const auto warn = [&](const Subject&, const Message& note) { saved.warnings.push_back(note); };
    save_in_place(current, make, {.note = warn});
  }
  const SettingValues values = values_to_save(current, *revision);
  if (!opened.is_for_page) {
    saved.is_whole = values == level_values(current.settings.values);
    if (!saved.is_whole)
      saved.warnings.emplace_back(
          "only the walls were written, not the changes to markers or locks");
  } else if (values != opened.stored) {
    store_settings(current.subject, values, saved);
  }
  if (!saved.is_whole && !opened.is_unwritten && needs_settings(opened, *revision)) {
    write_file(file, before);
    throw Error("the level would no longer fit its settings, and those cannot be written");
  }
  saved.version = with_settings_version(revised.level_version, settings_of(current.subject));

  originals_.remember({opened.reviser->original(), revised.level_version, values,
                       saved.is_whole ? values : opened.stored});
  const std::scoped_lock lock(mutex_);
  recent_.clear();
  return saved;
}

std::optional<Workspace::Saved> Workspace::save(const Choice& choice, const Level& level,
                                                const std::string& version) {
  static_cast<void>(saving_folder());
  const auto held = lock();
  std::shared_ptr<const Opened> opened;
  try {
    opened = refresh(choice);
  } catch (const Error&) {
    if (is_missing(to_path(folder_->path_of(name_in(choice))))) throw;
    return std::nullopt;
  }
  if (opened->version != version || !opened->loaded) return std::nullopt;
  try {
    return write(*opened, level);
  } catch (const service::ChangedOnDisk&) {
    return std::nullopt;
  }
}

Workspace::Saved Workspace::save_as(const Choice& choice, const Level& level,
                                    const std::string& name) {
  const auto held = lock();
  const fs::path path = to_path(saving_folder().path_of_new(name));
  // The last reading is taken as it is, since this is also how a deleted level is rescued.
  const std::shared_ptr<const Opened> opened = recall(choice);
  const LoadedLevel& current = opened->loaded.value();
  const fs::path old_path = to_path(current.subject.file);
  if (current.format == Format::ros)
    throw Error("a ROS map is two files; copy both, and open the copy");
  if (current.document.file() != old_path)
    throw Error("this level has a file of its own within a project, so only LDtk can copy it");
  if (current.format == Format::jpeg && format_of_extension(path) != Format::png)
    throw Error("name: a JPEG is saved as a PNG, so it must end in .png");
  if (current.format != Format::jpeg && format_of_extension(path) != format_of_extension(old_path))
    throw Error("name: the format stays the same, so it must end in " +
                to_name(old_path.extension()));

  const std::shared_ptr<const Revision> revision = opened->reviser->revise(level);
  write_new(path, revised_copy(current.document, *revision, path));
  folder_->add(name);
  Saved saved{.warnings = revision->file.warning_messages};
  for (const std::string& each : opened->chosen.file.level_names()) {
    const Subject copy{to_name(path), each.empty() ? std::nullopt : std::optional(each)};
    const SettingValues values = copy.level == current.subject.level
                                     ? values_to_save(current, *revision)
                                     : level_values(settings_of({to_name(old_path), each}).values);
    if (saved.is_whole && values != level_values(settings_of(copy).values))
      store_settings(copy, values, saved);
  }
  return saved;
}

Workspace::Saved Workspace::create(const std::string& name, Point size) {
  const auto held = lock();
  const std::string blank = blank_level(to_path(saving_folder().path_of_new(name)), size);
  folder_->add(name);
  const Opened opened = read({.file = name, .is_for_page = true}, blank);
  return write(opened, opened.loaded.value().document.level());
}

}  // namespace gridtune::app
