#include "studio/page_report.hpp"

#include <fmt/core.h>

#include "service/reports.hpp"
#include "service/settings_store.hpp"

namespace gridtune::app {
namespace {

using service::JsonObject;
using service::Setting;
using service::Values;
using std::views::transform;

/// Cells as stretches of a row: x, y and length, one after another.
class Runs {
 public:
  void add(Point cell) {
    const std::size_t size = numbers_.size();
    if (size > 0 && cell == Point{numbers_[size - 3] + numbers_.back(), numbers_[size - 2]}) {
      ++numbers_.back();
    } else {
      numbers_.insert(numbers_.end(), {cell.x, cell.y, 1});
    }
  }
  [[nodiscard]] const std::vector<int>& numbers() const { return numbers_; }

 private:
  std::vector<int> numbers_;
};

std::vector<int> runs_of(const std::vector<Point>& cells) {
  Runs runs;
  for (const Point cell : cells) runs.add(cell);
  return runs.numbers();
}

std::vector<int> held_runs(const Document& document) {
  Runs runs;
  service::held_cells(document).for_each([&](Point cell) { runs.add(cell); });
  return runs.numbers();
}

/// The cells whose wall differs from the level as it was first read, since saves have changed them.
std::vector<Point> written_cells(const Opened& opened) {
  const Document& now = opened.loaded->document;
  std::vector<Point> cells;
  for (const Edit& edit : edits_between(opened.reviser->original().document.level(), now.level()))
    cells.push_back(edit.cell + now.origin());
  return cells;
}

JsonObject rules_of(const Level& level) {
  const auto border = transform([](const Movement::Border& each) {
    return std::array{each.cell.x, each.cell.y, static_cast<int>(each.side)};
  });
  const auto terrain = [](const Movement::Terrain& each) {
    return JsonObject().add("factor", each.factor).add("cells", runs_of(each.cells));
  };
  const auto link = [](const Movement::Link& each) {
    return JsonObject().add("from", runs_of(each.from)).add("to", runs_of(each.to));
  };
  const auto key = [](const Movement::Key& each) {
    return JsonObject().add("cells", runs_of(each.cells)).add("doors", runs_of(each.doors));
  };
  const auto place = [](const NamedPlace& each) {
    return JsonObject().add("name", each.name).add("cells", runs_of(each.cells));
  };
  const Movement& movement = level.movement();
  return JsonObject()
      .add("terrain", movement.terrain | transform(terrain))
      .add("no_entry", movement.no_entry | border)
      .add("no_exit", movement.no_exit | border)
      .add("fences", movement.fences | border)
      .add("links", movement.links | transform(link))
      .add("keys", movement.keys | transform(key))
      .add("waypoints", movement.waypoints | transform(runs_of))
      .add("places", level.places() | transform(place));
}

/// What holds if a setting is not given: a default, or a guess from the level's names.
service::SettingValues unspoken_values(const Opened& opened) {
  const ReadOptions& read = opened.loaded->document.options();
  service::SettingValues values{{"diagonals", {"never"}},
                                {"step-costs", {"1,1"}},
                                {"exits", {"auto"}},
                                {"spread-every", {"1"}},
                                {"fire-delay", {"0"}},
                                {"tie-at-exit", {"false"}},
                                {"repaint", {opened.viewer->has_art() ? "true" : "false"}}};
  for (const auto& [name, guess] : {std::pair("walls", &read.walls),
                                    {"start", &read.start},
                                    {"finish", &read.finish},
                                    {"fire", &read.fire},
                                    {"lock", &read.lock}}) {
    if (!opened.chosen.settings.values.contains(name) && *guess != Values{std::string(no_cells)})
      values[name] = *guess;
  }
  return values;
}

JsonObject settings_of(const Opened& opened) {
  service::SettingValues stored = opened.stored;
  service::SettingValues values = opened.chosen.settings.values;
  service::SettingValues unspoken = unspoken_values(opened);
  service::SettingValues unmatched;
  for (const auto& [given, matches] : opened.loaded->document.lookups()) {
    if (!matches) unmatched[given.option].push_back(given.value);
  }
  JsonObject json;
  for (const Setting& setting : service::all_settings()) {
    if (!describes_level(setting)) continue;
    json.add(setting.name, JsonObject()
                               .add("values", values[setting.name])
                               .add("stored", stored[setting.name])
                               .add("unspoken", unspoken[setting.name])
                               .add("unmatched", unmatched[setting.name])
                               .add("is_list", setting.takes == Setting::Takes::many)
                               .add("placeholder", setting.placeholder)
                               .add("help", setting.help));
  }
  return json;
}

/// Where a step across and a step down lead, in the art's pixels.
service::JsonText steps_of(const Transform& cells) {
  return {fmt::format("[{},{},{},{}]", cells.across.x, cells.across.y, cells.down.x, cells.down.y)};
}

}  // namespace

void add_page_report(JsonObject& json, const Opened& opened) {
  const Document& document = opened.loaded->document;
  const TuneOptions& tune = opened.chosen.settings.tune;
  service::add_choices(json, opened.outline);
  json.add("settings", settings_of(opened))
      .add("tuning", JsonObject()
                         .add("edits", to_string(tune.edits))
                         .add("effort", fmt::format("{}", tune.effort))
                         .add("seed", std::to_string(tune.seed)))
      .add("problem", opened.problem ? std::optional(opened.problem->text()) : std::nullopt)
      .add("needs_walls", opened.needs_walls)
      .add("has_layers", DocumentStorage::of(document).source().layered() != nullptr)
      .add("is_unwritten", opened.is_unwritten)
      .add("held", held_runs(document))
      .add("written", written_cells(opened))
      .add("rules", rules_of(document.level()))
      .add("art_version", art_version(opened))
      .add("art_problems", opened.viewer->problems());
  if (opened.viewer->has_art()) json.add("art_steps", steps_of(opened.viewer->from_cells()));
}

std::string art_version(const Opened& opened) {
  std::string versions;
  for (const FileVersion& image : opened.images()) versions += image.version + " ";
  return version_of(versions);
}

}  // namespace gridtune::app
