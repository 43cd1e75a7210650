// The scene of each kind of result.
#include <algorithm>

#include "gridtune/render.hpp"
#include "gridtune/search.hpp"

#include "base/strings.hpp"
#include "grid/level_storage.hpp"
#include "grid/thin_walls.hpp"
#include "render/lattice_panel.hpp"
#include "render/painter.hpp"
#include "search/longest.hpp"

namespace gridtune {
namespace {

std::string size_of(const Level& level) { return size_text(level.width(), level.height()); }
std::string route_of(const Level& level, std::optional<int> length) {
  if (level.starts().empty()) return "no start";
  if (level.finishes().empty()) return "no finish";
  return length ? "route " + length_text(level, *length) : "no route";
}

std::string longest_of(const Level& level, const LongestRoute& longest) {
  return "longest route " + length_text(level, longest.length);
}

void draw_longest(Painter& painter, Panel& panel, const Level& level, const LongestRoute& longest) {
  panel.route = cells_of(longest, level);
  painter.mark(std::array{longest.from, longest.to}, Symbol::notable, "ends of the longest route");
}

void paint_distances(Painter& painter, Panel& panel, const Level& level,
                     std::span<const Point> sources, const std::string& from) {
  Search search;
  const DistanceField distances = search.distances(level, sources);
  int farthest = 0;
  floor_of(level).for_each(
      [&](Point cell) { farthest = std::max(farthest, distances.at(cell).value_or(0)); });
  const Ramp heat =
      painter.ramp(tone::heat, 0, farthest,
                   (counts_moves(level) ? "moves from " : "cost from ") + from + ",", Cover::light);
  floor_of(level).for_each([&](Point cell) {
    if (const std::optional<int> moves = distances.at(cell)) panel.cells[cell] = heat(*moves);
  });
}

/// One side of a tuning, with what had a target.
void add_stage(Painter& painter, const Level& level, const TuneResult& result,
               const std::string& stage) {
  Panel& panel = painter.add_level(level, painter.paint(tone::floor, "floor"), stage);
  const auto add_figure = [&](const std::string& figure) {
    panel.caption += (panel.caption == stage ? "" : ", ") + figure;
  };
  const Paint locked_wall = painter.paint(tone::locked_wall, "locked wall");
  const Paint locked_floor = painter.paint(tone::locked_floor, "locked floor");
  locks_of(level).for_each(
      [&](Point cell) { panel.cells[cell] = level.is_wall(cell) ? locked_wall : locked_floor; });

  if (result.regions_before) {
    add_figure(count_of(std::ssize(regions_of(level)), "region"));
    const Paint apart =
        painter.paint(tone::lost_floor, "apart from the largest region", Cover::light);
    (floor_of(level) - largest_region(level)).for_each([&](Point cell) {
      panel.cells[cell] = apart;
    });
  }
  if (result.has_length_target) {
    add_figure(route_of(level, route_length(level)));
    panel.route = shortest_route(level);
  }
  if (const auto longest = result.longest_before ? longest_route(level) : std::nullopt) {
    add_figure(longest_of(level, *longest));
    if (!result.has_length_target) draw_longest(painter, panel, level, *longest);
  }
}

/// The first few that add walls, or that remove them.
std::vector<Edit> first_of(std::span<const EditEffect> effects, bool added) {
  constexpr std::size_t most = 3;
  std::vector<Edit> edits;
  for (const EditEffect& each : effects) {
    if (adds_wall(each.edit.to) == added && edits.size() < most) edits.push_back(each.edit);
  }
  return edits;
}

/// Plays the run; or with no escape, the fire until it has taken the start.
Animation animate(const Level& level, const EscapeResult& result, const EscapeMap& map,
                  Scene& scene) {
  constexpr std::array<Colour, 5> colours{tone::wall, tone::floor, 0xF6D9A8, ink::flame, 0x8C3410};
  constexpr std::array covers{Cover::none, Cover::none, Cover::light, Cover::heavy, Cover::heavy};
  enum : std::uint8_t { wall, floor, too_late, flames, burnt };
  const auto base = static_cast<Paint>(scene.palette.size());
  scene.palette.insert(scene.palette.end(), colours.begin(), colours.end());
  scene.covers.insert(scene.covers.end(), covers.begin(), covers.end());

  const Point start = result.route.empty() ? level.starts().front() : result.route.front();
  std::int64_t minutes = result.time.value_or(0);
  if (!result.escapes && map.fire_arrives[start] != unbounded) minutes = map.fire_arrives[start];
  const auto lasts = [](std::optional<Symbol> symbol) {
    return symbol == Symbol::finish || symbol == Symbol::one_way || symbol == Symbol::fence ||
           symbol == Symbol::link;
  };
  std::vector<Mark> lasting = scene.panels.front().marks;
  std::erase_if(lasting, [&](const Mark& mark) { return !lasts(mark.symbol); });

  const auto lattice =
      level.has_thin_walls() ? std::optional(floor_of(bare_lattice(level))) : std::nullopt;
  const auto frame = [=, route = result.route](std::int64_t minute) {
    Panel panel{"minute " + std::to_string(minute),
                Grid<Paint>(map.fire_arrives.width(), map.fire_arrives.height())};
    std::ranges::transform(map.fire_arrives.values(), map.latest_departure.values(),
                           panel.cells.values().begin(),
                           [&](std::int64_t fire, std::int64_t latest) -> Paint {
                             if (fire < 0) return base + wall;
                             if (fire <= minute)
                               return base + (minute - fire <= 1 + minutes / 16 ? flames : burnt);
                             return base + (latest < minute ? too_late : floor);
                           });
    panel.route.assign(route.begin(),
                       route.begin() + std::min(minute + 1, std::int64_t{std::ssize(route)}));
    if (route.empty() || minute < std::ssize(route))
      panel.marks.push_back({route.empty() ? start : route[minute], Symbol::player});
    if (lattice) panel = spread_over(*lattice, std::move(panel), base + wall);
    panel.marks.insert(panel.marks.begin(), lasting.begin(), lasting.end());
    return panel;
  };
  std::vector<LegendEntry> legend{{.label = "player", .symbol = Symbol::player}};
  std::ranges::copy_if(scene.legend, std::back_inserter(legend), lasts, &LegendEntry::symbol);
  legend.insert(legend.end(), {{"still safe to leave", {colours[floor]}},
                               {"too late to leave", {colours[too_late]}, {}, covers[too_late]},
                               {"fire", {colours[flames], colours[burnt]}, {}, covers[flames]},
                               {"wall", {colours[wall]}}});
  return {minutes, frame, std::move(legend)};
}

}  // namespace

Picture::Picture(const Level& level, const Inspection& inspection, const PictureOptions& options) {
  Painter painter(options, size_of(level) + ", " + route_of(level, inspection.length) + ", " +
                               count_of(inspection.regions, "region") + ", " +
                               count_of(std::ssize(inspection.violations), "violation"));
  const bool has_start = !level.starts().empty();
  Panel& panel = painter.add_level(
      level, has_start ? painter.paint(tone::lost_floor, "out of reach", Cover::light)
                       : painter.paint(tone::floor, "floor", Cover::light));
  panel.route = shortest_route(level);
  paint_distances(painter, panel, level, level.starts(), "the start");

  const auto mark = [&](Rule rule, Symbol symbol, const std::string& label) {
    std::vector<Point> cells;
    for (const Violation& violation : inspection.violations) {
      if (violation.rule == rule) cells.push_back(violation.cell);
    }
    painter.mark(cells, symbol, label);
  };
  mark(Rule::open_edge, Symbol::open_edge, "open edge");
  mark(Rule::unreachable_floor, Symbol::fault, "cut-off floor");
  mark(Rule::pinch, Symbol::pinch, "pinch");
  mark(Rule::trap, Symbol::trap, "trap");
  mark(Rule::places, Symbol::cut_off_place, "cut-off place");
  scene_ = std::make_shared<Scene>(painter.finish());
}

Picture::Picture(const Level& level, const LongestRoute& longest, const PictureOptions& options) {
  Painter painter(options, size_of(level) + ", " + longest_of(level, longest) + ", " +
                               count_of(std::ssize(regions_of(level)), "region"));
  Panel& panel =
      painter.add_level(level, painter.paint(tone::lost_floor, "out of reach", Cover::light));
  paint_distances(painter, panel, level, {&longest.from, 1}, "one end");
  draw_longest(painter, panel, level, longest);
  scene_ = std::make_shared<Scene>(painter.finish());
}

Picture::Picture(const Level& level, const WhatIf& what_if, const PictureOptions& options) {
  constexpr std::array<Colour, 2> shorter{0x2F4D7A, 0x2E9BF0};
  constexpr std::array<Colour, 2> longer{0xFFE39A, 0xF7A83B};
  Painter painter(options, size_of(level) + ", " + route_of(level, what_if.length) +
                               "; what flipping one cell would do");
  Panel& panel = painter.add_level(level, painter.paint(tone::floor, "floor"));

  // Without a route, a wall that makes one is the better the shorter that route is.
  const int longest = std::ranges::max(what_if.lengths.values());
  const int length = what_if.length.value_or(longest + 1);
  int shortest = length;
  for (const int other : what_if.lengths.values())
    shortest = other < 0 ? shortest : std::min(shortest, other);
  const Ramp saves = painter.ramp(
      shorter, 1, length - shortest,
      what_if.length ? "removing it saves" : "removing it connects, by rank", Cover::heavy);
  const Ramp costs = painter.ramp(longer, 1, longest - length, "a wall here adds", Cover::heavy);
  const Paint cuts = painter.paint(0xEE7F63, "a wall here cuts the route", Cover::heavy);
  for (int y = 0; y < level.height(); ++y) {
    for (int x = 0; x < level.width(); ++x) {
      const int after = what_if.lengths[{x, y}];
      if (after == what_if.length.value_or(-1)) continue;
      panel.cells[{x, y}] = after < 0        ? cuts
                            : after < length ? saves(length - after)
                                             : costs(after - length);
    }
  }
  painter.mark(first_of(what_if.biggest, false), false, "biggest shortcuts");
  painter.mark(first_of(what_if.biggest, true), true, "biggest chokepoints");
  scene_ = std::make_shared<Scene>(painter.finish());
}

Picture::Picture(const Level& level, const TuneResult& result, const PictureOptions& options) {
  TuneResult shown = result;
  shown.mixed_edits.reset();  // Nothing here knows how to word the option that it suggests.
  Painter painter(options, describe(shown));
  const auto mark_edits = [&] {
    painter.mark(result.edits, false, "wall removed");
    painter.mark(result.edits, true, "wall added");
  };
  const bool tuned = result.status == TuneStatus::tuned;
  add_stage(painter, level, result, tuned ? "before: " : "");
  mark_edits();
  if (tuned) {
    add_stage(painter, with_edits(level, result.edits), result, "after: ");
    mark_edits();
  }
  scene_ = std::make_shared<Scene>(painter.finish());
}

Picture::Picture(const Level& level, const EscapeResult& result, const EscapeMap& map,
                 const PictureOptions& options) {
  Painter painter(options, describe(result, options.origin) + "; " +
                               std::to_string(result.doomed_cells) + " of " +
                               count_of(result.floor_cells, "floor cell") + " doomed");
  Panel& panel = painter.add_level(level, painter.paint(tone::lost_floor, "doomed", Cover::heavy));
  panel.route = result.route;

  std::int64_t latest = 0;
  for (const std::int64_t minute : map.latest_departure.values())
    latest = minute == unbounded ? latest : std::max(latest, minute);
  std::array stops = tone::heat;
  std::ranges::reverse(stops);
  const Ramp heat = painter.ramp(stops, 0, latest, "leave by minute", Cover::light);
  const Paint safe = painter.paint(tone::floor, "no hurry");
  floor_of(level).for_each([&](Point cell) {
    const std::int64_t minute = map.latest_departure[cell];
    if (minute >= 0) panel.cells[cell] = minute == unbounded ? safe : heat(minute);
  });

  if (result.closest_call)
    painter.mark({&result.closest_call->cell, 1}, Symbol::notable, "closest to the fire");
  std::vector<Point> lost(result.lost_exits.size());
  std::ranges::transform(result.lost_exits, lost.begin(), &Race::cell);
  painter.mark(lost, Symbol::fault, "lost exit");
  Scene scene = painter.finish();
  scene.animation = animate(level, result, map, scene);
  scene_ = std::make_shared<Scene>(std::move(scene));
}

Picture::Picture(std::span<const std::string_view> board, const CheckerboardResult& result,
                 const PictureOptions& options) {
  const int width = static_cast<int>(board.front().size());
  const int height = static_cast<int>(board.size());
  std::string figures = size_text(width, height) + ", ";
  figures += result.clash ? "impossible: " + to_string((*result.clash)[0]) + " and " +
                                to_string((*result.clash)[1]) + " clash; repaint at least " +
                                count_of(std::ssize(result.repaints), "cell")
                          : "possible";
  Painter painter(options.title, figures);
  const std::array given{painter.paint(0xFFF6D6, "given white"),
                         painter.paint(tone::wall, "given black")};
  const std::array filled{painter.paint(0xC3D6EA, "filled white"),
                          painter.paint(0x5B7BA3, "filled black")};
  const Paint undecided = painter.paint(0xA3A7B0, "undecided");

  Panel& panel = painter.add_panel({.cells = Grid<Paint>(width, height, undecided)});
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (board[y][x] != '?') {
        panel.cells[{x, y}] = given[board[y][x] == '#' ? 1 : 0];
      } else if (result.possible) {
        panel.cells[{x, y}] = filled[result.rows[y][x] == '#' ? 1 : 0];
      }
    }
  }
  painter.mark(result.repaints, Symbol::fault, "repaint");
  if (result.clash) painter.mark(*result.clash, Symbol::notable, "clash");
  scene_ = std::make_shared<Scene>(painter.finish());
}

}  // namespace gridtune
