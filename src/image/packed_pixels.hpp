// Where the pixels lie in a file that stores them uncompressed.
#pragma once

#include "image/raster.hpp"

namespace gridtune {

/// Within a byte, the leftmost pixel has the highest bits.
struct PackedPixels {
  std::int64_t top_row = 0;   ///< Its first byte.
  std::int64_t row_step = 0;  ///< In bytes; negative if the bottom row comes first.
  std::int64_t bits = 0;      ///< To a pixel.

  [[nodiscard]] std::size_t first_bit(Point pixel) const {
    return (top_row + pixel.y * row_step) * 8 + pixel.x * bits;
  }
  [[nodiscard]] static bool bit(std::string_view bytes, std::size_t at) {
    return (bytes[at / 8] & 0x80 >> at % 8) != 0;
  }

  [[nodiscard]] std::string with_copies(const std::string& bytes,
                                        std::span<const Raster::Copy> copies) const {
    std::string edited = bytes;
    for (const auto [from, to] : copies) {
      for (std::int64_t i = 0; i < bits; ++i) {
        const std::size_t at = first_bit(to) + i;
        if (bit(edited, at) != bit(bytes, first_bit(from) + i))
          edited[at / 8] = static_cast<char>(edited[at / 8] ^ 0x80 >> at % 8);
      }
    }
    return edited;
  }
};

}  // namespace gridtune
