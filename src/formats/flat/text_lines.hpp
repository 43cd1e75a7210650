// Tells the rows of a text level from the titles, comments and headers around them.
#pragma once

#include "formats/flat/blocks.hpp"

namespace gridtune {

/// Whether a line, without the space around it, is a comment: `; Level 3`, or `// a note`.
[[nodiscard]] bool is_comment(std::string_view line);
/// Whether it is the two or three numbers that give a size, rather than a row of numbers.
[[nodiscard]] bool is_header(std::string_view line, std::string_view before,
                             std::string_view after);

/// Throws Error if the text opens with the number of its cases, and has more or fewer.
[[nodiscard]] Blocks find_text_levels(std::string_view text);

}  // namespace gridtune
