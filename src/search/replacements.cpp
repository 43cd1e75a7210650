// Replacement routes for all cells of a route at once, after Nardelli, Proietti and Widmayer,
// "Finding the most vital node of a shortest path", Theoretical Computer Science 296, 2003.
//
// Give each cell the step at which its shortest way from the start leaves the route. With step i
// walled up, cells that leave earlier keep their distance from the start, and cells that leave
// later keep their distance to the finish. Only the cells that leave at i itself need a new
// distance, and every cell is in one such group, so a single search serves all the steps. A detour
// is then one move from the earlier side, or from the group, to the later side.
#include "search/replacements.hpp"

#include <algorithm>
#include <numeric>
#include <queue>

namespace gridtune {
namespace {

constexpr std::int32_t before_route = -1;

/// The reached cells, nearest first.
std::vector<Cell> by_distance(const Field& field) {
  std::vector<std::int32_t> firsts;
  for (Cell cell = 0; cell < field.layout().size(); ++cell) {
    if (!is_reached(field[cell])) continue;
    if (field[cell] + 1 >= std::ssize(firsts)) firsts.resize(field[cell] + 2);
    ++firsts[field[cell] + 1];
  }
  std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
  std::vector<Cell> cells(firsts.back());
  for (Cell cell = 0; cell < field.layout().size(); ++cell) {
    if (is_reached(field[cell])) cells[firsts[field[cell]]++] = cell;
  }
  return cells;
}

class Replacements {
 public:
  Replacements(std::span<const Point> route, const Field& from_start, const Field& from_finish)
      : from_start_(&from_start),
        from_finish_(&from_finish),
        steps_(from_start.layout().steps()),
        route_(from_start.layout().cells(route)),
        cells_(by_distance(from_start)),
        leaves_at_(from_start.layout().size(), before_route),
        bypass_(from_start.layout().size(), unreached) {
    label_cells();
    search_groups();
  }

  [[nodiscard]] std::vector<std::int32_t> lengths() const {
    std::vector<Detour> detours;
    for (const Cell cell : cells_) {
      const std::int32_t step = leaves_at_[cell];
      const auto offer = [&](std::int32_t rejoins, std::int32_t rest) {
        if (step + 1 < rejoins) detours.push_back({distance(cell) + rest, step + 1, rejoins});
        if (bypass_[cell] != unreached) detours.push_back({bypass_[cell] + rest, step, step + 1});
      };
      if ((*from_finish_)[cell] == 0) offer(static_cast<std::int32_t>(route_.size()), 0);
      for (const int move : steps_) {
        if (leaves_at_[cell + move] > step)
          offer(leaves_at_[cell + move], 1 + (*from_finish_)[cell + move]);
      }
    }
    return shortest_over_each_step(std::move(detours));
  }

 private:
  /// A route that avoids the steps from `first` up to `end`.
  struct Detour {
    std::int32_t length;
    std::int32_t first;
    std::int32_t end;

    friend bool operator<(const Detour& a, const Detour& b) { return a.length > b.length; }
  };

  [[nodiscard]] std::int32_t distance(Cell cell) const { return (*from_start_)[cell]; }
  [[nodiscard]] bool on_route(Cell cell) const {
    return distance(cell) < std::ssize(route_) && route_[distance(cell)] == cell;
  }

  void label_cells() {
    for (const Cell cell : cells_) {
      if (on_route(cell)) {
        leaves_at_[cell] = distance(cell);
      } else if (distance(cell) > 0) {
        leaves_at_[cell] =
            leaves_at_[cell + *std::ranges::find(steps_, distance(cell) - 1,
                                                 [&](int move) { return distance(cell + move); })];
      }
    }
  }

  // Cells on the earlier side enter a group in order of their distance, as the wave inside it
  // grows.
  void search_groups() {
    std::queue<Cell> inside;
    const auto enter = [&](Cell from, std::int32_t moves, bool same_group) {
      for (const int move : steps_) {
        const Cell next = from + move;
        const bool fits =
            same_group ? leaves_at_[next] == leaves_at_[from] : leaves_at_[next] > leaves_at_[from];
        if (!fits || bypass_[next] != unreached || on_route(next)) continue;
        bypass_[next] = moves + 1;
        inside.push(next);
      }
    };
    for (auto outside = cells_.begin(); outside != cells_.end() || !inside.empty();) {
      if (outside == cells_.end() ||
          (!inside.empty() && bypass_[inside.front()] <= distance(*outside))) {
        enter(inside.front(), bypass_[inside.front()], true);
        inside.pop();
      } else {
        enter(*outside, distance(*outside), false);
        ++outside;
      }
    }
  }

  [[nodiscard]] std::vector<std::int32_t> shortest_over_each_step(
      std::vector<Detour> detours) const {
    std::ranges::sort(detours, {}, &Detour::first);
    std::vector<std::int32_t> shortest(route_.size(), unreached);
    std::priority_queue<Detour> open;
    auto next = detours.begin();
    for (std::int32_t step = 0; step < std::ssize(route_); ++step) {
      for (; next != detours.end() && next->first <= step; ++next) open.push(*next);
      while (!open.empty() && open.top().end <= step) open.pop();
      if (!open.empty()) shortest[step] = open.top().length;
    }
    return shortest;
  }

  const Field* from_start_;
  const Field* from_finish_;
  std::array<int, 4> steps_;
  std::vector<Cell> route_;
  std::vector<Cell> cells_;
  std::vector<std::int32_t> leaves_at_;
  std::vector<std::int32_t> bypass_;  ///< From the start, with the cell's own step walled up.
};

}  // namespace

std::vector<std::int32_t> lengths_without(std::span<const Point> route, const Field& from_start,
                                          const Field& from_finish) {
  return Replacements(route, from_start, from_finish).lengths();
}

}  // namespace gridtune
