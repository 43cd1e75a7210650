#include "service/settings.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "formats/movement_options.hpp"
#include "service/numbers.hpp"

namespace gridtune::service {
namespace {

using Topic = Setting::Topic;
using Takes = Setting::Takes;

template <class Value>
Value choice(std::string_view text,
             std::initializer_list<std::pair<std::string_view, Value>> choices) {
  std::vector<std::string_view> names;
  for (const auto& [name, value] : choices) {
    if (name == text) return value;
    names.push_back(name);
  }
  throw Error(fmt::format("'{}' is not {}", text, fmt::join(names, "|")));
}

/// The one of `values` that `to_string` calls `text`.
template <class Value, std::size_t Count>
Value named(std::string_view text, const std::array<Value, Count>& values) {
  std::vector<std::string_view> names;
  for (const Value value : values) {
    if (names.emplace_back(to_string(value)) == text) return value;
  }
  throw Error(fmt::format("'{}' is not {}", text, fmt::join(names, "|")));
}

template <class Apply>
Setting single(Topic topic, std::string name, std::string placeholder, std::string help,
               Apply apply) {
  return {topic,
          Takes::one,
          std::move(name),
          std::move(placeholder),
          std::move(help),
          [apply](Settings& settings, const Values& values) { apply(settings, values.front()); }};
}

Setting flag(Topic topic, std::string name, std::string help, bool& (*field)(Settings&)) {
  return {topic,
          Takes::nothing,
          std::move(name),
          "",
          std::move(help),
          [field](Settings& settings, const Values& values) {
            field(settings) = choice<bool>(values.front(), {{"true", true}, {"false", false}});
          }};
}

Setting selectors(std::string name, std::string help, Values ReadOptions::* role) {
  return {Topic::level,
          Takes::many,
          std::move(name),
          "SELECTOR",
          std::move(help),
          [role](Settings& settings, const Values& values) {
            for (const std::string& value : values) {
              if (role == &ReadOptions::unlock && value.starts_with("zon")) {
                choice<bool>(value, {{all_zones, true}});
              } else {
                validate_selector(value);
              }
            }
            settings.read.*role = values;
          }};
}

Setting rule_switch(std::string name, std::string help, bool on) {
  return {Topic::check,
          Takes::many,
          std::move(name),
          "RULE",
          std::move(help),
          [on](Settings& settings, const Values& values) {
            for (const std::string& value : values) {
              settings.rules[named(value, all_rules)] = on;
            }
          }};
}

std::vector<Setting> level_settings() {
  return {
      single(Topic::level, "level", "NAME", "One of a file's levels, by name or number",
             [](Settings& s, const std::string& text) { s.level = text; }),
      selectors("walls", "The cells that are walls", &ReadOptions::walls),
      selectors("start", "Where the route starts", &ReadOptions::start),
      selectors("finish", "Where it ends", &ReadOptions::finish),
      selectors("fire", "Where fire burns at first", &ReadOptions::fire),
      selectors("lock", "Cells that must not change", &ReadOptions::lock),
      selectors("unlock", "Cells that may, even under an object; or zones", &ReadOptions::unlock),
      selectors("edit-only", "Lock all other cells", &ReadOptions::edit_only),
      selectors("places", "Doors, chests or people, which must not be cut off",
                &ReadOptions::places),
      single(Topic::level, "glyphs", "native|fire|bapc", "How a text level spells its markers",
             [](Settings& s, const std::string& text) {
               s.read.glyphs = choice<Glyphs>(
                   text,
                   {{"native", Glyphs::native}, {"fire", Glyphs::fire}, {"bapc", Glyphs::bapc}});
             }),
      single(Topic::level, "cell-size", "N", "Pixels to a cell in a picture",
             [](Settings& s, const std::string& text) { s.read.cell_size = number_from(text, 1); }),
      flag(Topic::level, "thin-walls", "The walls are lines between rooms, as in +--+",
           [](Settings& s) -> bool& { return s.read.thin_walls; }),
  };
}

void set_step_costs(Settings& settings, const std::string& text) {
  const std::vector<std::string_view> parts = split_list(text);
  const auto is_cost = [](std::string_view part) {
    return read_number(part, 1).value_or(Movement::max_cost + 1) <= Movement::max_cost;
  };
  if (parts.size() != 2 || !std::ranges::all_of(parts, is_cost)) {
    throw Error(
        fmt::format("'{}' is not two whole costs from 1 to 1,000,000,000, such as 10,14", text));
  }
  settings.read.movement.straight_cost = number_from(parts[0], 1);
  settings.read.movement.diagonal_cost = number_from(parts[1], 1);
}

std::vector<Setting> movement_settings() {
  std::vector<Setting> settings{
      single(Topic::movement, "diagonals", "never|no-walls|one-wall|always",
             "How many walls a diagonal move may pass",
             [](Settings& s, const std::string& text) {
               s.read.movement.diagonals =
                   named(text, std::array{Diagonals::never, Diagonals::no_walls,
                                          Diagonals::one_wall, Diagonals::always});
             }),
      single(Topic::movement, "step-costs", "S,D",
             "Of a straight and a diagonal step; 1,1 by default", set_step_costs)};
  for (const MovementList& list : movement_lists()) {
    settings.push_back({Topic::movement, Takes::many, std::string(list.name),
                        std::string(list.placeholder), std::string(list.help),
                        [&list](Settings& s, const Values& values) {
                          for (const std::string& value : values) list.selectors_in(value);
                          s.read.movement.*list.values = values;
                        }});
  }
  return settings;
}

std::vector<Setting> tune_settings() {
  return {
      single(Topic::target, "length", "D|A..B", "The target length, in moves or their cost",
             [](Settings& s, const std::string& text) { s.length = parse_length(text); }),
      single(Topic::target, "longest", "D|A..B",
             "The target for the longest route; needs no markers",
             [](Settings& s, const std::string& text) { s.tune.longest = parse_length(text); }),
      flag(Topic::target, "connect", "All floor is to be one region",
           [](Settings& s) -> bool& { return s.tune.connect; }),
      flag(Topic::rules, "free-edge", "The edge may change and be open, as its wall is implied",
           [](Settings& s) -> bool& { return s.tune.free_edge; }),
      flag(Topic::rules, "allow-pinches", "Two walls may touch only at a corner",
           [](Settings& s) -> bool& { return s.tune.allow_pinches; }),
      single(Topic::tune, "edits", "auto|remove|add|any", "auto uses one kind of edit if it can",
             [](Settings& s, const std::string& text) {
               s.tune.edits = named(text, std::array{EditKinds::automatic, EditKinds::remove,
                                                     EditKinds::add, EditKinds::any});
             }),
      single(Topic::tune, "strategy", "fewest|canonical|peel", "The method; fewest by default",
             [](Settings& s, const std::string& text) { s.tune.strategy = parse_strategy(text); }),
      single(
          Topic::tune, "alternatives", "N", "Up to N solutions, for OUT, OUT-2 and so on",
          [](Settings& s, const std::string& text) { s.tune.alternatives = number_from(text, 1); }),
      single(Topic::tune, "seed", "N", "Another seed may give other edits",
             [](Settings& s, const std::string& text) {
               s.tune.seed = number_from<std::uint64_t>(text, 0);
             }),
      single(Topic::tune, "effort", "X", "Multiplies the work of the search",
             [](Settings& s, const std::string& text) {
               s.tune.effort = number_from(text, std::numeric_limits<double>::min());
             }),
  };
}

std::vector<Setting> art_settings() {
  return {
      flag(Topic::art, "repaint", "Change the art with the walls",
           [](Settings& s) -> bool& { return s.repaint; }),
      single(Topic::art, "learn-from", "FOLDER", "Learn the art from these maps",
             [](Settings& s, const std::string& text) {
               if (text.empty()) throw Error("learning needs the name of a folder");
               s.learn_from = text;
             }),
      single(Topic::art, "wall-tile", "TILE", "The GID, value or colour of an added wall",
             [](Settings& s, const std::string& text) { s.read.wall_tile = text; }),
      single(Topic::art, "floor-tile", "TILE",
             "The GID, value or colour that a removed wall leaves",
             [](Settings& s, const std::string& text) { s.read.floor_tile = text; }),
  };
}

std::vector<Setting> rule_settings() {
  return {
      single(Topic::escape, "exits", "auto|edge", "auto is the finish if there is one",
             [](Settings& s, const std::string& text) {
               s.escape.exits =
                   choice<Exits>(text, {{"auto", Exits::automatic}, {"edge", Exits::edge}});
             }),
      single(Topic::escape, "spread-every", "N", "The fire takes N minutes to a cell",
             [](Settings& s, const std::string& text) {
               s.escape.spread_every = number_from(text, 1);
             }),
      single(
          Topic::escape, "fire-delay", "N", "It waits N minutes before it spreads",
          [](Settings& s, const std::string& text) { s.escape.fire_delay = number_from(text, 0); }),
      flag(Topic::escape, "tie-at-exit", "The player wins a tie on the exit cell",
           [](Settings& s) -> bool& { return s.escape.tie_at_exit; }),
      flag(Topic::check, "strict", "Also unreachable-floor, pinch, open-edge and trap",
           [](Settings& s) -> bool& { return s.strict; }),
      single(Topic::check, "baseline", "FILE", "Fail only on what this file does not record",
             [](Settings& s, const std::string& text) {
               if (text.empty() || text == "-") throw Error("a baseline needs the name of a file");
               s.baseline = text;
             }),
      rule_switch("enable", "Turn a rule on", true),
      rule_switch("disable", "Turn a rule off", false),
  };
}

}  // namespace

std::span<const Setting> all_settings() {
  static const std::vector<Setting> table = [] {
    std::vector<Setting> all = level_settings();
    for (const auto& more : {movement_settings(), tune_settings(), art_settings(), rule_settings()})
      all.insert(all.end(), more.begin(), more.end());
    return all;
  }();
  return table;
}

const Setting* find_setting(std::string_view name) {
  const auto found = std::ranges::find(all_settings(), name, &Setting::name);
  return found == all_settings().end() ? nullptr : &*found;
}

Assignment checked_assignment(const std::string& name, Values values) {
  const Setting* const setting = find_setting(name);
  if (setting == nullptr) throw Error("there is no setting " + in_quotes(name));
  try {
    if (setting->takes != Takes::many && values.size() != 1) throw Error("it takes one value");
    Settings trial;
    setting->apply(trial, values);
  } catch (const Error& error) {
    throw Error(name + ": " + error.message());
  }
  return {setting, std::move(values)};
}

void apply(std::span<const Assignment> assignments, Settings& settings) {
  for (const auto& [setting, values] : assignments) {
    setting->apply(settings, values);
    settings.values.erase(setting->name);
    if (!values.empty()) settings.values.emplace(setting->name, values);
  }
}

void reassign(const std::string& name, const Values& values, Settings& settings) {
  if (!values.empty() || find_setting(name) == nullptr)
    return service::apply(std::array{checked_assignment(name, values)}, settings);
  Settings rest;
  rest.settings_file = settings.settings_file;
  rest.read_from = settings.read_from;
  for (const auto& [other, given] : settings.values) {
    if (other != name) service::apply(std::array{Assignment{find_setting(other), given}}, rest);
  }
  settings = std::move(rest);
}

LengthRange parse_length(std::string_view text) {
  const std::size_t dots = text.find("..");
  const std::optional<int> least = read_number(text.substr(0, dots), 0);
  if (least && dots != std::string_view::npos && dots + 2 == text.size())
    return LengthRange::at_least(*least);
  const std::optional<int> most =
      dots == std::string_view::npos ? least : read_number(text.substr(dots + 2), 0);
  if (!least || !most)
    throw Error(fmt::format(
        "'{}' is not a length; write one like 38, or a range like 80..120 or 80..", text));
  if (*least > *most) throw Error(fmt::format("the range {} runs backwards", text));
  return {*least, *most};
}

Strategy parse_strategy(std::string_view text) {
  return choice<Strategy>(
      text,
      {{"fewest", Strategy::fewest}, {"canonical", Strategy::canonical}, {"peel", Strategy::peel}});
}

}  // namespace gridtune::service
