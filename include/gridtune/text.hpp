// Levels as text: # wall, . floor, S start, F finish, * fire, X locked wall, _ locked floor.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "gridtune/level.hpp"

namespace gridtune {

/// How markers are spelled. Once a spelling is named, the start glyphs of the other two are
/// locked floor.
enum class Glyphs : std::uint8_t {
  detect,  ///< `fire` where a J appears, `bapc` where one @ does; other mixtures are errors.
  native,  ///< S is the start and F the finish.
  fire,    ///< J is the start and F is fire.
  bapc,    ///< @ is the start and F the finish.
};

/// Reads rows of equal length, after an optional header of two or three numbers whose first two
/// match the size. Blank lines and space around a row are ignored. Throws Error with the line and
/// column of what is wrong. O(cells).
[[nodiscard]] Level parse_level(std::string_view text, Glyphs glyphs = Glyphs::detect);

/// The same from rows that are already apart, and hold nothing but cells.
[[nodiscard]] Level parse_level(std::span<const std::string_view> rows,
                                Glyphs glyphs = Glyphs::detect);

/// The level in native glyphs, with a newline after each row. Where markers share a cell, the
/// start is shown before the finish and the finish before the fire.
[[nodiscard]] std::string to_text(const Level& level);

}  // namespace gridtune
