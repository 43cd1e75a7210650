// What the values of a grid stand for, as far as that is obvious.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gridtune {

/// What selectors call a space or an empty cell, and a comma, which they cannot spell.
inline constexpr std::string_view blank_name = "blank";
inline constexpr std::string_view comma_name = "comma";

/// The letters that people mark a start and a finish with, likeliest first.
inline constexpr std::string_view start_letters = "S@PAs";
inline constexpr std::string_view finish_letters = "FEGBTefg";

/// One name for each value however it is spelt, so that 1, 01, 1.0, 0x1 and True are the same.
[[nodiscard]] std::string name_of_value(std::string_view spelling);
[[nodiscard]] bool is_number(std::string_view spelling);
/// Whether it is one of the glyphs of gridtune's own text levels.
[[nodiscard]] bool is_native_glyph(std::string_view spelling);
/// Whether it is one of those that lines are drawn with, as in `+--+`.
[[nodiscard]] bool is_line_glyph(std::string_view name);

struct ValueCount {
  std::string name;
  std::int64_t count = 0;
};

/// What a grid's values are written as, which sets what is usual for them.
enum class Notation : std::uint8_t {
  glyphs,       ///< A character each.
  spreadsheet,  ///< CSV.
  items,        ///< Of an array, or with spaces between them.
};

struct Legend {
  static constexpr char unknown = '?';
  /// Floor with something on it, such as a box or a ghost.
  static constexpr char thing = '!';

  /// For each value, one of those two or the native glyph that means the same.
  std::string glyphs;
  std::string floor{};  ///< The name of the plainest floor; empty if none is obvious.
  std::string wall{};
  bool is_native = false;  ///< The values are numbers and gridtune's own glyphs.
};

/// Where `has_words`, values that are neither numbers nor native glyphs are merely unknown, and do
/// not make the rest mean something else.
[[nodiscard]] Legend find_legend(std::span<const ValueCount> values, Notation notation,
                                 bool has_words);

/// Whether so few of the cells have a value that each is a thing, and not a kind of ground.
[[nodiscard]] bool is_rare(std::int64_t count, std::int64_t cells);

}  // namespace gridtune
