#include <fmt/core.h>

#include "cli/console.hpp"
#include "cli/input.hpp"
#include "cli/pictures.hpp"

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
  print_line(describe(result, origin));
  if (result.escapes) {
    print_line(fmt::format("  route from {} to {}{}", to_string(result.route.front() + origin),
                           to_string(result.route.back() + origin), directions(result.route)));
  }
  if (const std::optional<Race>& call = result.closest_call) {
    print_line(fmt::format("  closest to the fire at {}, in minute {}, with a lead of {}",
                           to_string(call->cell + origin), call->player,
                           count_of(call->fire - call->player, "minute")));
  }
  print_line(fmt::format("  doomed from the start: {} of {} ({:.0f}%)", result.doomed_cells,
                         count_of(result.floor_cells, "floor cell"),
                         100.0 * result.doomed_cells / result.floor_cells));
}

}  // namespace

Exit run_escape(const Input& input, bool with_cells) {
  return with_one_level(input, [&](Entry& entry) {
    const Document document = entry.load();
    const Level& level = document.level();
    const EscapeOptions& rules = entry.settings.escape;
    require_markers(level.starts(), "start");
    const EscapeResult result = escape(level, rules);

    if (!input.json) print_result(result, document.origin());
    show_picture(input, entry.subject, [&](const PictureOptions& options) {
      return Picture(level, result, escape_map(level, rules), options);
    });
    if (input.json) {
      JsonObject json = report(entry.subject, result);
      if (with_cells) add_cells(json, escape_map(level, rules));
      print_json(json);
    }
    return result.escapes ? Exit::yes : Exit::no;
  });
}

}  // namespace gridtune::app
