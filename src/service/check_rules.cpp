#include "service/check_rules.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "gridtune/measure.hpp"
#include "gridtune/search.hpp"

#include "rules/inspect.hpp"
#include "rules/place_routes.hpp"

namespace gridtune::service {
namespace {

std::string and_more(std::ptrdiff_t count) {
  return count > 1 ? fmt::format(", and {} more", count - 1) : "";
}

std::string and_the_target(LengthRange target) {
  return ", and the target is " + to_string(target);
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

bool is_asked_for(Rule rule, const Settings& settings) {
  if (rule == Rule::length && !settings.length) return false;
  if (rule == Rule::longest && !settings.tune.longest) return false;
  if (rule == Rule::places && settings.read.places.empty()) return false;
  if (const auto chosen = settings.rules.find(rule); chosen != settings.rules.end())
    return chosen->second;
  if (rule == Rule::connect) return settings.tune.connect;
  if (rule == Rule::open_edge && settings.tune.free_edge) return false;
  if (rule == Rule::pinch && settings.tune.allow_pinches) return false;
  const bool is_strict = rule == Rule::unreachable_floor || rule == Rule::pinch ||
                         rule == Rule::open_edge || rule == Rule::trap;
  return settings.strict || !is_strict;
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
    check_regions();
    check_longest();
    check_cells_and_places();
    check_escape();
    return std::move(failures_);
  }

 private:
  [[nodiscard]] bool is_on(Rule rule) const {
    if (rule == Rule::escapable && level_->fires().empty() && !settings_->rules.contains(rule))
      return false;
    return is_asked_for(rule, *settings_) && (rule != Rule::places || !level_->places().empty());
  }

  /// What a level with no route lacks.
  [[nodiscard]] Spot lack() const {
    return {level_->starts().empty()     ? "no start"
            : level_->finishes().empty() ? "no finish"
                                         : "no route"};
  }

  /// Why the level has no route, given that it has none.
  [[nodiscard]] std::string why_no_route() const {
    if (level_->starts().empty() || level_->finishes().empty())
      return "the level has " + lack().name;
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
    // A generator's board has neither marker. A game's level that has lost one is broken.
    const bool is_board = !has_start && !has_finish &&
                          !settings_->rules.contains(Rule::reachable) &&
                          (is_on(Rule::connect) || is_on(Rule::longest));
    const bool can_lack_markers = !settings_->read.places.empty() || is_board;
    const bool needs_route = (has_start && has_finish) || !can_lack_markers;
    const std::optional<std::int64_t> length = route_length_64(*level_);
    if (is_on(Rule::reachable) && !length && needs_route && !leaves_by_edge)
      failures_.push_back({Rule::reachable, why_no_route(), {lack()}});

    if (is_on(Rule::length)) check_length(length, settings_->length.value());
  }

  void check_length(std::optional<std::int64_t> length, LengthRange target) {
    if (length) return check_target(Rule::length, "the route", *length, target);
    failures_.push_back({Rule::length, "there is no route" + and_the_target(target), {lack()}});
  }

  void check_longest() {
    if (!is_on(Rule::longest)) return;
    check_target(Rule::longest, "the longest route", measure(*level_).longest,
                 settings_->tune.longest.value());
  }

  void check_target(Rule rule, const std::string& route, std::int64_t length, LengthRange target) {
    const std::int64_t miss = std::max(target.least - length, length - target.most);
    if (miss <= 0) return;
    failures_.push_back({rule,
                         route + " is " + length_text(*level_, length) + and_the_target(target),
                         {{length < target.least ? "too short" : "too long"}},
                         miss});
  }

  void check_regions() {
    if (!is_on(Rule::connect)) return;
    std::vector<Region> regions = regions_of(*level_);
    const auto count = std::ssize(regions);
    if (count == 0) failures_.push_back({Rule::connect, "there is no floor", {{"no floor"}}});
    if (count <= 1) return;
    regions.erase(std::ranges::max_element(regions, {}, &Region::size));
    failures_.push_back(
        {Rule::connect,
         describe(Violation{Rule::connect, regions.front().first}, origin_) + and_more(count - 1),
         {{"several regions"}},
         count});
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
    std::map<Point, int> sizes;
    if (on(Rule::unreachable_floor)) {
      for (const Region& region : regions_out_of_reach(*level_, regions_of(*level_)))
        sizes[region.first] = region.size;
    }
    for (const Violation& each : found.violations) {
      if (each.rule == Rule::places) continue;
      failures_.push_back({each.rule,
                           describe(each, origin_),
                           {{"", each.cell + origin_}},
                           each.rule == Rule::unreachable_floor ? sizes.at(each.cell) : 0});
    }
    add_missing_routes(found, *level_, origin_, failures_);
    if (on(Rule::places)) add_walled_in_places();
  }

  void add_walled_in_places() {
    for (const NamedPlace& place : level_->places()) {
      if (!is_walled_in(place, *level_)) continue;
      const Spot spot = spot_of(place, origin_);
      failures_.push_back(
          {Rule::places, describe(place, origin_) + " is walled in", {spot, spot}, 0, true});
    }
  }

  void check_escape() {
    if (!is_on(Rule::escapable)) return;
    if (level_->starts().empty()) {
      failures_.push_back({Rule::escapable, why_no_route(), {lack()}});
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

std::vector<Rule> rules_asked_for(const Settings& settings) {
  std::vector<Rule> rules(all_rules.begin(), all_rules.end());
  std::erase_if(rules, [&](Rule rule) { return !is_asked_for(rule, settings); });
  return rules;
}

std::vector<Failure> merge_cells(std::vector<Failure> failures) {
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
