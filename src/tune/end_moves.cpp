// A longest route grows by a dead end that is dug on from it, and shrinks when its far cells are
// walled up. It may also jump to quite another pair of cells, which no look at this route foresees,
// so a few single flips are tried at random.
#include "tune/end_moves.hpp"

#include "tune/end_cuts.hpp"

namespace gridtune {
namespace {

/// A lane from `end` through walls, which touches no other floor and not itself.
Flips dig_dead_end(const Draft& draft, Cell end, int most, Random& random) {
  Flips lane;
  const auto steps = draft.layout().steps();
  const auto is_open = [&](Cell cell) {
    return draft.is_floor(cell) || std::ranges::find(lane, cell) != lane.end();
  };
  for (std::size_t heading = random.below(steps.size()); std::ssize(lane) < most;) {
    const auto leads_on = [&](std::size_t way) {
      const Cell next = end + steps[way];
      return draft.can_open(next) && !is_open(next) &&
             std::ranges::count_if(steps, [&](int step) { return is_open(next + step); }) == 1;
    };
    // Going straight on leaves the most room for the way back.
    const bool clockwise = random.one_in(2);
    const std::array ways{heading, turned(heading, clockwise), turned(heading, !clockwise),
                          turned(turned(heading, true), true)};
    const auto* const way = std::ranges::find_if(ways, leads_on);
    if (way == ways.end()) break;
    heading = *way;
    lane.push_back(end += steps[heading]);
    draft.work().spend(std::ssize(lane) + Work::per_call);
  }
  return lane;
}

}  // namespace

std::vector<Move> propose_end_moves(Draft& draft, const LongestRoute& route,
                                    const MoveRequest& request, Random& random) {
  std::vector<Move> moves;
  const std::array ends{draft.layout().cell(route.from), draft.layout().cell(route.to)};
  if (route.length > draft.target().most) {
    moves = propose_cuts(draft, route, request, random);
    for (const Cell end : ends) moves.push_back({{end}});
  } else {
    const int step = draft.level().movement().straight_cost;
    const int steps = std::min(request.allowance, (draft.gap(route.length) - 1) / step + 1);
    for (const Cell end : ends) moves.push_back({dig_dead_end(draft, end, steps, random)});
  }

  const std::size_t wanted = moves.size() + request.long_shots();
  for (std::size_t tries = request.count + spare_tries; tries > 0 && moves.size() < wanted;
       --tries) {
    const auto cell = static_cast<Cell>(random.below(draft.layout().size()));
    if (draft.can_flip(cell) && draft.touches_floor(cell)) moves.push_back({{cell}});
  }
  std::erase_if(moves, [](const Move& move) { return move.flips.empty(); });
  return moves;
}

}  // namespace gridtune
