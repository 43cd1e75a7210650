#include "studio/opened.hpp"

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "service/settings_store.hpp"

namespace gridtune::app {
namespace {

using service::Settings;

void change(Settings& settings, const std::string& name, const service::Values& values) {
  const service::Setting* const setting = service::find_setting(name);
  if (setting != nullptr && !describes_level(*setting))
    throw Error(name + " cannot be changed here");
  service::reassign(name, values, settings);
}

/// Without the one thing that is in the way, or else with as much as can be kept.
ReadOptions without_what_fails(const ParsedLevel& parsed, const ReadOptions& options) {
  static const service::Values none{std::string(no_cells)};
  const std::array<void (*)(ReadOptions&), 5> omissions{
      [](ReadOptions& read) { read.fire = none; },
      [](ReadOptions& read) { read.finish = none; },
      [](ReadOptions& read) { read.start = none; },
      [](ReadOptions& read) { read.movement = {}, read.places = read.edit_only = {}; },
      [](ReadOptions& read) { read.walls = none; },
  };
  // Every set of them, the smaller sets first.
  for (int count = 1; count <= std::ssize(omissions); ++count) {
    for (unsigned set = 1; set < 1U << omissions.size(); ++set) {
      if (std::popcount(set) != count) continue;
      ReadOptions rest = options;
      for (std::size_t i = 0; i < omissions.size(); ++i) {
        if ((set >> i & 1) != 0) omissions[i](rest);
      }
      if (loads(parsed, rest)) return rest;
    }
  }
  return {.walls = none, .start = none, .finish = none, .fire = none, .lock = none};
}

Outline outline_of(const ParsedLevel& parsed, const ReadOptions& options, const Choice& choice) {
  try {
    return parsed.outline(options);
  } catch (const Error&) {
    if (!choice.is_for_page) throw;
    return parsed.outline();
  }
}

void load_for_page(const ParsedLevel& parsed, const service::FrontEnd& front, Opened& opened) {
  service::ChosenLevel chosen = opened.chosen;
  ReadOptions& read = chosen.settings.read;
  if (read.walls.empty() && !opened.outline.wall_choices.empty())
    read.walls = {std::string(no_cells)};
  chosen.settings.settings_file
      .clear();  // The page shows the settings, so errors need not name it.
  try {
    opened.loaded = chosen.load(parsed, front);
  } catch (const Error& error) {
    opened.problem = error.cause();
    read = without_what_fails(parsed, read);
    opened.loaded = chosen.load(parsed, front);
  }
  opened.needs_walls = read.walls == service::Values{std::string(no_cells)};
  opened.viewer = std::make_shared<ArtViewer>(opened.loaded->document);
  Settings& settings = opened.loaded->settings;
  settings.settings_file = opened.chosen.settings.settings_file;
  if (!settings.values.contains("repaint")) settings.repaint = opened.viewer->has_art();
}

}  // namespace

bool loads(const ParsedLevel& parsed, const ReadOptions& options) {
  try {
    std::ignore = parsed.load(options);
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::vector<FileVersion> Opened::images() const {
  return viewer ? viewer->read_from() : std::vector<FileVersion>{};
}

Document Opened::preview(const Level& edited) const {
  const Mask floor = floor_of(edited);
  const Document& first = reviser->original().document;
  if (floor == floor_of(first.level())) return first;
  const bool is_saved = floor == floor_of(loaded->document.level()) &&
                        service::level_values(chosen.settings.values) == stored;
  return is_saved ? loaded->document : reviser->revise(edited)->level.document;
}

Opened open_level(std::string name, service::ChosenLevel chosen, const Choice& choice,
                  bool is_unwritten) {
  service::SettingValues stored = service::level_values(chosen.settings.values);
  Opened opened{std::move(name), std::move(chosen), std::move(stored), is_unwritten,
                choice.is_for_page};
  Settings& settings = opened.chosen.settings;
  // The selectors of the game's other maps may mean nothing in a blank one.
  if (is_unwritten && !loads(opened.chosen.parse(), settings.read)) {
    for (const auto& [setting, values] : opened.stored) {
      if (service::find_setting(setting)->takes == service::Setting::Takes::many)
        change(settings, setting, {});
    }
  }
  for (const auto& [setting, values] : choice.changes) change(settings, setting, values);

  if (settings.read.thin_walls || opened.chosen.file.format() == Format::pyamaze) {
    throw Error(
        "the studio paints cells, not thin walls; tune this maze on the command line, or convert "
        "it to cells first",
        {opened.chosen.subject.file});
  }
  const ParsedLevel parsed = opened.chosen.parse();
  opened.outline = outline_of(parsed, settings.read, choice);
  if (checked_area(opened.outline.width, opened.outline.height) > most_studio_cells)
    throw Error("the studio opens levels of up to 4096x4096 cells", {opened.chosen.subject.file});
  std::vector<std::string>& wall_choices = opened.outline.wall_choices;
  if (!settings.read.walls.empty()) wall_choices.clear();
  if (choice.walls_index && *choice.walls_index < wall_choices.size())
    change(settings, "walls", {wall_choices[*choice.walls_index]});

  const service::FrontEnd front{
      .note = [&](const service::Subject&, const Message& note) { opened.notes.push_back(note); }};
  if (choice.is_for_page) {
    load_for_page(parsed, front, opened);
  } else if (!settings.read.walls.empty() || wall_choices.empty()) {
    opened.loaded = opened.chosen.load(parsed, front);
  }
  opened.read_from = service::with_settings_files(parsed.read_from(), settings);
  if (is_unwritten) opened.read_from.front().version.clear();
  opened.version = service::with_settings_version(parsed.level_version(), settings);
  return opened;
}

std::string blank_level(const std::filesystem::path& file, Point size) {
  // Two cells of floor, for the start and the finish, with a wall on either side.
  constexpr int least_side = 4;
  for (const auto& [name, side] : {std::pair("width", size.x), std::pair("height", size.y)}) {
    if (side < least_side || side > most_studio_side)
      throw Error(std::string(name) + ": it must be a whole number from 4 to 4096");
  }
  const std::optional<Format> format = format_of_extension(file);
  if (format != Format::text && format != Format::csv && format != Format::png &&
      format != Format::tiled_xml) {
    throw Error("name: a new level's must end in .txt, .csv, .png or .tmx");
  }
  Level level(size.x, size.y);
  for (const Point cell : floor_of(level).edge_cells()) level.set_wall(cell);
  level.set_starts({{1, 1}});
  level.set_finishes({size - Point{2, 2}});
  return export_level(level, *format);
}

}  // namespace gridtune::app
