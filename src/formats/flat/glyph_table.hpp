// A text level in any spelling but gridtune's own.
#pragma once

#include "formats/flat/table.hpp"

namespace gridtune {

/// Whether the user has named the walls by their glyphs, which makes all else floor.
[[nodiscard]] bool names_wall_glyphs(const ReadOptions& options);

/// Completes a table that has its `block`, and perhaps its rows. Rows may differ in length if a
/// space is a cell, or if `may_be_ragged`. Throws Error if they may not, or if a header does not
/// match them.
void read_glyph_table(std::string_view text, bool may_be_ragged, Table& table);

}  // namespace gridtune
