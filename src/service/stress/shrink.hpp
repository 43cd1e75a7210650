#pragma once

#include <functional>

#include "service/stress/inputs.hpp"

namespace gridtune::service {

/// The side of a case that is taken in at a glance.
[[nodiscard]] int tiny_size(const Problem& problem);
/// Has no more cells than that, so that only the cheap ways of shrinking it are worth their runs.
[[nodiscard]] bool is_tiny(const Problem& problem, const Puzzles& puzzles);

/// Has fewer cells; or else fewer cases, fewer walls, fires or given cells, or lower targets.
[[nodiscard]] bool is_simpler(const Problem& problem, const Puzzles& a, const Puzzles& b);

/// Asks `fails` about valid inputs, each simpler than the last that failed, until no step that it
/// knows is left or `goes_on` says no. Returns the last that failed, which may be `failing` itself.
Puzzles shrink(const Problem& problem, Puzzles failing,
               const std::function<bool(const Puzzles&)>& fails,
               const std::function<bool()>& goes_on);

}  // namespace gridtune::service
