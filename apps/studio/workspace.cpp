#include "studio/workspace.hpp"

#include "gridtune/files.hpp"

#include "studio/assets.hpp"

namespace gridtune::app {
namespace {

std::string fingerprint(std::string_view bytes) {
  return std::to_string(bytes.size()) + "-" + std::to_string(std::hash<std::string_view>()(bytes));
}

}  // namespace

std::shared_ptr<const Opened> Workspace::open(const Choice& choice) {
  const std::string name = file_.value_or("example.txt");
  const std::string bytes = file_ ? read_file(name) : std::string(assets().at("vault.txt"));
  const LevelFile file(bytes, name);
  const std::vector<std::string>& names = file.level_names();

  SettingsFinder finder(file_ ? preferences_
                              : Preferences{.given = {}, .config = {}, .no_config = true});
  const Settings shared = finder.find(name);
  const bool by_name = shared.level && !names.front().empty();
  const std::size_t index = choice.level ? *choice.level
                            : by_name    ? file.find_level(*shared.level)
                                         : 0;
  if (index >= names.size()) throw Error("there is no such level");

  const auto result =
      std::make_shared<Opened>(Opened{{name}, file, index, finder.find(name, names[index])});
  Opened& opened = *result;
  ReadOptions& read = opened.settings.read;
  const Outline outline = file.outline(index, read);
  if (checked_area(outline.width, outline.height) > most_studio_cells) {
    throw Error("the studio opens levels of up to 4096x4096 cells", {name});
  }
  if (read.walls.empty()) opened.wall_choices = outline.wall_choices;
  if (choice.walls && *choice.walls < opened.wall_choices.size())
    read.walls = {opened.wall_choices[*choice.walls]};

  opened.version = fingerprint(bytes);
  if (!read.walls.empty() || opened.wall_choices.empty()) {
    // An external level's version is taken before it is read, so a change between the two shows.
    const std::filesystem::path holder = file.load(index, read).file();
    if (holder != name) opened.version = fingerprint(read_file(holder));
    opened.document = file.load(index, read);
    opened.subject.origin = opened.document->origin();
  }
  const std::scoped_lock lock(mutex_);
  last_choice_ = choice;
  return last_ = result;
}

std::shared_ptr<const Opened> Workspace::recall(const Choice& choice) {
  const std::scoped_lock lock(mutex_);
  return last_ && last_choice_.level == choice.level && last_choice_.walls == choice.walls
             ? last_
             : open(choice);
}

std::string Workspace::version_on_disk(const Opened& opened) const {
  if (!file_) return opened.version;
  return fingerprint(
      read_file(opened.document ? opened.document->file() : std::filesystem::path(*file_)));
}

std::optional<Workspace::Saved> Workspace::save(const Choice& choice, const Level& level,
                                                const std::string& version) {
  if (!file_) throw Error("the example has no file; download it instead");
  const std::scoped_lock lock(mutex_);
  const std::shared_ptr<const Opened> opened = open(choice);
  if (opened->version != version || !opened->document) return std::nullopt;
  Rewrite edited = opened->document->rewrite_level(level);
  if (version_on_disk(*opened) != version) return std::nullopt;
  write_file(opened->document->file(), edited.bytes);
  return Saved{fingerprint(edited.bytes), std::move(edited.warnings)};
}

}  // namespace gridtune::app
