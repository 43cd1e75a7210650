// How `tune` and `edit` show the edits that they have made.
#pragma once

#include "cli/display.hpp"
#include "service/editor.hpp"

namespace gridtune::app {

/// A line for each, up to a limit.
void print_edits(std::span<const Edit> edits, Point origin, std::FILE* stream);

}  // namespace gridtune::app
