// Search by detours (F. O. Hadlock, "A shortest path algorithm for grid graphs", Networks 7, 1977),
// on tiles of 8x8 cells.
#pragma once

#include <vector>

#include "search/paint_kernel.hpp"

namespace gridtune {

/// A cell's distance from a centre is its Manhattan distance plus twice the fewest steps back
/// towards the centre. Cells with the same count of such detours form a layer, which can be flooded
/// in any order and so a whole tile at a time.
class TileFlood {
 public:
  /// Whether the steps that cost nothing lead away from the centre or towards it.
  enum class Aim : std::uint8_t { outward, inward };

  void begin(const Mask& floor, Point source, Point centre, Aim aim);

  /// Floods the next layer, and returns it. It is empty when the floor has run out.
  std::span<const TileCells> next_layer();
  /// The cells from which the next layer would be flooded. Ends the search.
  std::span<const TileCells> take_seeds();

  /// Requires floor.
  [[nodiscard]] bool has_reached(Point cell) const {
    return (tiles_[tile_of(cell)].open & bit_of(cell)) == 0;
  }

  /// How many times a tile was flooded for the last layer, and how many cells that reached.
  [[nodiscard]] int visits() const { return visits_; }
  [[nodiscard]] int cells() const { return cells_; }

 private:
  using Word = std::uint64_t;

  struct Tile {
    Word open = 0;   ///< Floor that no layer has reached.
    Word seeds = 0;  ///< Not empty exactly when the tile is in the queue.
    Word fresh = 0;  ///< Reached by the present layer.
    Point corner;
  };

  /// The cells of a tile that can be entered for nothing, by a step up the axis or down it.
  struct Free {
    Word rising = 0;
    Word falling = 0;
  };

  [[nodiscard]] std::ptrdiff_t tile_of(Point cell) const {
    return (cell.y / 8 + 1) * stride_ + cell.x / 8;
  }
  static Word bit_of(Point cell) { return Word{1} << (cell.y % 8 * 8 + cell.x % 8); }

  void cut_into_tiles(const Mask& floor);
  void make_room(std::size_t used, std::size_t more);
  static Word flood(Word cells, Word open, Free across, Free down);

  std::ptrdiff_t stride_ = 0;
  std::vector<Tile> tiles_;  ///< With a border of solid ones.
  std::vector<Free> columns_;
  std::vector<Free> rows_;
  std::vector<std::int32_t> queue_;
  std::size_t queued_ = 0;
  std::vector<std::int32_t> touched_;
  std::vector<TileCells> layer_;
  int visits_ = 0;
  int cells_ = 0;
};

}  // namespace gridtune
