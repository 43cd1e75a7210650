#include "search/dijkstra.hpp"

#include <functional>
#include <limits>
#include <queue>

namespace gridtune {
namespace {

// Which neighbours come nearer cannot be guessed, so all are compared without a branch, and only
// those few are then visited.
template <Direction Way, bool Diagonal, bool Weighted>
std::optional<int> settle(const MoveTable& moves, std::int32_t* const values, BucketQueue& queue,
                          std::vector<Seed>* settled) {
  const std::int32_t farthest = unreached - 1 - moves.dearest_move();
  const auto is_open = [values](State state) { return values[state] != Field::wall; };
  const auto lower = [&](State state, std::int32_t distance) {
    values[state] = distance;
    queue.push({state, distance});
  };
  int count = 0;
  bool overflows = false;
  queue.drain([&](const Seed seed) {
    // A seed may be a wall, through which a tunnel goes on.
    if (values[seed.state] < seed.distance && is_open(seed.state)) return;
    if (seed.distance > farthest) {
      overflows = true;
      return;
    }
    ++count;
    if (settled != nullptr) settled->push_back(seed);

    const Cell cell = moves.cell_of(seed.state);
    std::array<std::int32_t, headings> offered;  // NOLINT(*-member-init): each is set before use.
    Ways nearer = 0;
    for (int heading = 0; heading < headings; heading += Diagonal ? 1 : 2) {
      const int offset = moves.offset(heading);
      const Cell entered = Way == Direction::forward ? cell + offset : cell;
      offered[heading] =
          seed.distance + moves.step_cost(heading) * (Weighted ? moves.factor(entered) : 1);
      nearer |= static_cast<Ways>(offered[heading] < values[seed.state + offset]) << heading;
    }
    nearer &= Way == Direction::forward ? moves.ways_out(seed.state, is_open)
                                        : moves.ways_in(seed.state, is_open);
    for (; nearer != 0; nearer &= nearer - 1) {
      const int heading = std::countr_zero(nearer);
      lower(seed.state + moves.offset(heading), offered[heading]);
    }

    const auto jump = [&](State state, std::int32_t cost) {
      if (seed.distance + cost < values[state]) lower(state, seed.distance + cost);
    };
    Way == Direction::forward ? moves.jumps_from(seed.state, jump)
                              : moves.jumps_into(seed.state, jump);
  });
  return overflows ? std::nullopt : std::optional(count);
}

template <Direction Way>
auto kernel_for(const MoveTable& moves) {
  if (moves.movement().diagonals == Diagonals::never)
    return moves.has_terrain() ? settle<Way, false, true> : settle<Way, false, false>;
  return moves.has_terrain() ? settle<Way, true, true> : settle<Way, true, false>;
}

}  // namespace

std::optional<int> Dijkstra::spread(const MoveTable& moves, Field& field,
                                    std::span<const Seed> seeds, Direction direction,
                                    std::vector<Seed>* settled) {
  queue_.reset(moves.cheapest_move());
  for (const Seed seed : seeds) queue_.push(seed);
  const auto kernel = direction == Direction::forward ? kernel_for<Direction::forward>(moves)
                                                      : kernel_for<Direction::backward>(moves);
  return kernel(moves, field.data(), queue_, settled);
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
  const auto is_open = [&](State state) { return field[state] != Field::wall; };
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
