#include "search/dijkstra.hpp"

#include <functional>
#include <limits>
#include <queue>

namespace gridtune {

// Few neighbours come nearer, so the distances are compared first, and the rules asked only then.
template <Direction Way, bool Diagonal, bool Weighted>
void Dijkstra::step(const MoveTable& moves, std::int32_t* const values) {
  // Copies, which the compiler then knows that no distance is written over.
  const FourWayMoves grid = moves.grid();
  const std::array step_costs{moves.step_cost(0), moves.step_cost(1)};
  const auto is_open = [values](State state) { return values[state] != Field::wall; };
  for (const Seed from : front_) {
    const Cell cell = Weighted ? moves.cell_of(from.state) : 0;
#pragma GCC unroll 8
    for (int heading = 0; heading < headings; heading += Diagonal ? 1 : 2) {
      const State next = from.state + grid.offset(heading);
      const Cell entered = Way == Direction::forward ? cell + grid.offset(heading) : cell;
      const std::int32_t distance =
          from.distance + step_costs[heading % 2] * (Weighted ? moves.factor(entered) : 1);
      if (distance >= values[next]) continue;
      const Ways ways = Way == Direction::forward ? moves.ways_out(from.state, is_open)
                                                  : moves.ways_in(from.state, is_open);
      if ((ways >> heading & 1) != 0) queue_.push({next, values[next] = distance});
    }
  }
}

void Dijkstra::jump(const MoveTable& moves, Field& field, Direction direction) {
  for (const Seed from : front_) {
    const auto offer = [&](State state, std::int32_t cost) {
      if (from.distance + cost < field[state])
        queue_.push({state, field[state] = from.distance + cost});
    };
    direction == Direction::forward ? moves.jumps_from(from.state, offer)
                                    : moves.jumps_into(from.state, offer);
  }
}

// A state is queued again each time that it comes nearer. A seed may be a wall, through which a
// tunnel goes on; as an unsigned number, that is farther than anything.
void Dijkstra::drop_outdated(const Field& field) {
  std::size_t kept = 0;
  for (const Seed seed : front_) {
    front_[kept] = seed;
    kept +=
        static_cast<std::uint32_t>(field[seed.state]) >= static_cast<std::uint32_t>(seed.distance)
            ? 1
            : 0;
  }
  front_.resize(kept);
}

std::optional<int> Dijkstra::spread(const MoveTable& moves, Field& field,
                                    std::span<const Seed> seeds, Direction direction,
                                    std::vector<Seed>* settled) {
  using enum Direction;
  constexpr std::array kernels{
      &Dijkstra::step<forward, false, false>,  &Dijkstra::step<forward, false, true>,
      &Dijkstra::step<forward, true, false>,   &Dijkstra::step<forward, true, true>,
      &Dijkstra::step<backward, false, false>, &Dijkstra::step<backward, false, true>,
      &Dijkstra::step<backward, true, false>,  &Dijkstra::step<backward, true, true>};
  const auto kernel = kernels[(direction == forward ? 0 : 4) +
                              (moves.movement().diagonals == Diagonals::never ? 0 : 2) +
                              (moves.has_terrain() ? 1 : 0)];
  const std::int32_t farthest = unreached - 1 - moves.dearest_move();

  queue_.reset(moves.cheapest_move());
  for (const Seed seed : seeds) queue_.push(seed);
  std::size_t count = 0;
  while (queue_.take(front_)) {
    drop_outdated(field);
    if (queue_.farthest_taken() > farthest &&
        std::ranges::any_of(front_, [&](Seed seed) { return seed.distance > farthest; }))
      return std::nullopt;
    count += front_.size();
    if (settled != nullptr) settled->insert(settled->end(), front_.begin(), front_.end());
    (this->*kernel)(moves, field.data());
    if (moves.has_jumps()) jump(moves, field, direction);
  }
  return static_cast<int>(count);
}

std::optional<std::int64_t> long_distance(const MoveTable& moves, const Field& field,
                                          std::span<const State> starts,
                                          std::span<const State> goals) {
  using Entry = std::pair<std::int64_t, State>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
  for (const State start : starts) queue.emplace(0, start);
  std::vector<bool> is_goal(field.states());
  for (const State goal : goals) is_goal[goal] = true;
  std::vector<bool> is_settled(field.states());
  const auto is_open = open_in(field);
  while (!queue.empty()) {
    const Entry nearest = queue.top();
    queue.pop();
    if (is_goal[nearest.second]) return nearest.first;
    if (is_settled[nearest.second]) continue;
    is_settled[nearest.second] = true;
    for_each_move_from(moves, nearest.second, is_open, [&](State next, std::int32_t cost) {
      if (is_open(next) && !is_settled[next]) queue.emplace(nearest.first + cost, next);
    });
  }
  return std::nullopt;
}

}  // namespace gridtune
