// Rows of glyphs that are written as parts of one string.
#pragma once

#include <string_view>
#include <vector>

namespace gridtune {

/// The parts of a string between the line ends that are escaped in it.
[[nodiscard]] std::vector<std::string_view> escaped_lines(std::string_view string);

/// The escaped lines of each run of strings that has several. A run has a string to each line of
/// code, with the same between them each time: nothing as in C, a `+`, or the likes of `; map +=`.
/// Throws Error if that leads to no whole string.
[[nodiscard]] std::vector<std::vector<std::string_view>> find_joined_strings(std::string_view code);

}  // namespace gridtune
