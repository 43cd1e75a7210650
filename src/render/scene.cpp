#include "render/scene.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace gridtune {

Colour blend(Colour from, Colour to, double share) {
  Colour mixed = 0;
  for (const int shift : {16, 8, 0}) {
    mixed |=
        static_cast<Colour>(std::lround(std::lerp(from >> shift & 0xFF, to >> shift & 0xFF, share)))
        << shift;
  }
  return mixed;
}

Grid<Colour> shrink(const Scene& scene, const Panel& panel, int block) {
  const Grid<Paint>& cells = panel.cells;
  Grid<Colour> colours((cells.width() - 1) / block + 1, (cells.height() - 1) / block + 1);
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
    case Symbol::notable: return ink::fault;
  }
  return ink::text;
}

}  // namespace gridtune
