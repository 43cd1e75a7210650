#include "service/reports.hpp"

#include <algorithm>

#include "gridtune/search.hpp"

namespace gridtune::service {
namespace {

using std::views::transform;

template <class Value>
std::optional<Value> only_if(bool applies, Value value) {
  return applies ? std::optional(std::move(value)) : std::nullopt;
}

/// The cell, and the side of it if the edit is of a thin wall.
JsonObject place_of(const Edit& edit, Point origin) {
  const auto [x, y] = edit.cell + origin;
  JsonObject json = JsonObject().add("x", x).add("y", y);
  if (const Point step = step_across(edit.to); step != Point{})
    json.add("side", step.x == 1 ? "right" : "down");
  return json;
}

auto edit_list(std::span<const Edit> edits, Point origin) {
  return edits | transform([origin](const Edit& edit) {
           return place_of(edit, origin).add("to", adds_wall(edit.to) ? "wall" : "floor");
         });
}

void add_minutes(JsonObject& json, std::string_view key, std::optional<std::int64_t> minutes) {
  minutes == unbounded ? json.add(key, "unbounded") : json.add(key, minutes);
}

JsonObject arrivals(const Race& race, Point origin) {
  const auto [x, y] = race.cell + origin;
  JsonObject json = JsonObject().add("x", x).add("y", y).add("player", race.player);
  add_minutes(json, "fire", race.fire);
  return json;
}

template <class Number>
auto number_rows(const Grid<Number>& grid) {
  const auto spell = [](std::int64_t number) {
    return JsonText{number == unbounded ? "\"unbounded\""
                    : number < 0        ? "null"
                                        : std::to_string(number)};
  };
  return std::views::iota(0, grid.height()) | transform([&grid, spell](int y) {
           return grid.values().subspan(static_cast<std::size_t>(y) * grid.width(), grid.width()) |
                  transform(spell);
         });
}

}  // namespace

JsonObject report(const Subject& subject) {
  return JsonObject().add("file", subject.file).add("level", subject.level);
}

JsonObject report(const Subject& subject, const Error& error, const Wording& wording) {
  const auto suggestion = [](const Suggestion& each) {
    return JsonObject()
        .add("option", each.option)
        .add("value", only_if(!each.value.empty(), each.value));
  };
  const Place& place = error.place();
  return report(subject).add(
      "error", JsonObject()
                   .add("message", error.cause().text(wording))
                   .add("suggestions", error.cause().suggestions() | transform(suggestion))
                   .add("file", only_if(!place.file.empty(), place.file))
                   .add("line", only_if(place.line > 0, place.line))
                   .add("column", only_if(place.column > 0, place.column)));
}

JsonObject report(const Subject& subject, const Level& level, const Inspection& found) {
  const auto violation = [&](const Violation& each) {
    const auto [x, y] = each.cell + subject.origin;
    return JsonObject().add("rule", to_string(each.rule)).add("x", x).add("y", y);
  };
  JsonObject json = report(subject);
  json.add("width", level.width())
      .add("height", level.height())
      .add("wall_cells", found.wall_cells)
      .add("regions", found.regions)
      .add("length", found.length_64)
      .add("violations", found.violations | transform(violation))
      .add("trap_cells", std::ranges::count(found.violations, Rule::trap, &Violation::rule));
  if (level.has_thin_walls()) json.add("thin_walls", level.movement().fences.size());
  if (level.places().empty()) return json;

  const auto place = [&](const NamedPlace& each) {
    const auto [x, y] = each.cells.front() + subject.origin;
    return JsonObject().add("name", each.name).add("x", x).add("y", y);
  };
  const auto missing = [](const MissingRoute& each) {
    return JsonObject().add("from", each.from).add("to", each.to);
  };
  json.add("places", level.places() | transform(place))
      .add("missing_routes", found.missing_routes | transform(missing));
  return json;
}

JsonObject report(const Subject& subject, const Outline& outline) {
  JsonObject json = report(subject).add("width", outline.width).add("height", outline.height);
  for (const char* key : {"wall_cells", "regions", "length", "violations"})
    json.add(key, std::nullopt);
  add_choices(json, outline);
  return json.add("wall_choices", outline.wall_choices);
}

JsonObject report(const Subject& subject, std::span<const Failure> failures) {
  const auto failure = [](const Failure& each) {
    JsonObject json = JsonObject().add("rule", to_string(each.rule)).add("message", each.message);
    if (each.rule != Rule::places) return json;
    const auto spot = [](const Spot& at) {
      const auto [x, y] = at.cell.value();
      return JsonObject().add("name", at.name).add("x", x).add("y", y);
    };
    return json.add("from", only_if(each.spots.size() > 1, spot(each.spots.front())))
        .add("to", spot(each.spots.back()));
  };
  return report(subject)
      .add("passed", failures.empty())
      .add("failures", failures | transform(failure));
}

void add_choices(JsonObject& json, const Outline& outline) {
  const auto offer = [](const Offer& each) {
    return JsonObject().add("selector", each.selector).add("description", each.description);
  };
  const auto hint = [](const Hint& each) {
    return JsonObject()
        .add("option", each.suggestion.option)
        .add("value", each.suggestion.value)
        .add("reason", each.reason);
  };
  json.add("selectors", outline.offers | transform(offer))
      .add("suggestions", outline.hints | transform(hint));
}

JsonObject report(const Subject& subject, const TuneResult& result) {
  const auto alternative = [&](const Solution& each) {
    JsonObject json = JsonObject()
                          .add("length", only_if(result.length.has_value(), each.length))
                          .add("edits", edit_list(each.edits, subject.origin));
    return each.longest ? json.add("longest", each.longest) : json;
  };
  JsonObject json = report(subject);
  json.add("status", to_string(result.status))
      .add("length_before", result.length_before)
      .add("length", result.length)
      .add("edits", edit_list(result.edits, subject.origin))
      .add("edit_kinds", to_string(result.edit_kinds))
      .add("lower_bound", result.lower_bound)
      .add("optimal", result.optimal)
      .add("reason", only_if(!result.reason.empty(), result.reason))
      .add("nearest", result.nearest)
      .add("alternatives", result.alternatives | transform(alternative))
      .add("stopped_early", result.cancelled)
      .add("paintable_only", result.paintable_only)
      .add("mixed_edits", result.mixed_edits);
  if (result.longest_before)
    json.add("longest_before", result.longest_before).add("longest", result.longest);
  if (result.regions_before) {
    json.add("regions_before", result.regions_before)
        .add("regions", result.status == TuneStatus::tuned ? 1 : result.regions_before);
  }
  return json;
}

JsonObject report(const Subject& subject, const EditOutcome& outcome) {
  std::optional<JsonObject> fault;
  if (outcome.fault) {
    const auto [x, y] = outcome.fault->cell + subject.origin;
    fault = JsonObject().add("problem", outcome.fault->problem).add("x", x).add("y", y);
  }
  return report(subject)
      .add("length_before", outcome.result.length_before)
      .add("length", outcome.result.length)
      .add("edits", edit_list(outcome.result.edits, subject.origin))
      .add("broken_rule", fault)
      .add("unpainted", edit_list(outcome.unpainted, subject.origin));
}

JsonObject report(const Subject& subject, const EscapeResult& result) {
  const auto shifted = transform([&](Point cell) { return cell + subject.origin; });
  JsonObject json = report(subject);
  json.add("escapes", result.escapes)
      .add("time", result.time)
      .add("route", only_if(result.escapes, result.route | shifted));
  add_minutes(json, "max_wait", result.max_wait);
  const auto spell = [&](const Race& each) { return arrivals(each, subject.origin); };
  json.add("closest_call",
           result.closest_call ? std::optional(spell(*result.closest_call)) : std::nullopt)
      .add("floor_cells", result.floor_cells)
      .add("doomed_cells", result.doomed_cells)
      .add("reason", only_if(!result.escapes, describe(result, subject.origin)))
      .add("lost_exits", result.lost_exits | transform(spell));
  return json;
}

void add_cells(JsonObject& json, const EscapeMap& map) {
  json.add("fire_arrives", number_rows(map.fire_arrives))
      .add("latest_departure", number_rows(map.latest_departure));
}

void add_longest(JsonObject& json, const std::optional<LongestRoute>& longest, Point origin) {
  const LongestRoute route = longest.value_or(LongestRoute{});
  json.add("longest", JsonObject()
                          .add("length", route.length)
                          .add("from", only_if(longest.has_value(), route.from + origin))
                          .add("to", only_if(longest.has_value(), route.to + origin)));
}

void add_route(JsonObject& json, const Level& level, Point origin) {
  const std::vector<Point> route = shortest_route(level);
  json.add("route",
           only_if(!route.empty(), route | transform([&](Point cell) { return cell + origin; })));
}

void add_distances(JsonObject& json, const Level& level) {
  const Grid<int> distances = Search().distances(level, level.starts()).to_grid();
  json.add("distances", number_rows(distances));
}

void add_flips(JsonObject& json, const WhatIf& found, Point origin) {
  for (const bool added : {false, true}) {
    std::vector<JsonObject> flips;
    for (const auto& [edit, length] : found.biggest) {
      if (adds_wall(edit.to) == added)
        flips.push_back(place_of(edit, origin).add("length", length));
    }
    json.add(added ? "chokepoints" : "shortcuts", flips);
  }
}

JsonObject report(const Subject& subject, const CheckerboardResult& result) {
  return report(subject)
      .add("possible", result.possible)
      .add("rows", only_if(result.possible, std::span(result.rows)))
      .add("clash", result.clash)
      .add("repaints", result.repaints.size())
      .add("repaint_cells", result.repaints);
}

}  // namespace gridtune::service
