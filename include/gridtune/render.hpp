// Drawing results. Part of gridtune::render.
#pragma once

#include <span>
#include <string>

#include "gridtune/level.hpp"

namespace gridtune {

/// The level as `to_text` gives it, with the route and the edited cells in ANSI colours.
[[nodiscard]] std::string draw_terminal(const Level& level, std::span<const Point> route,
                                        std::span<const Edit> edits = {});

}  // namespace gridtune
