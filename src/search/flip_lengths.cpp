// No sum of two distances will do here: a diagonal passes beside a wall without entering it, and
// with keys a route may come through the same gap twice. So each flip that might matter is
// searched.
#include "search/flip_lengths.hpp"

#include <functional>
#include <queue>

#include "gridtune/error.hpp"

#include "search/backtrack.hpp"

namespace gridtune {
namespace {

/// States visited: about a minute.
constexpr std::int64_t most_flip_work = std::int64_t{1} << 32;
/// A visit that goes through a heap and is undone again, in visits of a whole search.
constexpr int work_per_repair = 8;

class FlipSearch {
 public:
  explicit FlipSearch(const Level& level)
      : level_(&level),
        router_(level),
        moves_(moves_of(level)),
        goals_(router_.goals_at(level.finishes())) {
    router_.fill(from_start_, floor_of(level), level.starts());
    router_.fill_back(to_finish_, floor_of(level), level.finishes());
    length_ = from_start_[nearest_state(from_start_, goals_)];
  }

  std::vector<Flip> run() {
    std::vector<Cell> suspects = length_ == unreached ? std::vector<Cell>{} : first_suspects();
    spend(std::ssize(suspects) * floor_of(*level_).count() * router_.layers());
    std::vector<Flip> flips;
    floor_of(*level_).inverted().for_each([&](Point wall) {
      if (const std::int32_t length = length_if_opened(wall); length < length_)
        flips.push_back({wall, length});
    });
    add_chokepoints(std::move(suspects), flips);
    return flips;
  }

 private:
  void spend(std::int64_t visits) {
    work_ += visits;
    if (work_ > most_flip_work) {
      throw Error(
          "with these rules of movement, trying every flip on this level is past the limit of "
          "2^32 states searched");
    }
  }

  /// Keeps those of `suspects` that the outermost shortest routes of `from_start_` both need.
  void acquit(std::vector<Cell>& suspects) const {
    for (const auto lean : {Backtrack::Lean::left, Backtrack::Lean::right}) {
      const std::vector<Cell> needed =
          cells_needed(router_, from_start_, nearest_state(from_start_, goals_), lean);
      std::erase_if(suspects, [&](Cell cell) { return !std::ranges::binary_search(needed, cell); });
    }
  }

  [[nodiscard]] std::vector<Cell> first_suspects() const {
    std::vector<Cell> suspects = cells_needed(
        router_, from_start_, nearest_state(from_start_, goals_), Backtrack::Lean::straight);
    acquit(suspects);
    std::erase_if(suspects, [this](Cell cell) {
      const Point point = router_.layout().point(cell);
      return std::ranges::binary_search(level_->starts(), point) ||
             std::ranges::binary_search(level_->finishes(), point);
    });
    std::ranges::reverse(suspects);
    return suspects;
  }

  // Only a cell that every shortest route needs can lengthen it.
  void add_chokepoints(std::vector<Cell> suspects, std::vector<Flip>& flips) {
    Mask floor = floor_of(*level_);
    while (!suspects.empty()) {
      const Point cell = router_.layout().point(suspects.back());
      suspects.pop_back();
      floor.set(cell, false);
      router_.fill(from_start_, floor, level_->starts());
      floor.set(cell);
      const std::int32_t length = from_start_[nearest_state(from_start_, goals_)];
      if (length == length_) {
        acquit(suspects);
      } else {
        flips.push_back({cell, length == unreached ? std::nullopt : std::optional(length)});
      }
    }
  }

  /// The states at which a move that needs `opened` can begin or end.
  [[nodiscard]] std::vector<State> around(std::span<const State> opened) const {
    std::vector<State> states;
    const auto add = [&](State state, std::int32_t /*cost*/) { states.push_back(state); };
    for (const State state : opened) {
      for (int heading = 0; heading < headings; ++heading) add(state + moves_->offset(heading), 0);
      moves_->jumps_from(state, add);
      moves_->jumps_into(state, add);
    }
    return states;
  }

  // Repairs `from_start_` from the gap outwards, and then undoes that. From any state the old way
  // to the finish is known, so the repair goes on only while a second pass of the gap could win.
  std::int32_t length_if_opened(Point wall) {
    const Cell cell = router_.layout().cell(wall);
    const std::vector<State> opened = router_.states_at({&cell, 1});
    using Entry = std::pair<std::int32_t, State>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::int64_t least_rest = unreached;
    for (const State state : around(opened)) {
      if (is_reached(from_start_[state])) queue.emplace(from_start_[state], state);
      if (is_reached(to_finish_[state]))
        least_rest = std::min<std::int64_t>(least_rest, to_finish_[state]);
    }

    std::vector<Seed> undo;
    for (const State state : opened)
      undo.push_back({state, std::exchange(from_start_[state], unreached)});
    const auto is_open = [this](State state) { return from_start_[state] != Field::wall; };
    std::int64_t best = length_;
    while (!queue.empty() && queue.top().first + least_rest < best) {
      const Entry nearest = queue.top();
      queue.pop();
      if (nearest.first > from_start_[nearest.second]) continue;
      for_each_move_from(*moves_, nearest.second, is_open, [&](State next, std::int64_t cost) {
        const std::int64_t distance = nearest.first + cost;
        if (distance >= from_start_[next]) return;
        undo.push_back({next, std::exchange(from_start_[next], static_cast<int>(distance))});
        queue.emplace(from_start_[next], next);
        if (is_reached(to_finish_[next])) best = std::min(best, distance + to_finish_[next]);
      });
    }
    spend(work_per_repair * std::ssize(undo));
    for (; !undo.empty(); undo.pop_back()) from_start_[undo.back().state] = undo.back().distance;
    return static_cast<std::int32_t>(best);
  }

  const Level* level_;
  Router router_;
  const MoveTable* moves_;
  std::vector<State> goals_;
  Field from_start_;
  Field to_finish_;
  std::int32_t length_ = unreached;
  std::int64_t work_ = 0;
};

}  // namespace

std::vector<Flip> search_flips(const Level& level) { return FlipSearch(level).run(); }

}  // namespace gridtune
