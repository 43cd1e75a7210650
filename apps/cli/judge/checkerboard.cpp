// The checkerboard problem.
#include "gridtune/checkerboard.hpp"

#include <fmt/core.h>

#include "cli/judge/problems.hpp"

namespace gridtune::app {

Case read_checkerboard(Scanner& input, int number) {
  const int height = input.number("the number of rows");
  const int width = input.number("the number of columns");
  const bool possible = can_complete_checkerboard(input.rows(width, height, "#.?"));
  return {[=] { return fmt::format("#{} {}\n", number, possible ? "possible" : "impossible"); }};
}

}  // namespace gridtune::app
