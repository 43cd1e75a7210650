#include "studio/api.hpp"

#include <algorithm>
#include <charconv>

#include "gridtune/render.hpp"
#include "gridtune/search.hpp"

#include "common/console.hpp"
#include "grid/level_storage.hpp"
#include "service/picture_file.hpp"
#include "service/reports.hpp"
#include "service/tune_job.hpp"
#include "studio/cells.hpp"

namespace gridtune::app {
namespace {

using service::JsonObject;
using service::report;
using service::Settings;

std::string text_of(const Call& call, const std::string& key) {
  const auto found = call.query.find(key);
  return found == call.query.end() ? "" : found->second;
}

std::optional<std::size_t> index_of(const Call& call, const std::string& key) {
  const std::string text = text_of(call, key);
  if (text.empty()) return std::nullopt;
  std::size_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size())
    throw Error(key + " must be a whole number");
  return value;
}

Choice choice_of(const Call& call) { return {index_of(call, "level"), index_of(call, "walls")}; }

/// The level's settings, with those of `names` that the request gives.
Settings settings_of(const Call& call, const Opened& opened,
                     std::initializer_list<std::string> names) {
  Settings settings = opened.chosen.settings;
  for (const std::string& name : names) {
    if (call.query.contains(name))
      service::find_setting(name)->apply(settings, {text_of(call, name)});
  }
  return settings;
}

EscapeOptions fire_rules(const Call& call, const Opened& opened) {
  return settings_of(call, opened, {"spread-every", "fire-delay"}).escape;
}

/// As 32-bit numbers in this machine's byte order, which is the browser's too.
template <class Value>
Reply numbers(const Grid<Value>& grid) {
  std::vector<std::int32_t> values(grid.values().size());
  std::ranges::transform(grid.values(), values.begin(), [](std::int64_t value) {
    return static_cast<std::int32_t>(
        std::min<std::int64_t>(value, std::numeric_limits<std::int32_t>::max()));
  });
  return {{reinterpret_cast<const char*>(values.data()), values.size() * sizeof values[0]},
          "application/octet-stream"};
}

}  // namespace

const std::map<std::string, Api::Handler>& Api::handlers() {
  static const std::map<std::string, Handler> all{
      {"open", &Api::open},     {"version", &Api::version}, {"analyse", &Api::analyse},
      {"field", &Api::field},   {"tune", &Api::tune},       {"cancel", &Api::cancel},
      {"escape", &Api::escape}, {"save", &Api::save},       {"picture", &Api::picture}};
  return all;
}

// The page sends its own size, since it may hold edits of a file that has been resized since.
Api::Posted Api::read_level(const Call& call) {
  std::shared_ptr<const Opened> opened = workspace_->recall(choice_of(call));
  const std::size_t width = index_of(call, "width").value_or(0);
  if (!opened->loaded) throw Error("the walls are not chosen yet");
  if (width == 0 || width > call.body.size()) throw Error("the cells do not fit the width");
  Level level =
      decode_cells(call.body, static_cast<int>(width), static_cast<int>(call.body.size() / width));
  share_rules(opened->loaded->document.level(), level);
  return {std::move(opened), std::move(level)};
}

Reply Api::open(const Call& call) {
  const std::shared_ptr<const Opened> opened = workspace_->open(choice_of(call));
  const Settings& settings = opened->chosen.settings;
  JsonObject json =
      JsonObject()
          .add("name", std::filesystem::path(opened->chosen.subject.file).filename().string())
          .add("levels", opened->chosen.file.level_names())
          .add("index", opened->chosen.index)
          .add("wall_choices", opened->wall_choices)
          .add("version", opened->version)
          .add("can_save", workspace_->can_save())
          .add("spread_every", settings.escape.spread_every)
          .add("fire_delay", settings.escape.fire_delay);
  if (opened->loaded) {
    const Document& document = opened->loaded->document;
    std::vector<std::string> notes;
    for (const Message& note : document.note_messages()) notes.push_back(note.text(as_flag));
    json.add("width", document.level().width())
        .add("origin", document.origin())
        .add("notes", notes)
        .add("cells", encode_cells(document.level()));
  }
  return {json.text()};
}

Reply Api::version(const Call& call) {
  return {JsonObject().add("version", workspace_->version_on_disk(choice_of(call))).text()};
}

Reply Api::analyse(const Call& call) {
  // More would hide the map, and slow every stroke.
  constexpr std::size_t most_marks = 5000;
  const auto [opened, level] = read_level(call);
  Inspection found = inspect(level);
  std::vector<std::string> problems;
  for (const service::Failure& failure :
       service::summarise(found, level, opened->loaded->subject.origin))
    problems.push_back(failure.message);
  found.violations.resize(std::min(found.violations.size(), most_marks));
  return {report({}, level, found)
              .add("length_text", found.length_64
                                      ? std::optional(length_text(level, *found.length_64))
                                      : std::nullopt)
              .add("unit", counts_moves(level) ? "moves" : "in cost")
              .add("is_four_way", moves_of(level) == nullptr)
              .add("problems", problems)
              .add("route", shortest_route(level))
              .text()};
}

Reply Api::field(const Call& call) {
  const auto [opened, level] = read_level(call);
  const std::string kind = text_of(call, "kind");
  if (kind == "distance") return numbers(Search().distances(level, level.starts()).to_grid());
  if (kind == "what-if") return numbers(what_if(level).lengths);
  if (kind == "fire") return numbers(escape_map(level, fire_rules(call, *opened)).fire_arrives);
  if (kind == "latest")
    return numbers(escape_map(level, fire_rules(call, *opened)).latest_departure);
  throw Error("there is no such field");
}

Reply Api::tune(const Call& call) {
  // Each is a search of its own, and the page waits for them all.
  constexpr int most_alternatives = 8;
  const auto [opened, level] = read_level(call);
  Settings settings = settings_of(call, *opened, {"length", "alternatives"});
  settings.tune.alternatives = std::min(settings.tune.alternatives, most_alternatives);
  const auto is_latest = [this, mine = ++latest_tuning_](const TuneProgress&) {
    return latest_tuning_ == mine;
  };

  const TuneResult result =
      service::tune_cells(opened->loaded->document, level, settings, is_latest, as_flag);
  std::vector<JsonObject> proposals;
  const auto propose = [&, &before = level](std::span<const Edit> edits,
                                            const std::string& summary) {
    std::vector<Point> cells(edits.size());
    std::ranges::transform(edits, cells.begin(), &Edit::cell);
    proposals.push_back(JsonObject()
                            .add("cells", cells)
                            .add("summary", summary)
                            .add("route", shortest_route(with_edits(before, edits))));
  };
  if (!result.edits.empty()) propose(result.edits, describe(result));
  for (const Solution& other : result.alternatives) {
    const bool proved = std::ssize(other.edits) == result.lower_bound;
    propose(other.edits, describe(other.edits) + (proved ? " (proved fewest)" : ""));
  }
  return {JsonObject().add("summary", describe(result)).add("proposals", proposals).text()};
}

Reply Api::cancel(const Call& /*call*/) {
  ++latest_tuning_;
  return {"{}"};
}

Reply Api::escape(const Call& call) {
  const auto [opened, level] = read_level(call);
  const EscapeResult result = gridtune::escape(level, fire_rules(call, *opened));
  return {
      report({}, result).add("summary", describe(result, opened->loaded->subject.origin)).text()};
}

Reply Api::save(const Call& call) {
  const auto saved =
      workspace_->save(choice_of(call), read_level(call).level, text_of(call, "version"));
  if (!saved)
    return {
        JsonObject().add("error", "the file has changed on disk, so it was not overwritten").text(),
        "application/json", 409};
  return {JsonObject().add("version", saved->version).add("warnings", saved->warnings).text()};
}

Reply Api::picture(const Call& call) {
  const auto [opened, level] = read_level(call);
  const PictureOptions options = service::labels_for(opened->loaded->subject);
  const std::string kind = text_of(call, "kind");
  if (kind == "what-if") return {Picture(level, what_if(level), options).png(), "image/png"};
  if (kind != "fire") return {Picture(level, inspect(level), options).png(), "image/png"};
  const EscapeOptions rules = fire_rules(call, *opened);
  return {Picture(level, gridtune::escape(level, rules), escape_map(level, rules), options).png(),
          "image/png"};
}

}  // namespace gridtune::app
