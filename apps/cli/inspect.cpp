#include <algorithm>

#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/input.hpp"

namespace gridtune::app {
namespace {

std::string route_line(const Level& level, const Inspection& found) {
  if (level.starts().empty()) return "not measured, as there is no start";
  if (level.finishes().empty()) return "not measured, as there is no finish";
  return found.length ? count_of(*found.length, "move") : "none";
}

// A real level may break a rule at thousands of cells, so each rule gets one line.
void print_violations(std::span<const Violation> violations, Point origin) {
  if (violations.empty()) print_line("  violations: none");
  while (!violations.empty()) {
    const Violation& first = violations.front();
    const auto count = std::ranges::count(violations, first.rule, &Violation::rule);
    print_line(fmt::format("  {}: {}{}", to_string(first.rule), describe(first, origin),
                           count > 1 ? fmt::format(", and {} more", count - 1) : ""));
    violations = violations.subspan(count);
  }
}

}  // namespace

Exit run_inspect(const Input& input) {
  return for_each_level(input, [&](const Subject& subject, const Document& document) {
    const Level& level = document.level();
    const Inspection found = inspect(level);
    if (input.json) {
      print_json(report(subject, level, found));
      return Exit::yes;
    }
    print_line(fmt::format("{}: {}x{}, {}, {}", input_name(subject.file), level.width(),
                           level.height(), count_of(found.wall_cells, "wall cell"),
                           count_of(found.regions, "region")));
    print_line("  route: " + route_line(level, found));
    print_violations(found.violations, subject.origin);
    return Exit::yes;
  });
}

}  // namespace gridtune::app
