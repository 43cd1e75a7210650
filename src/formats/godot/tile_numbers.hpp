// Gives a scene's tiles the values that a model has. Each alternative of each source becomes a
// tileset that is laid out like its atlas, so that repainting can tell which tiles are drawn side
// by side.
#pragma once

#include "formats/godot/tile_layers.hpp"

namespace gridtune::godot {

class TileNumbers {
 public:
  /// Every tile that is defined or used gets one. Throws Error if they are too many.
  explicit TileNumbers(const TileLayers& scene);

  [[nodiscard]] std::optional<TileValue> value_of(std::size_t tile_set, TileKey key) const;
  /// Requires a value that `value_of` gives, perhaps with flips.
  [[nodiscard]] Cell cell_of(TileValue value) const;

  /// A tile is written `SOURCE:X:Y`, with `/ALTERNATIVE` unless that is 0. Godot 3's tile 5 is `5`,
  /// and its subtiles are `5:X:Y`. It refers to these numbers, and must not outlive them.
  [[nodiscard]] TileSpelling spelling_for(const TileLayer& layer) const;

  /// Gives a model its tilesets, and what they say of their tiles.
  void describe(const TileLayers& scene, Model& model) const;

 private:
  struct SheetName {
    std::size_t tile_set = 0;
    int source = 0;
    int alternative = 0;
    friend auto operator<=>(const SheetName&, const SheetName&) = default;
  };
  struct Sheet {
    TileValue first = 0;
    Point places{};
  };

  std::map<SheetName, Sheet> sheets_;
  std::map<TileValue, SheetName> by_first_;
  std::set<std::pair<std::size_t, TileKey>> tiles_;  ///< By their tile set too.
};

}  // namespace gridtune::godot
