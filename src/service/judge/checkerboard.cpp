// The checkerboard problem.
#include "gridtune/checkerboard.hpp"

#include <fmt/core.h>

#include "service/judge/problems.hpp"

namespace gridtune::service {

namespace {

// The library checks the glyphs as it solves, so only a faulty board is read a second time, to
// place the fault.
bool solve(Scanner& input, int width, int height) {
  if (const auto* rows = input.unchecked_rows(width, height); rows != nullptr && !rows->empty()) {
    try {
      return can_complete_checkerboard(*rows);
    } catch (const Error&) {
      input.rewind(rows->front());
    }
  }
  return can_complete_checkerboard(input.rows(width, height, "#.?"));
}

}  // namespace

Case read_checkerboard(Scanner& input, int number) {
  const int height = input.number("the number of rows");
  const int width = input.number("the number of columns");
  const bool possible = solve(input, width, height);
  return {[=] { return fmt::format("#{} {}\n", number, possible ? "possible" : "impossible"); }};
}

}  // namespace gridtune::service
