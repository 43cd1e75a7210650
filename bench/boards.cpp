// What level generators ask: a length from bytes, the longest route, and repairs.
#include <algorithm>
#include <chrono>

#include <fmt/core.h>

#include "gridtune/measure.hpp"
#include "gridtune/search.hpp"
#include "gridtune/tune.hpp"

#include "harness.hpp"
#include "maps.hpp"

namespace gridtune::bench {
namespace {

using Bytes = std::vector<std::uint8_t>;

Bytes bytes_of(const scenes::Rows& rows) {
  Bytes walls;
  for (const std::string& row : rows) {
    for (const char glyph : row) walls.push_back(glyph == '#' ? 1 : 0);
  }
  return walls;
}

/// Breadth-first search from the top left of a square to its bottom right, on flat arrays that it
/// reuses. It stops at the goal.
class FlatQueue {
 public:
  explicit FlatQueue(int side)
      : side_(side), distances_(checked_area(side, side)), queue_(distances_.size()) {}

  int length(const Bytes& walls) {
    const int goal = side_ * side_ - 1;
    std::ranges::fill(distances_, -1);
    distances_[0] = queue_[0] = 0;
    for (int head = 0, tail = 1; head < tail && distances_[goal] < 0; ++head) {
      const int cell = queue_[head];
      const auto visit = [&](int next) {
        if (walls[next] != 0 || distances_[next] >= 0) return;
        distances_[next] = distances_[cell] + 1;
        queue_[tail++] = next;
      };
      const int x = cell % side_;
      if (cell >= side_) visit(cell - side_);
      if (x > 0) visit(cell - 1);
      if (x + 1 < side_) visit(cell + 1);
      if (cell + side_ <= goal) visit(cell + side_);
    }
    return distances_[goal];
  }

 private:
  int side_;
  std::vector<int> distances_;
  std::vector<int> queue_;
};

/// The queue's nanoseconds a board, and gridtune's.
std::vector<double> time_boards(int side, const std::function<scenes::Rows(scenes::Dice&)>& make) {
  // Too many for the processor to learn their branches by heart.
  constexpr int count = 1000;
  scenes::Dice dice(1);
  std::vector<Bytes> boards;
  for (int i = 0; i < count; ++i) {
    Bytes& walls = boards.emplace_back(bytes_of(make(dice)));
    walls.front() = walls.back() = 0;
  }
  FlatQueue queue(side);
  Search search;
  std::vector<int> theirs(count);
  std::vector<int> ours(count);
  const auto length = [&](const Bytes& walls) {
    return search.length(Level(side, side, walls), {0, 0}, {side - 1, side - 1}).value_or(-1);
  };
  std::vector<double> times =
      time_side_by_side({[&] {
                           std::ranges::transform(boards, theirs.begin(),
                                                  std::bind_front(&FlatQueue::length, &queue));
                         },
                         [&] { std::ranges::transform(boards, ours.begin(), length); }});
  require_agreement(ours == theirs, "small boards");
  for (double& time : times) time *= 1e6 / count;
  return times;
}

/// A maze whose corners are rooms.
scenes::Rows maze_without_edge(int side, scenes::Dice& dice) {
  scenes::Rows rows = scenes::maze(side + 2, side + 2, 0, dice);
  rows = {rows.begin() + 1, rows.end() - 1};
  for (std::string& row : rows) row = row.substr(1, side);
  return rows;
}

}  // namespace

void bench_boards() {
  print_heading("One length from bytes", {"Board", "Flat queue", "gridtune", "Ratio"});
  const auto add_row = [](const std::string& name, const std::vector<double>& times) {
    print_row({name, fmt::format("{:.0f} ns", times[0]), fmt::format("{:.0f} ns", times[1]),
               ratio(times[0] / times[1])});
    return times[0] / times[1];
  };
  std::vector<double> ratios;
  for (const int side : {14, 28, 64}) {
    const auto noise = [=](scenes::Dice& dice) { return scenes::noise(side, side, 25, dice); };
    ratios.push_back(add_row(fmt::format("{0}x{0}, 25% walls", side), time_boards(side, noise)));
  }
  print_row({"geometric mean", "", "", ratio(geometric_mean(ratios))});
  add_row("63x63 maze", time_boards(63, std::bind_front(maze_without_edge, 63)));
}

void bench_longest() {
  print_heading("The longest route", {"Map", "Length", "Time", "In distance fields"});
  for (const Map& map : game_maps()) {
    const Level level = scenes::to_level(map.rows);
    const LongestRoute longest = longest_route(level).value();
    Search search;
    require_agreement(search.length(level, longest.from, longest.to) == longest.length, map.name);
    const std::vector<double> times =
        time_side_by_side({[&] { std::ignore = longest_route(level); },
                           [&] { std::ignore = search.distances(level, {&longest.from, 1}); }});
    print_row({map.name, std::to_string(longest.length), milliseconds(times[0]),
               fmt::format("{:.0f}", times[0] / times[1])});
  }
}

void bench_repair() {
  struct Case {
    int side;
    int wall_percent;
    std::optional<LengthRange> longest;
    bool allow_pinches = true;
  };
  const auto at_least = LengthRange::at_least;
  print_heading("Repairing random boards", {"Boards", "Longest route", "Repaired", "Mean edits",
                                            "Mean bound", "Proved fewest", "Mean time"});
  for (const auto& [side, percent, longest, allow_pinches] :
       {Case{14, 50, at_least(30)}, Case{14, 50, at_least(30), false}, Case{14, 50, std::nullopt},
        Case{14, 50, 30}, Case{14, 50, at_least(60)}, Case{14, 25, at_least(30)},
        Case{28, 50, at_least(56)}}) {
    constexpr int count = 100;
    scenes::Dice dice(1);
    int repaired = 0;
    int proved = 0;
    double edits = 0;
    double bound = 0;
    std::chrono::duration<double, std::milli> time{};
    for (int board = 0; board < count; ++board) {
      const Level level = scenes::to_level(scenes::noise(side, side, percent, dice));
      const auto start = std::chrono::steady_clock::now();
      const TuneResult result = tune(
          level,
          {.longest = longest, .connect = true, .free_edge = true, .allow_pinches = allow_pinches});
      time += std::chrono::steady_clock::now() - start;
      if (result.status != TuneStatus::tuned) continue;
      ++repaired;
      proved += result.optimal ? 1 : 0;
      edits += static_cast<double>(result.edits.size());
      bound += result.lower_bound.value();
    }
    print_row(
        {fmt::format("{0}x{0}, {1}% walls{2}", side, percent, allow_pinches ? "" : ", no pinches"),
         longest ? to_string(*longest) : "any", fmt::format("{} of {}", repaired, count),
         fmt::format("{:.2f}", edits / repaired), fmt::format("{:.2f}", bound / repaired),
         std::to_string(proved), milliseconds(time.count() / count)});
  }
}

}  // namespace gridtune::bench
