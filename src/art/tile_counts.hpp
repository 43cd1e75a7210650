// How a game's maps use each tile: on walls or on floor, beside what, and over what.
#pragma once

#include "art/tile_map.hpp"

namespace gridtune::art {

struct WallCount {
  int all = 0;
  int on_walls = 0;

  void add(const WallCount& more) {
    all += more.all;
    on_walls += more.on_walls;
  }
};

struct TileCounts {
  struct Beside {
    TileId tile = no_tile;
    int same_layer = 0;
    int any_layer = 0;
  };
  struct Under {
    TileId tile = no_tile;
    WallCount count{};
  };

  WallCount uses;
  WallCount in_play;  ///< On walls and on trodden floor.
  WallCount in_borderland;
  WallCount on_top;            ///< With no tile over it.
  int lowest = 0;              ///< With no tile under it.
  std::array<int, 4> inner{};  ///< With a cell on that side...
  std::array<int, 4> bare{};   ///< ...that is empty on its layer.
  /// Each list is in the order of its tiles.
  std::array<std::vector<Beside>, 4> beside;
  std::vector<Under> under;

  /// Zeros if the tile was never there.
  [[nodiscard]] Beside at(Side side, TileId tile) const;
  [[nodiscard]] WallCount over(TileId tile) const;
};

/// By TileId, of which there are `tiles`. Linear in the cells, and quadratic in a stack's height.
[[nodiscard]] std::vector<TileCounts> count_tiles(std::span<const TileMap> maps, std::size_t tiles);

/// Whether `part` is at least that many hundredths of `whole`, which is not 0. In whole numbers,
/// so that every machine agrees.
constexpr bool is_share(std::int64_t part, std::int64_t whole, int percent) {
  return whole > 0 && part * 100 >= whole * percent;
}

}  // namespace gridtune::art
