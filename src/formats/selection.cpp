#include "formats/selection.hpp"

#include "grid/thin_walls.hpp"

namespace gridtune {
namespace {

Mask rectangle_cells(const Frame& frame, Point first, Point last) {
  const auto clip = [](std::int64_t value, int size) {
    return static_cast<int>(std::clamp<std::int64_t>(value, 0, size));
  };
  const std::int64_t left = frame.origin.x;
  const std::int64_t top = frame.origin.y;
  Mask cells(frame.width, frame.height);
  for (int y = clip(first.y - top, frame.height); y < clip(last.y - top + 1, frame.height); ++y) {
    for (int x = clip(first.x - left, frame.width); x < clip(last.x - left + 1, frame.width); ++x)
      cells.set({x, y});
  }
  return cells;
}

Mask floor_on_edge(const Level& level, std::string_view name) {
  using Side = Movement::Side;
  const std::map<std::string_view, std::optional<Side>> sides{{"", std::nullopt},
                                                              {"top", Side::up},
                                                              {"right", Side::right},
                                                              {"bottom", Side::down},
                                                              {"left", Side::left}};
  Mask cells(level.width(), level.height());
  for (const Point cell : open_edge_cells(level, sides.at(name))) cells.set(cell);
  return cells;
}

}  // namespace

std::optional<Mask> select_cells(const Source& source, const Selector& selector, Role role,
                                 const Reading& reading, Notes& notes) {
  const Walls& walls = reading.walls;
  if (selector.kind == Selector::Kind::none) return Mask(walls.frame.width, walls.frame.height);
  if (selector.kind == Selector::Kind::cells)
    return rectangle_cells(walls.frame, selector.first, selector.last);
  if (selector.kind == Selector::Kind::edge) return floor_on_edge(reading.level, selector.argument);
  return source.select(selector, role, walls, notes);
}

std::vector<NamedPlace> select_places(const Source& source, const Selector& selector,
                                      const Reading& reading, Notes& notes) {
  std::vector<NamedPlace> places = source.objects_named(selector, reading.walls, notes);
  std::optional<Mask> rest = select_cells(source, selector, Role::place_tiles, reading, notes);
  if (!rest) return places;
  for (auto first = rest->first(); first && std::ssize(places) <= max_places;
       first = rest->first(*first)) {
    std::vector<Point>& cells = places.emplace_back(NamedPlace{selector.text, {*first}}).cells;
    rest->set(*first, false);
    // NOLINTNEXTLINE(modernize-loop-convert): the list is also the queue, and grows.
    for (std::size_t next = 0; next < cells.size(); ++next) {
      for (const Point step : four_steps) {
        const Point cell = cells[next] + step;
        if (!rest->contains(cell) || !rest->test(cell)) continue;
        rest->set(cell, false);
        cells.push_back(cell);
      }
    }
  }
  return places;
}

}  // namespace gridtune
