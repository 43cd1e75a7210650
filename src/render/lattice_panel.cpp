#include "render/lattice_panel.hpp"

#include <utility>

#include "grid/thin_walls.hpp"

namespace gridtune {
namespace {

Point opening_beside(const Mask& floor, Point centre) {
  for (const Point step : four_steps) {
    if (floor.on_edge(centre + step) && floor.test(centre + step)) return centre + step;
  }
  return centre;
}

}  // namespace

Panel spread_over(const Mask& floor, Panel rooms, Paint wall) {
  Panel panel{std::move(rooms.caption), Grid<Paint>(floor.width(), floor.height(), wall)};
  floor.for_each([&](Point cell) { panel.cells[cell] = rooms.cells[room_at(cell)]; });
  for (std::size_t i = 0; i < rooms.route.size(); ++i) {
    const Point room = rooms.route[i];
    if (i > 0 && manhattan(rooms.route[i - 1], room) == 1)
      panel.route.push_back(centre_of(room) + (rooms.route[i - 1] - room));
    panel.route.push_back(centre_of(room));
  }
  for (Mark mark : rooms.marks) {
    mark.cell = centre_of(mark.cell);
    if (mark.symbol == Symbol::link) mark.towards = mark.towards + mark.towards;
    if (mark.symbol == Symbol::opened || mark.symbol == Symbol::closed)
      mark.cell = mark.cell + std::exchange(mark.towards, {});
    if (mark.symbol == Symbol::open_edge) mark.cell = opening_beside(floor, mark.cell);
    panel.marks.push_back(mark);
  }
  return panel;
}

}  // namespace gridtune
