#include "render/movement_marks.hpp"

#include "grid/level_storage.hpp"

namespace gridtune {
namespace {

/// A link between two areas joins every pair of their cells, and a few lines say as much.
constexpr std::size_t most_lines_per_end = 4;

// What matters to a reader is what can be done at a border, not which of its cells forbids it.
void mark_borders(Painter& painter, const Level& level, const MoveTable& moves) {
  const Movement& movement = level.movement();
  if (movement.no_entry.empty() && movement.no_exit.empty() && movement.fences.empty()) return;
  const Mask& floor = floor_of(level);
  const Layout layout(floor);
  std::vector<Mark> one_way;
  std::vector<Mark> closed;
  floor.for_each([&](Point cell) {
    for (const int heading : {right_heading, down_heading}) {
      const Point step = eight_steps[heading];
      if (!floor.contains(cell + step) || !floor.test(cell + step)) continue;
      const bool there = moves.sides_allow(layout.cell(cell), heading);
      const bool back = moves.sides_allow(layout.cell(cell + step), opposite(heading));
      if (there && !back) one_way.push_back({.cell = cell, .towards = step});
      if (back && !there) one_way.push_back({.cell = cell + step, .towards = Point{} - step});
      if (!there && !back && !level.has_thin_walls())
        closed.push_back({.cell = cell, .towards = step});
    }
  });
  painter.mark(std::move(closed), Symbol::fence, "fence or closed side");
  painter.mark(std::move(one_way), Symbol::one_way, "one way");
}

void mark_links(Painter& painter, const Level& level) {
  std::vector<Mark> marks;
  for (const Movement::Link& link : level.movement().links) {
    const auto some_of = [&](const std::vector<Point>& end) {
      std::vector<Point> cells = floor_of(level).members_among(end);
      cells.resize(std::min(cells.size(), most_lines_per_end));
      return cells;
    };
    for (const Point from : some_of(link.from)) {
      for (const Point to : some_of(link.to)) {
        if (from != to) marks.push_back({.cell = from, .towards = to - from});
      }
    }
  }
  painter.mark(std::move(marks), Symbol::link, "link");
}

/// Each of `groups` has the next number.
void mark_numbered(Painter& painter, const auto& groups, const auto& cells_of, Symbol symbol,
                   const std::string& label) {
  std::vector<Mark> marks;
  int number = 0;
  for (const auto& group : groups) {
    ++number;
    for (const Point cell : std::invoke(cells_of, group))
      marks.push_back({.cell = cell, .number = number});
  }
  painter.mark(std::move(marks), symbol, label);
}

}  // namespace

void mark_movement(Painter& painter, const Level& level) {
  if (const MoveTable* const moves = moves_of(level)) {
    const Movement& movement = level.movement();
    mark_numbered(painter, movement.keys, &Movement::Key::cells, Symbol::key, "key");
    mark_numbered(painter, movement.keys, &Movement::Key::doors, Symbol::door, "its door");
    mark_numbered(painter, movement.waypoints, std::identity{}, Symbol::waypoint, "waypoint");
    mark_links(painter, level);
    mark_borders(painter, level, *moves);
    std::vector<Point> costly;
    if (moves->has_terrain()) {
      const Layout layout(floor_of(level));
      floor_of(level).for_each([&](Point cell) {
        if (moves->factor(layout.cell(cell)) > 1) costly.push_back(cell);
      });
    }
    painter.mark(costly, Symbol::terrain, "costs more");
  }
  std::vector<Point> places;
  for (const NamedPlace& place : level.places()) places.push_back(place.cells.front());
  painter.mark(places, Symbol::place, "place");
}

}  // namespace gridtune
