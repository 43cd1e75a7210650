#include "tune/route_sample.hpp"

namespace gridtune {

// The first two routes keep to the left and to the right, and the others wander between them.
void RouteSample::sample(const Draft& draft, Random& random) {
  routes_at_.resize(draft.layout().size());
  for (const Cell cell : cells_) routes_at_[cell] = 0;
  cells_.clear();

  const Field& field = draft.from_start();
  const auto steps = draft.layout().steps();
  std::vector<Cell> ends(draft.finishes().begin(), draft.finishes().end());
  const std::int32_t length = field[draft.route_end()];
  std::erase_if(ends, [&](Cell cell) { return field[cell] != length; });

  for (int route = 0; route < count; ++route) {
    std::size_t heading = 0;
    for (Cell cell = ends[random.below(ends.size())];; cell += steps[heading]) {
      if (routes_at_[cell] == 0) cells_.push_back(cell);
      routes_at_[cell] |= 1U << route;
      if (field[cell] == 0) break;
      const bool clockwise = route < 2 ? route == 0 : random.one_in(2);
      heading = turned(heading, !clockwise);
      while (field[cell + steps[heading]] != field[cell] - 1) heading = turned(heading, clockwise);
    }
  }
  draft.work().spend(std::int64_t{count} * length);
}

}  // namespace gridtune
