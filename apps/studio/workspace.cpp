#include "studio/workspace.hpp"

#include <algorithm>

#include "common/console.hpp"
#include "service/editor.hpp"
#include "service/save.hpp"
#include "studio/assets.hpp"

namespace gridtune::app {

service::ChosenLevel Workspace::choose(const Choice& choice) const {
  service::LevelOpener opener(file_ ? preferences_ : service::Preferences{.no_config = true});
  const std::string name = file_.value_or("example.txt");
  const LevelFile file =
      file_ ? opener.read(name) : LevelFile(std::string(assets().at("vault.txt")), name);
  return opener.choose(name, file,
                       choice.level ? *choice.level : opener.named_level(name, file).value_or(0));
}

std::shared_ptr<const Opened> Workspace::open(const Choice& choice) {
  const auto opened = std::make_shared<Opened>(Opened{choose(choice)});
  service::Settings& settings = opened->chosen.settings;
  const ParsedLevel parsed = opened->chosen.parse();
  const Outline outline = parsed.outline(settings.read);
  if (checked_area(outline.width, outline.height) > most_studio_cells)
    throw Error("the studio opens levels of up to 4096x4096 cells", {opened->chosen.subject.file});

  if (settings.read.walls.empty()) opened->wall_choices = outline.wall_choices;
  if (choice.walls && *choice.walls < opened->wall_choices.size())
    settings.read.walls = {opened->wall_choices[*choice.walls]};
  if (!settings.read.walls.empty() || opened->wall_choices.empty())
    opened->loaded = opened->chosen.load(parsed, {});
  opened->read_from = service::with_settings_files(parsed.read_from(), settings);
  opened->version = service::with_settings_version(parsed.level_version(), settings);

  const auto held = lock();
  last_choice_ = choice;
  return last_ = opened;
}

std::shared_ptr<const Opened> Workspace::recall(const Choice& choice) {
  const auto held = lock();
  return last_ && last_choice_ == choice ? last_ : open(choice);
}

std::string Workspace::version_on_disk(const Choice& choice) {
  const std::shared_ptr<const Opened> opened = recall(choice);
  if (!file_ || std::ranges::all_of(opened->read_from, is_current)) return opened->version;
  try {
    return open(choice)->version;
  } catch (const Error& error) {
    // A version that no level has, so that the page opens it and shows why it cannot. A missing
    // file stays an error, which the page takes for an editor that is saving.
    return version_of(error.what() + read_file(*file_));
  }
}

std::optional<Workspace::Saved> Workspace::save(const Choice& choice, const Level& level,
                                                const std::string& version) {
  if (!file_) throw Error("the example has no file; download it instead");
  const auto held = lock();
  if (version_on_disk(choice) != version) return std::nullopt;
  const std::shared_ptr<const Opened> opened = recall(choice);
  if (opened->version != version || !opened->loaded) return std::nullopt;

  Saved saved;
  const auto warn = [&](const service::Subject&, const Message& note) {
    saved.warnings.push_back(note.text(as_flag));
  };
  const service::Editor editor(*opened->loaded, {.wording = as_flag, .note = warn});
  const auto rewrite = [&](const Document& document) {
    return editor.with(document).rewrite_level(level);
  };
  try {
    saved.version = service::save_in_place(*opened->loaded, rewrite, editor.front());
  } catch (const service::ChangedOnDisk&) {
    return std::nullopt;
  }
  return saved;
}

}  // namespace gridtune::app
