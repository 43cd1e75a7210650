// What a tileset says of how its tiles go together, in terms that all the editors share.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "gridtune/grid.hpp"

namespace gridtune {

/// A GID or an IntGrid value; 0 is empty.
using TileValue = std::uint32_t;

/// The bits of a GID that turn its picture. The diagonal applies first.
inline constexpr TileValue flipped_across = 0x8000'0000;
inline constexpr TileValue flipped_down = 0x4000'0000;
inline constexpr TileValue flipped_diagonally = 0x2000'0000;

/// One of Tiled's Wang sets.
struct TerrainSet {
  /// The terrain at each edge and corner of a tile, clockwise from the top edge. 0 is none.
  using Colours = std::array<std::uint8_t, 8>;

  struct Member {
    TileValue id = 0;  ///< Within the tileset, with flags if it is a turned copy.
    Colours colours{};
    double weight = 1;  ///< How often it is picked among its like; 0 is never.
  };

  std::vector<Member> members;
};

struct Tileset {
  std::string name{};   ///< The same in every level of a game: its image's, or else its own.
  TileValue first = 1;  ///< The value of its tile 0 on this level's layers.
  TileValue count = 0;  ///< Every id is below this.
  int columns = 0;      ///< Of its image; 0 if that is not known.
  Point tile_size{};    ///< In pixels.
  std::map<TileValue, Point> own_sizes{};  ///< Of the tiles in a collection of images.
  std::set<TileValue> animated{};
  std::vector<TerrainSet> terrain_sets{};
  bool has_autotiles = false;  ///< The editor picks tiles by rules that are not in `terrain_sets`.

  std::string image{};           ///< As `file` names it; empty if there is no single one.
  std::filesystem::path file{};  ///< The one that defines the tileset.
  int margin = 0;                ///< Pixels round all of its tiles...
  int spacing = 0;               ///< ...and between two.
};

}  // namespace gridtune
