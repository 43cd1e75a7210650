// An alternative is the same search with the earlier solutions' cells locked. It first keeps well
// away from them, then merely off them, and at last only off one cell of each.
#include "tune/alternatives.hpp"

#include "tune/random.hpp"

namespace gridtune {
namespace {

using Solutions = std::vector<std::vector<Point>>;

// The attempts, in order. The last kind chooses its cells at random, so it is tried three times.
constexpr int well_away = 0;
constexpr int off_one_cell = 2;
constexpr int attempts = off_one_cell + 3;
/// Cells between "well away" edits: enough that they do not look like one gap moved along.
constexpr int clearance = 2;
/// An alternative is a convenience, and gets half the work of the first answer.
constexpr double alternative_effort = 0.5;

Mask cells_to_avoid(const Level& level, const Solutions& earlier, int attempt, Random& random) {
  Mask cells(level.width(), level.height());
  for (std::vector<Point> solution : earlier) {
    if (attempt >= off_one_cell) random.sample(solution, 1);
    for (const Point cell : solution) cells.set(cell);
  }
  for (int step = 0; attempt == well_away && step < clearance; ++step) cells = cells.grown();
  return cells;
}

}  // namespace

Solutions find_alternatives(const Level& level, const EditableCells& editable,
                            FewestOptions options, const std::vector<Point>& first, int count,
                            Work& work) {
  Random random(options.seed);
  options.known.reset();
  options.effort *= alternative_effort;
  Solutions solutions{first};
  // Each solution adds to what is avoided, so an attempt that has failed would fail again.
  for (int attempt = 0;
       attempt < attempts && std::ssize(solutions) <= count && !work.cancelled();) {
    const Mask avoided = cells_to_avoid(level, solutions, attempt, random);
    EditableCells rest = editable;
    rest.removable = rest.removable - avoided;
    rest.addable = rest.addable - avoided;
    if (auto changed = find_fewest(level, rest, options, work).changed) {
      solutions.push_back(std::move(*changed));
    } else {
      ++attempt;
    }
  }
  solutions.erase(solutions.begin());
  return solutions;
}

}  // namespace gridtune
