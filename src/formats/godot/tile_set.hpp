// A TileSet of Godot 3 or 4, in the terms of 4. A tile of 3 is a source, and its subtiles are the
// places in that source's atlas.
#pragma once

#include "formats/godot/project.hpp"
#include "formats/layered/model.hpp"

namespace gridtune::godot {

struct TileKey {
  int source = 0;
  int alternative = 0;
  Point place{};

  friend auto operator<=>(const TileKey&, const TileKey&) = default;
};

struct Tile {
  bool has_shapes = false;
  Properties properties{};  ///< Its custom data, and `one_way` if all of its shapes are.
  Point span{1, 1};         ///< The places in the atlas that its picture takes.
  Pixel offset{};
  TileValue flips = 0;
  Rgba tint = opaque_white;
};

struct Atlas {
  std::string name{};
  std::optional<std::filesystem::path> image{};
  Point corner{};
  Point tile_size{};  ///< 0,0 for all of the image.
  Point gap{};
  Point places{1, 1};       ///< At least those that have tiles.
  bool has_scenes = false;  ///< Its tiles are scenes, and not pictures.
  bool is_single = false;   ///< It is one tile, whatever place a cell names.
  Tile plain{};             ///< What a place has if it is not listed.
};

struct TileSet {
  std::map<int, Atlas> sources;
  std::map<TileKey, Tile> tiles;
  bool has_autotiles = false;

  /// Null if the set has no such source.
  [[nodiscard]] const Tile* find(TileKey key) const;
};

[[nodiscard]] TileSet read_tile_set(const Resource& resource, Project& project);

}  // namespace gridtune::godot
