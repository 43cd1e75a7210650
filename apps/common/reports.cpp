#include "common/reports.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace gridtune::app {
namespace {

using std::views::transform;

template <class Value>
std::optional<Value> only_if(bool applies, Value value) {
  return applies ? std::optional(std::move(value)) : std::nullopt;
}

auto edit_list(std::span<const Edit> edits, Point origin) {
  return edits | transform([origin](const Edit& edit) {
           const auto [x, y] = edit.cell + origin;
           return JsonObject().add("x", x).add("y", y).add(
               "to", edit.to == Tile::wall ? "wall" : "floor");
         });
}

std::string proof_of(const TuneResult& result) {
  if (result.edits.empty()) return "";
  if (result.optimal) return " (proved fewest)";
  if (result.lower_bound.value_or(0) <= 1) return "";
  return fmt::format(" (at least {} needed)", result.lower_bound.value_or(0));
}

}  // namespace

JsonObject report(const Subject& subject) {
  return JsonObject().add("file", subject.file).add("level", subject.level);
}

JsonObject report(const Subject& subject, const Error& error) {
  const Place& place = error.place();
  return report(subject).add("error", JsonObject()
                                          .add("message", error.message())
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
      .add("length", found.length)
      .add("violations", found.violations | transform(violation));
  return json;
}

JsonObject report(const Subject& subject, const Outline& outline) {
  JsonObject json = report(subject).add("width", outline.width).add("height", outline.height);
  for (const char* key : {"wall_cells", "regions", "length", "violations"})
    json.add(key, std::nullopt);
  return json.add("selectors", offer_list(outline.offers))
      .add("wall_choices", outline.wall_choices);
}

JsonObject report(const Subject& subject, std::span<const Failure> failures) {
  const auto failure = [](const Failure& each) {
    return JsonObject().add("rule", to_string(each.rule)).add("message", each.message);
  };
  return report(subject)
      .add("passed", failures.empty())
      .add("failures", failures | transform(failure));
}

std::vector<JsonObject> offer_list(std::span<const Offer> offers) {
  std::vector<JsonObject> list;
  for (const Offer& offer : offers)
    list.push_back(
        JsonObject().add("selector", offer.selector).add("description", offer.description));
  return list;
}

JsonObject report(const Subject& subject, const TuneResult& result) {
  const auto alternative = [&](const Solution& each) {
    return JsonObject()
        .add("length", each.length)
        .add("edits", edit_list(each.edits, subject.origin));
  };
  return report(subject)
      .add("status", to_string(result.status))
      .add("length_before", result.length_before)
      .add("length", result.length)
      .add("edits", edit_list(result.edits, subject.origin))
      .add("edit_kinds", to_string(result.edit_kinds))
      .add("lower_bound", result.lower_bound)
      .add("optimal", result.optimal)
      .add("reason", only_if(!result.reason.empty(), result.reason))
      .add("nearest", result.nearest)
      .add("alternatives", result.alternatives | transform(alternative))
      .add("stopped_early", result.cancelled);
}

JsonObject report(const Subject& subject, const EscapeResult& result) {
  const auto shifted = transform([&](Point cell) { return cell + subject.origin; });
  JsonObject json = report(subject);
  json.add("escapes", result.escapes)
      .add("time", result.time)
      .add("route", only_if(result.escapes, result.route | shifted));
  if (result.max_wait == unbounded) {
    json.add("max_wait", "unbounded");
  } else {
    json.add("max_wait", result.max_wait);
  }
  return json;
}

JsonObject report(const Subject& subject, const CheckerboardResult& result) {
  return report(subject)
      .add("possible", result.possible)
      .add("rows", only_if(result.possible, std::span(result.rows)))
      .add("clash", result.clash)
      .add("repaints", result.repaints.size())
      .add("repaint_cells", result.repaints);
}

std::string count_of(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string summary(std::span<const Edit> edits) {
  const auto added = std::ranges::count(edits, Tile::wall, &Edit::to);
  const auto removed = std::ssize(edits) - added;
  if (edits.empty()) return "nothing to change";
  if (removed == 0) return count_of(added, "wall") + " added";
  return count_of(removed, "wall") + " removed" +
         (added > 0 ? fmt::format(", {} added", added) : "");
}

std::string summary(const TuneResult& result) {
  const auto length = [](std::optional<int> moves) {
    return moves ? std::to_string(*moves) : "unreachable";
  };
  if (result.status == TuneStatus::tuned) {
    return fmt::format("route {} -> {}, {}{}", length(result.length_before), length(result.length),
                       summary(result.edits), proof_of(result));
  }
  if (result.status == TuneStatus::not_found) {
    return fmt::format("not found: {}; closest length reached: {}", result.reason,
                       length(result.length));
  }
  if (result.nearest.empty()) return "impossible: " + result.reason;
  return fmt::format("impossible: {}; try {}", result.reason, fmt::join(result.nearest, " or "));
}

}  // namespace gridtune::app
