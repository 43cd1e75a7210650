// Whole contest inputs: making them up within the statement's limits, and writing them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "scenes/puzzles.hpp"
#include "service/judge/problems.hpp"

namespace gridtune::service {

/// The cases of one input.
using Puzzles = std::vector<scenes::Puzzle>;

/// The rows and columns on each side that are always wall.
[[nodiscard]] int border_of(const Problem& problem);
/// The least that the longer side of a case can be.
[[nodiscard]] int least_size(const Problem& problem);
/// The largest D that the statement allows.
[[nodiscard]] int most_target(const Problem& problem);

/// An input whose longest side is `size`, which is from `least_size` to the problem's longest side.
/// The same arguments give the same input on every machine.
[[nodiscard]] Puzzles generate_input(const Problem& problem, std::uint64_t seed, int size);

[[nodiscard]] std::string write_input(const Problem& problem, const Puzzles& puzzles);
/// The rows as lines, with the problem's own glyphs for the markers.
[[nodiscard]] std::string write_rows(const Problem& problem, const scenes::Rows& rows);

[[nodiscard]] std::int64_t count_cells(const Puzzles& puzzles);

}  // namespace gridtune::service
