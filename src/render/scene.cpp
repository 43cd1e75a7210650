#include "render/scene.hpp"

#include <algorithm>
#include <array>

namespace gridtune {

Pixels shrink(const Scene& scene, const Panel& panel, int block) {
  const Grid<Paint>& cells = panel.cells;
  Pixels colours((cells.width() - 1) / block + 1, (cells.height() - 1) / block + 1);
  const auto average = [&](Point corner) {
    std::array<std::uint64_t, 3> sums{};
    std::uint64_t count = 0;
    for (int y = corner.y; y < std::min(corner.y + block, cells.height()); ++y) {
      for (int x = corner.x; x < std::min(corner.x + block, cells.width()); ++x, ++count) {
        for (int i = 0; i < 3; ++i) sums[i] += scene.palette[cells[{x, y}]] >> 8 * i & 0xFF;
      }
    }
    return static_cast<Colour>(sums[2] / count << 16 | sums[1] / count << 8 | sums[0] / count);
  };
  for (int y = 0; y < colours.height(); ++y) {
    for (int x = 0; x < colours.width(); ++x) {
      colours[{x, y}] = block == 1 ? scene.palette[cells[{x, y}]] : average({x * block, y * block});
    }
  }
  return colours;
}

Colour colour_of(Symbol symbol) {
  switch (symbol) {
    case Symbol::start:
    case Symbol::player: return ink::start;
    case Symbol::finish: return ink::finish;
    case Symbol::fire: return ink::flame;
    case Symbol::opened:
    case Symbol::closed: return ink::edit;
    case Symbol::pinch:
    case Symbol::open_edge:
    case Symbol::fault:
    case Symbol::cut_off_place:
    case Symbol::trap:
    case Symbol::notable: return ink::fault;
    case Symbol::key:
    case Symbol::door: return ink::key;
    case Symbol::link: return ink::link;
    case Symbol::waypoint:
    case Symbol::place: return ink::finish;
    case Symbol::terrain: return ink::faint_text;
    case Symbol::one_way:
    case Symbol::fence: return ink::text;
  }
  return ink::text;
}

}  // namespace gridtune
