// Fire!, the usual way: one search for the fire, then one for the person that stops at the edge.
#include <iostream>

#include "textbook/search.hpp"

int main() {
  using namespace textbook;
  std::ios::sync_with_stdio(false);
  int rows = 0;
  int columns = 0;
  std::cin >> rows >> columns;
  Map map(rows);
  for (std::string& row : map) std::cin >> row;

  Distances fire;
  search(map, find(map, 'F'), fire);

  Distances person(rows, std::vector<int>(columns, -1));
  std::queue<Cell> queue;
  queue.push(find(map, 'J').front());
  person[queue.front().first][queue.front().second] = 0;
  while (!queue.empty()) {
    const auto [r, c] = queue.front();
    queue.pop();
    const int minute = person[r][c] + 1;
    for (int i = 0; i < 4; ++i) {
      const int nr = r + row_steps[i];
      const int nc = c + column_steps[i];
      if (nr < 0 || nr >= rows || nc < 0 || nc >= columns) {
        std::cout << minute << '\n';
        return 0;
      }
      if (map[nr][nc] == '#' || person[nr][nc] != -1) continue;
      if (fire[nr][nc] != -1 && fire[nr][nc] <= minute) continue;
      person[nr][nc] = minute;
      queue.emplace(nr, nc);
    }
  }
  std::cout << "IMPOSSIBLE\n";
}
