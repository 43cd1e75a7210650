// Scans a row of glyphs, a vector at a time.
#pragma once

#include <span>
#include <string_view>

#include "base/cpu.hpp"
#include "grid/mask.hpp"

namespace gridtune {

/// Fills `bits`, a Mask row as wide as `row`, with the places where `glyph` stands.
void match_glyph(std::string_view row, char glyph, std::span<Mask::Word> bits,
                 CpuTarget target = best_target());

/// Makes `cells` the places where `values`, a byte for each cell and row by row, are 0.
void match_zeros(std::span<const std::uint8_t> values, Mask& cells,
                 CpuTarget target = best_target());

/// `row.find_first_not_of(alphabet)`, quick where the row is mostly the first three glyphs.
[[nodiscard]] std::size_t find_stray(std::string_view row, std::string_view alphabet,
                                     CpuTarget target = best_target());

}  // namespace gridtune
