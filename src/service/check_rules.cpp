#include "service/check_rules.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "gridtune/search.hpp"

#include "rules/place_routes.hpp"

namespace gridtune::service {
namespace {

std::string and_more(std::ptrdiff_t count) {
  return count > 1 ? fmt::format(", and {} more", count - 1) : "";
}

Spot spot_of(const NamedPlace& place, Point origin) {
  return {place.name, place.cells.front() + origin};
}

void add_missing_routes(const Inspection& found, const Level& level, Point origin,
                        std::vector<Failure>& failures) {
  for (const MissingRoute& route : found.missing_routes) {
    Failure& failure = failures.emplace_back(Failure{Rule::places, describe(route, level, origin)});
    if (route.from) failure.spots.push_back(spot_of(level.places()[*route.from], origin));
    failure.spots.push_back(spot_of(level.places()[route.to], origin));
  }
}

class LevelCheck {
 public:
  LevelCheck(const Document& document, const Settings& settings)
      : document_(&document),
        level_(&document.level()),
        origin_(document.origin()),
        settings_(&settings) {}

  std::vector<Failure> run() {
    check_walls();
    check_route();
    check_cells_and_places();
    check_escape();
    return std::move(failures_);
  }

 private:
  [[nodiscard]] bool is_on(Rule rule) const {
    if (const auto chosen = settings_->rules.find(rule); chosen != settings_->rules.end())
      return chosen->second;
    switch (rule) {
      case Rule::reachable:
      case Rule::length:
      case Rule::walls: return true;
      case Rule::escapable: return !level_->fires().empty();
      case Rule::places: return !level_->places().empty();
      default: return settings_->strict;
    }
  }

  /// Why the level has no route, given that it has none.
  [[nodiscard]] std::string why_no_route() const {
    if (level_->starts().empty()) return "the level has no start";
    if (level_->finishes().empty()) return "the level has no finish";
    return describe(Violation{Rule::reachable, level_->finishes().front()}, origin_) +
           (level_->movement().waypoints.empty() ? "" : " by way of the waypoints");
  }

  void check_walls() {
    const auto finds_no_walls = [](const Lookup& each) {
      return each.given.option == "walls" && !each.matches;
    };
    if (is_on(Rule::walls) && std::ranges::any_of(document_->lookups(), finds_no_walls))
      failures_.push_back({Rule::walls, "the selectors of the walls match nothing in this level"});
  }

  void check_route() {
    const bool has_start = !level_->starts().empty();
    const bool has_finish = !level_->finishes().empty();
    // A fire level with no finish is left by its edge, which is for `escapable` to judge.
    const bool leaves_by_edge = has_start && !has_finish && settings_->read.finish.empty() &&
                                (!level_->fires().empty() || is_on(Rule::escapable));
    const bool needs_route = (has_start && has_finish) || settings_->read.places.empty();
    const std::optional<std::int64_t> length = route_length_64(*level_);
    if (is_on(Rule::reachable) && !length && needs_route && !leaves_by_edge)
      failures_.push_back({Rule::reachable, why_no_route()});

    const std::optional<LengthRange>& target = settings_->length;
    if (!is_on(Rule::length) || !target || (length >= target->least && length <= target->most))
      return;
    const std::string route =
        length ? "the route is " + length_text(*level_, *length) : "there is no route";
    failures_.push_back({Rule::length, route + ", and the target is " + to_string(*target)});
  }

  void check_cells_and_places() {
    const auto on = [this](Rule rule) { return rule != Rule::reachable && is_on(rule); };
    if (!on(Rule::unreachable_floor) && !on(Rule::pinch) && !on(Rule::open_edge) &&
        !on(Rule::trap) && !on(Rule::places))
      return;
    Inspection found = inspect(*level_);
    std::erase_if(found.violations, [&](const Violation& each) { return !on(each.rule); });
    if (!on(Rule::places)) found.missing_routes.clear();
    if (!settings_->baseline) {
      std::ranges::move(summarise(found, *level_, origin_), std::back_inserter(failures_));
      return;
    }
    for (const Violation& each : found.violations) {
      if (each.rule != Rule::places)
        failures_.push_back({each.rule, describe(each, origin_), {{"", each.cell + origin_}}});
    }
    add_missing_routes(found, *level_, origin_, failures_);
    if (on(Rule::places)) add_walled_in_places();
  }

  void add_walled_in_places() {
    for (const NamedPlace& place : level_->places()) {
      if (!is_walled_in(place, *level_)) continue;
      const Spot spot = spot_of(place, origin_);
      failures_.push_back(
          {Rule::places, describe(place, origin_) + " is walled in", {spot, spot}, true});
    }
  }

  void check_escape() {
    if (!is_on(Rule::escapable)) return;
    if (level_->starts().empty()) {
      failures_.push_back({Rule::escapable, why_no_route()});
    } else if (!escape_time(*level_, settings_->escape)) {
      failures_.push_back({Rule::escapable, describe(escape(*level_, settings_->escape), origin_)});
    }
  }

  const Document* document_;
  const Level* level_;
  Point origin_;
  const Settings* settings_;
  std::vector<Failure> failures_;
};

}  // namespace

std::vector<Failure> summarise(const Inspection& found, const Level& level, Point origin) {
  std::vector<Failure> lines;
  for (std::span rest(found.violations); !rest.empty();) {
    const Violation& first = rest.front();
    const auto count = std::ranges::count(rest, first.rule, &Violation::rule);
    if (first.rule != Rule::places)
      lines.push_back({first.rule, describe(first, origin) + and_more(count)});
    rest = rest.subspan(count);
  }
  add_missing_routes(found, level, origin, lines);
  return lines;
}

std::vector<Failure> summarise(std::vector<Failure> failures) {
  const bool names_routes = std::ranges::any_of(
      failures, [](const Failure& each) { return each.rule == Rule::places && !each.is_implied; });
  std::vector<Failure> lines;
  for (std::span rest(failures); !rest.empty();) {
    Failure& first = rest.front();
    const auto count =
        first.rule == Rule::places ? 1 : std::ranges::count(rest, first.rule, &Failure::rule);
    first.message += and_more(count);
    if (!first.is_implied || !names_routes) lines.push_back(std::move(first));
    rest = rest.subspan(count);
  }
  return lines;
}

std::vector<Failure> check_level(const Document& document, const Settings& settings) {
  return LevelCheck(document, settings).run();
}

}  // namespace gridtune::service
