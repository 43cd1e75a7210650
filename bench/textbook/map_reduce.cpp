// The canonical procedure of Map Reduce, recomputing both distance fields after each removal.
#include <algorithm>
#include <cstdlib>
#include <iostream>

#include "textbook/search.hpp"

namespace {

using namespace textbook;

constexpr int far = 100'000'000;

bool would_pinch(const Map& map, int r, int c) {
  for (const int dr : {-1, 1}) {
    for (const int dc : {-1, 1}) {
      if (map[r + dr][c] == '#' && map[r][c + dc] == '#' && map[r + dr][c + dc] != '#') return true;
    }
  }
  return false;
}

int nearest_beside(const Distances& distances, int r, int c) {
  int nearest = far;
  for (int i = 0; i < 4; ++i) {
    const int distance = distances[r + row_steps[i]][c + column_steps[i]];
    if (distance != -1) nearest = std::min(nearest, distance);
  }
  return nearest;
}

Cell next_removal(const Map& map, const Distances& from_start, const Distances& from_finish,
                  int length) {
  Cell idle{0, 0};
  for (int r = 1; r + 1 < std::ssize(map); ++r) {
    for (int c = 1; c + 1 < std::ssize(map[r]); ++c) {
      if (map[r][c] != '#') continue;
      const int through = nearest_beside(from_start, r, c) + nearest_beside(from_finish, r, c) + 2;
      if (through >= far || would_pinch(map, r, c)) continue;
      if (through == length - 2) return {r, c};
      if (through >= length && idle.first == 0) idle = {r, c};
    }
  }
  return idle;
}

bool reduce(Map& map, int target) {
  const Cell start = find(map, 'S').front();
  const Cell finish = find(map, 'F').front();
  const int straight =
      std::abs(start.first - finish.first) + std::abs(start.second - finish.second);
  Distances from_start;
  Distances from_finish;
  while (true) {
    search(map, {start}, from_start);
    const int length = from_start[finish.first][finish.second];
    if (target < straight || target > length || (length - target) % 2 != 0) return false;
    if (length == target) return true;
    search(map, {finish}, from_finish);
    const auto [r, c] = next_removal(map, from_start, from_finish, length);
    map[r][c] = '.';
  }
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  int cases = 0;
  std::cin >> cases;
  for (int number = 1; number <= cases; ++number) {
    int rows = 0;
    int columns = 0;
    int target = 0;
    std::cin >> rows >> columns >> target;
    Map map(rows);
    for (std::string& row : map) std::cin >> row;
    const bool possible = reduce(map, target);
    std::cout << "Case #" << number << (possible ? ": POSSIBLE\n" : ": IMPOSSIBLE\n");
    if (!possible) continue;
    for (const std::string& row : map) std::cout << row << '\n';
  }
}
