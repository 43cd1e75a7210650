// All that is known of one level's art, and of its game's. Nothing here changes once it is learnt.
#pragma once

#include "art/habits.hpp"
#include "art/runs.hpp"
#include "art/stamps.hpp"
#include "formats/document_storage.hpp"

namespace gridtune::art {

struct GameArt {
  /// The document has layers, and must outlive this.
  GameArt(const DocumentStorage& document, const std::filesystem::path& learn_from, Notes& notes);
  GameArt(const GameArt&) = delete;
  GameArt& operator=(const GameArt&) = delete;

  [[nodiscard]] const TileMap& level() const { return maps.front(); }
  [[nodiscard]] TileId named_tile(Tile to) const {
    return to == Tile::wall ? wall_tile : floor_tile;
  }
  /// Whether the tile, on that layer, keeps a cell from passing for floor.
  [[nodiscard]] bool bars_floor(TileId tile, int layer) const {
    return habits[tile].bars_floor || palette.makes_wall(tile, layer);
  }

  const Model* model;
  const Reading* reading;
  TileIndex index;
  /// The level's own is first. The others are dropped once they have been learnt from.
  std::vector<TileMap> maps;
  Terrain terrain;
  /// What the user has named to draw walls and floor with; `no_tile` to leave it to the game.
  TileId wall_tile;
  TileId floor_tile;
  Palette palette;
  /// What marks a wall in a level whose collision layer is still empty; 0 if that is not known.
  TileValue marker;
  Habits habits;
  std::set<TileId> water;
  Stamps stamps;
  std::vector<Run> runs;
  /// For each layer, the tiles that the level most often makes walls of there.
  std::vector<std::vector<TileId>> wall_blocks;

  Mask hidden;   ///< The cells behind a large tile, where an obstacle would not be seen.
  Mask bridged;  ///< Those under a bridge, which `edit` may take away and the tuner does not.
  Mask frozen;   ///< The cells that the user has locked, whose art stays as it is.
  Mask redrawn;  ///< Those that show a flip with no help, as under LDtk's rules.
  bool floor_may_be_bare;
};

}  // namespace gridtune::art
