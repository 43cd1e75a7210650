// The step from rows of glyphs to a Level, shared with the readers that keep the rows.
#pragma once

#include <span>
#include <string_view>

#include "gridtune/text.hpp"

namespace gridtune {

inline constexpr std::string_view level_alphabet = "#.SF*X_J@";

/// Requires rows as `split_rows` gives them for `level_alphabet`; `text`, which they point
/// into, places the errors. If it is empty, an error names the row instead.
[[nodiscard]] Level level_from_rows(std::string_view text, std::span<const std::string_view> rows,
                                    Glyphs glyphs);

}  // namespace gridtune
