// The tile layers of a scene: each TileMapLayer, each TileMap of Godot 3, and each layer of one
// of 4.
#pragma once

#include "formats/godot/cells.hpp"
#include "formats/godot/nodes.hpp"

namespace gridtune::godot {

struct TileLayer {
  const Node* node;
  CellList cells;
  const ResourceText* file;  ///< The scene that those are written in.
  std::size_t tile_set = 0;
  std::string name{};
  std::string path{};
  Pixel cell_size{};
  Transform grid{};  ///< From its cells to the node's pixels.
  bool is_of_3 = false;
  bool visible = true;
  bool collides = true;
  Rgba tint = opaque_white;
  double depth = 0;
  Point shift{};  ///< Added to its own coordinates, to give those of the layers on its grid.

  /// From its cells to the scene's pixels.
  [[nodiscard]] Transform to_scene() const { return grid.then(node->place); }
};

struct TileLayers {
  std::vector<TileLayer> layers;  ///< From the bottom up.
  std::vector<TileSet> tile_sets;
};

/// Throws Error for a layer whose cells are not a square grid.
[[nodiscard]] TileLayers read_tile_layers(std::span<const Node> nodes, Project& project);

}  // namespace gridtune::godot
