// The vector kernels, compiled once for each kind of processor and chosen at run time.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "search/padded_grid.hpp"

namespace gridtune {

/// Some cells of an 8x8 tile: cell x, y of the tile is bit 8 * y + x.
struct Patch {
  Point corner;
  std::uint64_t cells = 0;
};

/// What the rows of a checkerboard hold.
struct BoardScan {
  bool black_first = false;  ///< A given cell agrees with the board that starts with #.
  bool white_first = false;
  bool stray = false;
};

struct Simd {
  std::string_view name;

  /// Sets each cell of the patches to its Manhattan distance from `centre`, plus `extra`.
  void (*paint)(std::span<const Patch> patches, Point centre, std::int32_t extra, Field& field);
  /// Fills `bits`, a Mask row as wide as `row`, with the places where `glyph` stands.
  void (*match_glyph)(std::string_view row, char glyph, std::span<Mask::Word> bits);
  /// `row.find_first_not_of(alphabet)`, quick where the row is mostly the first three glyphs.
  std::size_t (*find_stray)(std::string_view row, std::string_view alphabet);
  BoardScan (*scan_board)(std::span<const std::string_view> rows);
};

/// Every set of kernels that this processor can run, best first.
[[nodiscard]] std::span<const Simd> supported_simd();

inline const Simd& simd() { return supported_simd().front(); }

}  // namespace gridtune
