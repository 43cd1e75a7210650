#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/input.hpp"

namespace gridtune::app {
namespace {

/// The route as its straight stretches, such as "right 3, down 1".
std::string directions(std::span<const Point> route) {
  constexpr int most_stretches = 30;
  std::string text;
  std::size_t from = 0;
  for (int stretch = 0; from + 1 < route.size(); ++stretch) {
    if (stretch == most_stretches) return text + ", ... (--json lists every cell)";
    const Point step = route[from + 1] - route[from];
    std::size_t to = from + 1;
    while (to + 1 < route.size() && route[to + 1] - route[to] == step) ++to;
    const char* const vertical = step.y < 0 ? "up" : "down";
    const char* const horizontal = step.x < 0 ? "left" : "right";
    text += fmt::format("{}{} {}", from == 0 ? ": " : ", ", step.x == 0 ? vertical : horizontal,
                        to - from);
    from = to;
  }
  return text;
}

void print_result(const EscapeResult& result, Point origin) {
  if (!result.time || !result.max_wait) {
    print_line("no escape");
    return;
  }
  print_line("escapes in " + count_of(*result.time, "minute"));
  print_line(fmt::format("  route from {} to {}{}", to_string(result.route.front() + origin),
                         to_string(result.route.back() + origin), directions(result.route)));
  print_line(result.max_wait == unbounded
                 ? "  can wait at the start for ever"
                 : "  can wait at the start for " + count_of(*result.max_wait, "minute"));
}

}  // namespace

Exit run_escape(const Input& input) {
  return with_one_level(input, [&](Entry& entry) {
    const Document document = entry.load();
    const Subject& subject = entry.subject;
    require_markers(document.level().starts(), "start");
    const EscapeResult result = escape(document.level(), entry.settings.escape);
    if (input.json) {
      print_json(report(subject, result));
    } else {
      print_result(result, subject.origin);
    }
    return result.escapes ? Exit::yes : Exit::no;
  });
}

}  // namespace gridtune::app
