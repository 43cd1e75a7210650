// The checkerboard problem, the usual way: try each cell against both boards.
#include <iostream>
#include <string>

int main() {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  int cases = 0;
  std::cin >> cases;
  std::string row;
  for (int number = 1; number <= cases; ++number) {
    int rows = 0;
    int columns = 0;
    std::cin >> rows >> columns;
    bool black_first = true;
    bool white_first = true;
    for (int r = 0; r < rows; ++r) {
      std::cin >> row;
      for (int c = 0; c < columns; ++c) {
        if (row[c] == '?') continue;
        if ((row[c] == '#') == ((r + c) % 2 == 0)) {
          white_first = false;
        } else {
          black_first = false;
        }
      }
    }
    std::cout << '#' << number << (black_first || white_first ? " possible\n" : " impossible\n");
  }
}
