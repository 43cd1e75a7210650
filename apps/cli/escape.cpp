#include <fmt/core.h>

#include "base/strings.hpp"
#include "cli/display.hpp"

namespace gridtune::app {
namespace {

std::string heading_name(Point step) {
  const std::string vertical = step.y < 0 ? "up" : "down";
  const std::string horizontal = step.x < 0 ? "left" : "right";
  return step.x == 0 ? vertical : step.y == 0 ? horizontal : vertical + "-" + horizontal;
}

/// The route as its straight stretches, such as "right 3, down 1".
std::string directions(std::span<const Point> route, Point origin) {
  constexpr int most_stretches = 30;
  std::string text;
  std::size_t from = 0;
  for (int stretch = 0; from + 1 < route.size(); ++stretch) {
    if (stretch == most_stretches) return text + ", ... (--json lists every cell)";
    const Point step = route[from + 1] - route[from];
    std::size_t to = from + 1;
    while (to + 1 < route.size() && route[to + 1] - route[to] == step) ++to;
    text += from == 0 ? ": " : ", ";
    if (std::abs(step.x) > 1 || std::abs(step.y) > 1) {
      to = from + 1;
      text += "by the link to " + to_string(route[to] + origin);
    } else {
      text += fmt::format("{} {}", heading_name(step), to - from);
    }
    from = to;
  }
  return text;
}

void print_escape(const EscapeResult& result, Point origin) {
  print_line(describe(result, origin));
  if (result.escapes) {
    print_line(fmt::format("  route from {} to {}{}", to_string(result.route.front() + origin),
                           to_string(result.route.back() + origin),
                           directions(result.route, origin)));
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

Exit run(const EscapeCommand& command, const Input& input) {
  const std::vector<service::Output> pictures = picture_outputs(input);
  return with_one_level(input, [&](const ChosenLevel& chosen) {
    const LoadedLevel loaded = chosen.load(front_end(input));
    service::require_distinct(loaded.read_from(), pictures);
    loaded.require_start();
    const Art tiles = art_for(input, loaded);
    const Level& level = loaded.document.level();
    const EscapeResult result = escape(level, loaded.settings.escape);
    std::optional<EscapeMap> cells;
    const auto map = [&]() -> const EscapeMap& {
      return cells ? *cells : cells.emplace(escape_map(level, loaded.settings.escape));
    };

    if (!input.json) print_escape(result, loaded.subject.origin);
    const auto picture = [&](const PictureOptions& options) {
      return Picture(level, result, map(), options);
    };
    show_picture(input, loaded.subject, picture, true, tiles);
    if (input.json) {
      service::JsonObject json = report(loaded.subject, result);
      if (command.cells) add_cells(json, map());
      print_json(json);
    }
    return result.escapes ? Exit::yes : Exit::no;
  });
}

}  // namespace gridtune::app
