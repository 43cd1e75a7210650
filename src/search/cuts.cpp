// Goes along one route, and floods all that can be reached from the part so far without touching
// the rest. If that touches nothing past the next state, there is no way round that state.
#include "search/cuts.hpp"

#include "search/backtrack.hpp"

namespace gridtune {

std::vector<Cell> find_cuts(const Router& router, const Field& from_start,
                            std::span<const Point> starts, std::span<const State> goals) {
  std::vector<State> route;
  for (Backtrack walk(router, from_start, nearest_state(from_start, goals));;
       walk.step(Backtrack::Lean::straight)) {
    route.push_back(walk.state());
    if (walk.is_at_source()) break;
  }
  // Steps count back from the finish, and any other goal is past them all.
  constexpr std::int32_t flooded = unreached - 1;
  std::vector<std::int32_t> steps(router.states(), unreached);
  for (const State goal : goals) steps[goal] = -1;
  for (std::int32_t step = 0; step < std::ssize(route); ++step) steps[route[step]] = step;

  std::int32_t farthest = unreached;
  std::vector<State> stack;
  const auto touch = [&](State state, std::int32_t /*cost*/) {
    if (from_start[state] == Field::wall) return;
    farthest = std::min(farthest, steps[state]);
    if (steps[state] != unreached) return;
    steps[state] = flooded;
    stack.push_back(state);
  };
  for (const State start : router.starts_at(starts)) touch(start, 0);
  std::vector<Cell> cuts;
  for (auto step = static_cast<std::int32_t>(route.size()) - 1; step > 0; --step) {
    while (!stack.empty()) {
      const State state = stack.back();
      stack.pop_back();
      router.with_moves(
          [&](const auto& moves) { for_each_move_from(moves, state, open_in(from_start), touch); });
    }
    if (farthest >= step) cuts.push_back(router.cell_of(route[step]));
    stack.push_back(route[step]);
  }
  std::ranges::sort(cuts);
  return cuts;
}

}  // namespace gridtune
