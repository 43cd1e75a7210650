// How `tune` and `edit` show the edits that they have made.
#pragma once

#include "cli/display.hpp"
#include "service/editor.hpp"

namespace gridtune::app {

/// The cell of an edit, or the two rooms that its wall lies between.
[[nodiscard]] std::string cells_text(const Edit& edit, Point origin);

/// A line for each, up to a limit.
void print_edits(std::span<const Edit> edits, Point origin, std::FILE* stream);

/// Shows before and after, as `show_picture` does. `art` is from `art_for`.
bool show_edits(const Input& input, const service::Editor& editor, const TuneResult& result,
                const Art& art, bool on_terminal);

}  // namespace gridtune::app
