#include "service/check_rules.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "gridtune/search.hpp"

#include "base/strings.hpp"

namespace gridtune::service {
namespace {

bool is_on(Rule rule, const Level& level, const Settings& settings) {
  if (const auto chosen = settings.rules.find(rule); chosen != settings.rules.end())
    return chosen->second;
  switch (rule) {
    case Rule::reachable:
    case Rule::length: return true;
    case Rule::escapable: return !level.fires().empty();
    default: return settings.strict;
  }
}

/// Why the level has no route, given that it has none.
std::string why_no_route(const Level& level, Point origin) {
  if (level.starts().empty()) return "the level has no start";
  if (level.finishes().empty()) return "the level has no finish";
  return describe(Violation{Rule::reachable, level.finishes().front()}, origin);
}

}  // namespace

std::vector<Failure> summarise(std::span<const Violation> violations, Point origin) {
  std::vector<Failure> lines;
  while (!violations.empty()) {
    const Violation& first = violations.front();
    const auto count = std::ranges::count(violations, first.rule, &Violation::rule);
    lines.push_back({first.rule, describe(first, origin) +
                                     (count > 1 ? fmt::format(", and {} more", count - 1) : "")});
    violations = violations.subspan(count);
  }
  return lines;
}

std::vector<Failure> check_level(const Level& level, Point origin, const Settings& settings) {
  const auto on = [&](Rule rule) { return is_on(rule, level, settings); };
  std::vector<Failure> failures;
  const std::optional<int> length = route_length(level);

  // A fire level with no finish is left by its edge, which is for `escapable` to judge.
  const bool leaves_by_edge = !level.starts().empty() && level.finishes().empty() &&
                              settings.read.finish.empty() &&
                              (!level.fires().empty() || on(Rule::escapable));
  if (on(Rule::reachable) && !length && !leaves_by_edge)
    failures.push_back({Rule::reachable, why_no_route(level, origin)});

  if (on(Rule::length) && settings.length && !(length && settings.length->contains(*length))) {
    const std::string route =
        length ? "the route is " + count_of(*length, "move") : "there is no route";
    failures.push_back(
        {Rule::length, route + ", and the target is " + to_string(*settings.length)});
  }
  if (on(Rule::unreachable_floor) || on(Rule::pinch) || on(Rule::open_edge)) {
    for (Failure& failure : summarise(inspect(level).violations, origin)) {
      if (failure.rule != Rule::reachable && on(failure.rule))
        failures.push_back(std::move(failure));
    }
  }
  if (on(Rule::escapable) && level.starts().empty()) {
    failures.push_back({Rule::escapable, why_no_route(level, origin)});
  } else if (on(Rule::escapable) && !escape_time(level, settings.escape)) {
    failures.push_back({Rule::escapable, describe(escape(level, settings.escape), origin)});
  }
  return failures;
}

}  // namespace gridtune::service
