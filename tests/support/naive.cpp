#include "support/naive.hpp"

#include <algorithm>
#include <cstdlib>
#include <queue>

namespace gridtune::naive {
namespace {

constexpr std::string_view floor_glyphs = "._SF*";
constexpr std::string_view all_glyphs = "._SF*#X";

int steps_apart(Point a, Point b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

Distances play_area(const Rows& rows) {
  return distances(rows, length(rows) ? find(rows, "S") : find(rows, "SF"));
}

std::optional<Rows> remove_first_candidate(const Rows& rows, int gain) {
  const int wanted = length(rows).value() - gain;
  for (const Point wall : find(rows, "#")) {
    Rows tried = rows;
    tried[wall.y][wall.x] = '.';
    if (is_good(tried) && length(tried) == wanted) return tried;
  }
  return std::nullopt;
}

}  // namespace

bool is_floor(const Rows& rows, Point cell) {
  return cell.x >= 0 && cell.y >= 0 && cell.y < std::ssize(rows) && cell.x < std::ssize(rows[0]) &&
         floor_glyphs.find(rows[cell.y][cell.x]) != std::string_view::npos;
}

bool on_edge(const Rows& rows, Point cell) {
  return cell.x == 0 || cell.y == 0 || cell.y + 1 == std::ssize(rows) ||
         cell.x + 1 == std::ssize(rows[0]);
}

std::vector<Point> neighbours(Point cell) {
  const auto [x, y] = cell;
  return {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}};
}

std::vector<Point> find(const Rows& rows, std::string_view glyphs) {
  std::vector<Point> cells;
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      if (glyphs.find(rows[y][x]) != std::string_view::npos) cells.push_back({x, y});
    }
  }
  return cells;
}

Distances distances(const Rows& rows, const std::vector<Point>& sources) {
  Distances moves(rows.size(), std::vector<int>(rows[0].size(), -1));
  std::queue<Point> queue;
  for (const Point source : sources) {
    moves[source.y][source.x] = 0;
    queue.push(source);
  }
  for (; !queue.empty(); queue.pop()) {
    const Point cell = queue.front();
    for (const Point next : neighbours(cell)) {
      if (!is_floor(rows, next) || moves[next.y][next.x] >= 0) continue;
      moves[next.y][next.x] = moves[cell.y][cell.x] + 1;
      queue.push(next);
    }
  }
  return moves;
}

std::optional<int> length(const Rows& rows) {
  const Distances moves = distances(rows, find(rows, "S"));
  std::optional<int> least;
  for (const auto [x, y] : find(rows, "F")) {
    if (moves[y][x] >= 0 && (!least || moves[y][x] < *least)) least = moves[y][x];
  }
  return least;
}

int count_regions(const Rows& rows) {
  std::vector<Point> left = find(rows, floor_glyphs);
  int regions = 0;
  for (; !left.empty(); ++regions) {
    const Distances moves = distances(rows, {left.front()});
    std::erase_if(left, [&](Point cell) { return moves[cell.y][cell.x] >= 0; });
  }
  return regions;
}

bool is_pinch(const Rows& rows, Point top_left) {
  const auto [x, y] = top_left;
  if (x < 0 || y < 0 || y + 1 >= std::ssize(rows) || x + 1 >= std::ssize(rows[0])) return false;
  const bool a = is_floor(rows, {x, y});
  const bool b = is_floor(rows, {x + 1, y});
  return a != b && a == is_floor(rows, {x + 1, y + 1}) && b == is_floor(rows, {x, y + 1});
}

bool in_a_pinch(const Rows& rows, Point cell) {
  return is_pinch(rows, cell) || is_pinch(rows, cell - Point{1, 0}) ||
         is_pinch(rows, cell - Point{0, 1}) || is_pinch(rows, cell - Point{1, 1});
}

bool is_good(const Rows& rows) {
  const auto is_bad = [&](Point cell) {
    return is_pinch(rows, cell) || (on_edge(rows, cell) && is_floor(rows, cell));
  };
  return std::ranges::none_of(find(rows, all_glyphs), is_bad) && count_regions(rows) == 1;
}

bool keeps_rules(const Rows& before, const Rows& after) {
  const Distances play = play_area(before);
  const Distances reached = distances(after, find(before, "S"));
  return std::ranges::all_of(find(before, all_glyphs), [&](Point cell) {
    const auto [x, y] = cell;
    const std::string change{before[y][x], after[y][x]};
    if (change[0] == change[1]) return (reached[y][x] >= 0) == (play[y][x] >= 0);
    if (on_edge(before, cell) || in_a_pinch(after, cell)) return false;
    return (change == "#." && reached[y][x] >= 0) || (change == ".#" && play[y][x] >= 0);
  });
}

Rows edited(Rows rows, const std::vector<Edit>& edits) {
  for (const auto [cell, to] : edits) rows[cell.y][cell.x] = to == Tile::wall ? '#' : '.';
  return rows;
}

std::map<int, int> fewest_flips(const Rows& rows, std::string_view glyphs, int most,
                                const Referee& referee) {
  std::vector<Point> cells = find(rows, glyphs);
  std::erase_if(cells, [&](Point cell) { return on_edge(rows, cell); });
  std::map<int, int> fewest;
  Rows tried = rows;
  const auto visit = [&](const auto& self, std::size_t from, int flips) -> void {
    const std::optional<int> moves = referee.length(tried);
    const bool better = moves && (!fewest.contains(*moves) || flips < fewest[*moves]);
    if (better && referee.allows(tried)) fewest[*moves] = flips;
    for (std::size_t i = from; i < cells.size() && flips < most; ++i) {
      const auto [x, y] = cells[i];
      tried[y][x] = rows[y][x] == '#' ? '.' : '#';
      self(self, i + 1, flips + 1);
      tried[y][x] = rows[y][x];
    }
  };
  visit(visit, 0, 0);
  return fewest;
}

int fewest_repairs(const Rows& rows, int least, int most) {
  const int width = static_cast<int>(rows[0].size());
  const int cells = width * static_cast<int>(rows.size());
  std::uint64_t given = 0;
  std::uint64_t left_column = 0;
  for (const auto [x, y] : find(rows, ".")) given |= std::uint64_t{1} << (y * width + x);
  for (int cell = 0; cell < cells; cell += width) left_column |= std::uint64_t{1} << cell;

  const auto is_repaired = [&](std::uint64_t floor) {
    int longest = -1;
    for (std::uint64_t rest = floor; rest != 0; rest &= rest - 1) {
      int moves = 0;
      for (std::uint64_t reached = rest & -rest; reached != floor; ++moves) {
        const std::uint64_t beside = (reached << 1 & ~left_column) | (reached & ~left_column) >> 1;
        const std::uint64_t grown =
            (reached | beside | reached << width | reached >> width) & floor;
        if (grown == reached) return false;
        reached = grown;
      }
      longest = std::max(longest, moves);
    }
    return least <= longest && longest <= most;
  };
  const auto can_repair = [&](const auto& self, std::uint64_t floor, int from, int flips) -> bool {
    if (flips == 0) return is_repaired(floor);
    for (int cell = from; cell < cells; ++cell) {
      if (self(self, floor ^ std::uint64_t{1} << cell, cell + 1, flips - 1)) return true;
    }
    return false;
  };
  int flips = 0;
  while (!can_repair(can_repair, given, 0, flips)) ++flips;
  return flips;
}

std::optional<Rows> canonical(Rows rows, int target) {
  const int present = length(rows).value();
  const int straight = steps_apart(find(rows, "S")[0], find(rows, "F")[0]);
  if (target < straight || target > present || (present - target) % 2 != 0) return std::nullopt;
  while (length(rows) != target) {
    const std::optional<Rows> shorter = remove_first_candidate(rows, 2);
    rows = shorter ? *shorter : remove_first_candidate(rows, 0).value();
  }
  return rows;
}

bool is_walk(const Rows& rows, const std::vector<Point>& route) {
  const auto apart = [](Point a, Point b) { return steps_apart(a, b) != 1; };
  return std::ranges::all_of(route, [&](Point cell) { return is_floor(rows, cell); }) &&
         std::ranges::adjacent_find(route, apart) == route.end();
}

}  // namespace gridtune::naive
