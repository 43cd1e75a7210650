// An alternative is the same search with the earlier solutions' cells locked. It first keeps well
// away from them, then merely off them, and at last only off one cell of each.
#include "tune/alternatives.hpp"

#include "tune/random.hpp"

namespace gridtune {
namespace {

using Solutions = std::vector<std::vector<Point>>;

constexpr int attempts = 5;
constexpr int berth = 2;

Mask cells_to_avoid(const Level& level, const Solutions& earlier, int attempt, Random& random) {
  Mask cells(level.width(), level.height());
  for (std::vector<Point> solution : earlier) {
    if (attempt >= 2) random.sample(solution, 1);
    for (const Point cell : solution) cells.set(cell);
  }
  for (int step = 0; attempt == 0 && step < berth; ++step) cells = cells.grown();
  return cells;
}

}  // namespace

Solutions find_alternatives(const Level& level, const EditableCells& editable, Quest quest,
                            const std::vector<Point>& first, int count, Work& work) {
  Random random(quest.seed);
  quest.known.reset();
  quest.effort /= 2;
  Solutions solutions{first};
  // Each solution adds to what is avoided, so an attempt that has failed would fail again.
  for (int attempt = 0;
       attempt < attempts && std::ssize(solutions) <= count && !work.cancelled();) {
    const Mask avoided = cells_to_avoid(level, solutions, attempt, random);
    EditableCells rest = editable;
    rest.removable = rest.removable - avoided;
    rest.addable = rest.addable - avoided;
    if (auto changed = find_fewest(level, rest, quest, work).changed) {
      solutions.push_back(std::move(*changed));
    } else {
      ++attempt;
    }
  }
  solutions.erase(solutions.begin());
  return solutions;
}

}  // namespace gridtune
