// What it costs to enter each cell of a tile.
#pragma once

#include "grid/move_table.hpp"
#include "search/relax_kernel.hpp"

namespace gridtune {

/// The floor of one tile, at a bit a cell. Whatever lies off the map is wall.
class TileFloor {
 public:
  TileFloor(const Mask& floor, Point corner) {
    const auto left = static_cast<unsigned>(corner.x);
    for (int y = 0; y < std::min(tile_side, floor.height() - corner.y); ++y) {
      const Mask::Word word = floor.row(corner.y + y)[left / Mask::word_bits];
      const Mask::Word row = static_cast<Short>(word >> left % Mask::word_bits);
      words_[y / rows_per_word] |= row << y % rows_per_word * tile_side;
    }
  }

  [[nodiscard]] int count() const {
    int cells = 0;
    for (const Mask::Word word : words_) cells += count_cells(word);
    return cells;
  }

  /// Makes the floor cost 1, and the walls `infinite`.
  void price(TileValues& costs) const {
    Short* out = costs.data();
    for (const Mask::Word word : words_) {
      for (int bit = 0; bit < Mask::word_bits; bit += 8, out += 8) {
        const auto& eight = byte_patterns<Short, infinite, 1>[word >> bit & 0xFF];
        std::memcpy(out, eight.data(), sizeof eight);
      }
    }
  }

 private:
  static constexpr int rows_per_word = Mask::word_bits / tile_side;

  std::array<Mask::Word, tile_side / rows_per_word> words_{};
};

/// Raises the costs of the tile at `corner` to those of `moves`.
inline void add_terrain(TileValues& costs, const MoveTable& moves, const Layout& layout,
                        Point corner) {
  const int width = std::min(tile_side, layout.width() - corner.x);
  for (int y = 0; y < std::min(tile_side, layout.height() - corner.y); ++y) {
    const Cell first = layout.cell(corner + Point{0, y});
    for (int x = 0; x < width; ++x) {
      Short& cost = costs[y * tile_side + x];
      cost = std::max(cost, static_cast<Short>(moves.cost(first + x, right_heading)));
    }
  }
}

}  // namespace gridtune
