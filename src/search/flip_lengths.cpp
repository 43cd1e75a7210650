// No sum of two distances will do here: a diagonal passes beside a wall without entering it, and
// with keys a route may come through the same gap twice. So each flip that might matter is
// searched.
#include "search/flip_lengths.hpp"

#include <functional>
#include <queue>
#include <ranges>
#include <tuple>

#include "gridtune/error.hpp"

#include "search/backtrack.hpp"
#include "search/cuts.hpp"

namespace gridtune {
namespace {

/// States reached by the searches for all walls, or for all floor: about a minute.
constexpr std::int64_t most_flip_work = std::int64_t{1} << 29;

/// Lowers some values of a field, best first, and can then put them back.
class Trial {
 public:
  Trial(const MoveTable& moves, Field& field) : moves_(&moves), field_(&field) {}

  void set(State state, std::int32_t value) {
    undo_.push_back({state, std::exchange((*field_)[state], value)});
  }
  /// Of two states with one priority the farther goes first, as it is nearer to the end.
  void push(State state, std::int64_t priority) {
    queue_.emplace(priority, -(*field_)[state], state);
  }
  /// The least in the queue, or more than any length.
  [[nodiscard]] std::int64_t next_priority() const {
    return queue_.empty() ? unreached : std::get<0>(queue_.top());
  }

  /// Takes the next state, and calls `on_nearer` with each state that a move from it lowers.
  void advance(const auto& on_nearer) {
    const std::int32_t distance = -std::get<1>(queue_.top());
    const State state = std::get<2>(queue_.top());
    queue_.pop();
    if (distance > (*field_)[state]) return;
    for_each_move_from(*moves_, state, open_in(*field_), [&](State next, std::int64_t cost) {
      if (distance + cost >= (*field_)[next]) return;
      set(next, static_cast<std::int32_t>(distance + cost));
      on_nearer(next, distance + cost);
    });
  }

  /// Returns how many values it put back.
  std::int64_t undo() {
    for (const Seed old : std::views::reverse(undo_)) (*field_)[old.state] = old.distance;
    return std::ssize(undo_);
  }

 private:
  using Entry = std::tuple<std::int64_t, std::int32_t, State>;

  const MoveTable* moves_;
  Field* field_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
  std::vector<Seed> undo_;
};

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
    std::vector<Flip> flips;
    const Mask walls = floor_of(*level_).inverted();
    begin_stage(walls.count());
    walls.for_each([&](Point wall) {
      if (const std::int32_t length = length_if_opened(wall); length < length_)
        flips.push_back({wall, length});
    });
    if (length_ != unreached) add_chokepoints(flips);
    return flips;
  }

 private:
  void begin_stage(std::int64_t searches) {
    work_ = 0;
    searches_done_ = 0;
    searches_ = searches;
  }

  // Past a head start, the work has to keep pace with the searches, so a hopeless job ends early.
  void count_search(std::int64_t visits) {
    constexpr std::int64_t head_start = most_flip_work / 16;
    work_ += visits;
    if (work_ > head_start + most_flip_work * ++searches_done_ / searches_) {
      throw Error(
          "with these rules of movement, trying every flip on this level would pass the limit of "
          "2^29 states searched");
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

  // Only a cell that every shortest route needs can lengthen it. The old distances to the finish
  // aim each search (Hart, Nilsson and Raphael's A*), which leaves `from_start_` as it finds it.
  void add_chokepoints(std::vector<Flip>& flips) {
    std::vector<Cell> suspects = first_suspects();
    const std::vector<Cell> cuts = find_cuts(router_, from_start_, level_->starts(), goals_);
    begin_stage(std::ssize(suspects));
    router_.reset(from_start_, floor_of(*level_));
    while (!suspects.empty()) {
      const Cell cell = suspects.back();
      suspects.pop_back();
      if (std::ranges::binary_search(cuts, cell)) {
        flips.push_back({router_.layout().point(cell), std::nullopt});
        count_search(0);
        continue;
      }
      Trial trial(*moves_, from_start_);
      for (const State state : router_.states_at({&cell, 1})) trial.set(state, Field::wall);
      std::int64_t best = unreached;
      const auto aim = [&](State state, std::int64_t distance) {
        if (to_finish_[state] == unreached) return;
        if (std::ranges::binary_search(goals_, state)) best = std::min(best, distance);
        trial.push(state, narrow_length(distance + to_finish_[state]));
      };
      for (const State start : router_.starts_at(level_->starts())) {
        trial.set(start, 0);
        aim(start, 0);
      }
      while (trial.next_priority() < best) trial.advance(aim);

      if (best == length_) {
        acquit(suspects);
      } else {
        flips.push_back({router_.layout().point(cell),
                         best == unreached ? std::nullopt : std::optional<int>(best)});
      }
      count_search(trial.undo());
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
    Trial trial(*moves_, from_start_);
    std::int64_t least_rest = unreached;
    for (const State state : around(opened)) {
      if (is_reached(from_start_[state])) trial.push(state, from_start_[state]);
      if (is_reached(to_finish_[state]))
        least_rest = std::min<std::int64_t>(least_rest, to_finish_[state]);
    }
    for (const State state : opened) trial.set(state, unreached);
    std::int64_t best = length_;
    while (trial.next_priority() + least_rest < best) {
      trial.advance([&](State state, std::int64_t distance) {
        trial.push(state, distance);
        if (is_reached(to_finish_[state])) best = std::min(best, distance + to_finish_[state]);
      });
    }
    count_search(trial.undo());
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
  std::int64_t searches_ = 0;
  std::int64_t searches_done_ = 0;
};

}  // namespace

std::vector<Flip> search_flips(const Level& level) { return FlipSearch(level).run(); }

}  // namespace gridtune
