#include "scenes/scenes.hpp"

namespace gridtune::scenes {

Rows hall_and_corridors() {
  return {"###############", "#S............#", "#.............#", "#.............#",
          "#.............#", "#.............#", "#.............#", "#.###########.#",
          "#.#...........#", "#.#.###########", "#F#...........#", "###############"};
}

Rows corner_to_corner(Rows rows) {
  rows[1][1] = 'S';
  rows[rows.size() - 2][rows[0].size() - 2] = 'F';
  return rows;
}

}  // namespace gridtune::scenes
