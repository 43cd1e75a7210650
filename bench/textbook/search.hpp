// Breadth-first search as a textbook gives it: a queue of pairs, nested vectors, bounds checks.
#pragma once

#include <array>
#include <queue>
#include <string>
#include <utility>
#include <vector>

namespace textbook {

using Map = std::vector<std::string>;
using Distances = std::vector<std::vector<int>>;
using Cell = std::pair<int, int>;  // Row, column.

inline constexpr std::array<int, 4> row_steps{-1, 1, 0, 0};
inline constexpr std::array<int, 4> column_steps{0, 0, -1, 1};

inline std::vector<Cell> find(const Map& map, char glyph) {
  std::vector<Cell> cells;
  for (int r = 0; r < std::ssize(map); ++r) {
    for (int c = 0; c < std::ssize(map[r]); ++c) {
      if (map[r][c] == glyph) cells.emplace_back(r, c);
    }
  }
  return cells;
}

/// Fills `distances`, whose memory is reused, with -1 where there is no route. Stops as soon as it
/// finds a cell for which `is_goal` holds.
template <class IsGoal>
void search_until(const Map& map, const std::vector<Cell>& sources, Distances& distances,
                  IsGoal is_goal) {
  const int rows = static_cast<int>(map.size());
  const int columns = static_cast<int>(map[0].size());
  distances.resize(rows);
  for (std::vector<int>& row : distances) row.assign(columns, -1);
  std::queue<Cell> queue;
  for (const auto& [r, c] : sources) {
    distances[r][c] = 0;
    queue.emplace(r, c);
  }
  while (!queue.empty()) {
    const auto [r, c] = queue.front();
    queue.pop();
    for (int i = 0; i < 4; ++i) {
      const int nr = r + row_steps[i];
      const int nc = c + column_steps[i];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= columns) continue;
      if (map[nr][nc] == '#' || distances[nr][nc] != -1) continue;
      distances[nr][nc] = distances[r][c] + 1;
      if (is_goal(nr, nc)) return;
      queue.emplace(nr, nc);
    }
  }
}

inline void search(const Map& map, const std::vector<Cell>& sources, Distances& distances) {
  search_until(map, sources, distances, [](int, int) { return false; });
}

inline int length(const Map& map, Cell from, Cell to, Distances& distances) {
  search_until(map, {from}, distances, [to](int r, int c) { return Cell{r, c} == to; });
  return distances[to.first][to.second];
}

}  // namespace textbook
