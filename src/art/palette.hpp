// What one level says of the game's tiles: which it has, and which mean something to its options.
#pragma once

#include "art/tile_map.hpp"
#include "formats/layered/parts.hpp"

namespace gridtune::art {

class Palette {
 public:
  struct Entry {
    TileValue value = 0;  ///< What the level's layers call it; 0 if it lacks the tileset.
    std::size_t tileset = 0;
    int uses = 0;      ///< In this level.
    Point overhang{};  ///< How many more cells its picture covers, to the right and upwards.
    bool is_animated = false;
    bool has_properties = false;
    bool has_side_list = false;
    bool is_on_wall_layer = false;  ///< It is used on a layer whose every tile is a wall.
  };

  /// `model` must outlive this, and `index` hold every tile that will be asked about.
  Palette(const Model& model, const Reading& reading, const TileMap& map, const TileIndex& index);

  [[nodiscard]] std::size_t size() const { return entries_.size(); }
  [[nodiscard]] const Entry& operator[](TileId tile) const { return entries_[tile]; }

  /// Whether the selectors of the walls name the tile on that layer.
  [[nodiscard]] bool makes_wall(TileId tile, int layer) const;
  /// Whether no wall can be made but by such a tile.
  [[nodiscard]] bool walls_are_tiles() const { return walls_are_tiles_; }
  /// Whether it is part of the movement, a marker or a place, and so may neither come nor go.
  [[nodiscard]] bool is_reserved(TileId tile, int layer) const;
  [[nodiscard]] bool can_place(TileId tile, int layer) const;
  /// Whether `b` is on that side of `a` in their tileset's image, as the parts of one picture are.
  [[nodiscard]] bool is_drawn_beside(TileId a, Side side, TileId b) const;
  /// Whether the two are within a couple of tiles of each other there.
  [[nodiscard]] bool is_drawn_near(TileId a, TileId b) const;

 private:
  struct LayerRules {
    std::vector<Parts::Tiles> walls{};
    std::vector<Parts::Tiles> reserved{};
    std::optional<std::size_t> only_tileset{};
  };

  /// From one to the other. Nothing if they are not in one image.
  [[nodiscard]] std::optional<Point> step_in_image(TileId a, TileId b) const;
  [[nodiscard]] bool is_among(TileId tile, std::span<const Parts::Tiles> parts) const;

  const Model* model_;
  std::vector<Entry> entries_;
  std::vector<LayerRules> layers_;
  bool walls_are_tiles_;
};

}  // namespace gridtune::art
