#include "search/dijkstra.hpp"

#include <functional>
#include <limits>
#include <queue>

namespace gridtune {
namespace {

// A state is queued again each time that it comes nearer. A seed may be a wall, through which a
// tunnel goes on; as an unsigned number, that is farther than anything.
bool is_outdated(Seed seed, const std::int32_t* values) {
  return static_cast<std::uint32_t>(values[seed.state]) < static_cast<std::uint32_t>(seed.distance);
}

}  // namespace

// Few neighbours come nearer, so the distances are compared first, and the rules asked only then.
template <Direction Way, bool Diagonal, bool Weighted>
void Dijkstra::step(const MoveTable& moves, std::int32_t* const values) {
  constexpr std::array<int, headings> straight_first{0, 2, 4, 6, 1, 3, 5, 7};
  // Copies, which the compiler then knows that no distance is written over.
  const FourWayMoves grid = moves.grid();
  const std::array step_costs{moves.step_cost(0), moves.step_cost(1)};
  const bool has_gates = moves.has_gates();
  const auto is_open = [values](State state) { return values[state] != Field::wall; };
  auto kept = front_.begin();
  for (const Seed from : front_) {
    if (is_outdated(from, values)) continue;
    *kept++ = from;
    const Cell cell = Weighted ? moves.cell_of(from.state) : 0;
    std::int32_t* const here = values + from.state;
#pragma GCC unroll 8
    for (int i = 0; i < (Diagonal ? headings : headings / 2); ++i) {
      const int heading = straight_first[i];
      const int offset = grid.offset(heading);
      const Cell entered = Way == Direction::forward ? cell + offset : cell;
      const std::int32_t distance =
          from.distance + step_costs[heading % 2] * (Weighted ? moves.factor(entered) : 1);
      if (distance >= here[offset]) continue;
      if (has_gates || heading % 2 == 1) {
        const Ways ways = Way == Direction::forward ? moves.ways_out(from.state, is_open)
                                                    : moves.ways_in(from.state, is_open);
        if ((ways >> heading & 1) == 0) continue;
      }
      queue_.push({from.state + offset, here[offset] = distance});
    }
  }
  front_.erase(kept, front_.end());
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
  const auto is_too_far = [&](Seed seed) {
    return seed.distance > farthest && !is_outdated(seed, field.data());
  };

  queue_.reset(moves.cheapest_move());
  for (const Seed seed : seeds) queue_.push(seed);
  std::size_t count = 0;
  while (queue_.take(front_)) {
    if (queue_.farthest_taken() > farthest && std::ranges::any_of(front_, is_too_far))
      return std::nullopt;
    (this->*kernel)(moves, field.data());
    count += front_.size();
    if (settled != nullptr) settled->insert(settled->end(), front_.begin(), front_.end());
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
