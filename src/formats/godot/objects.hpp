// The nodes that stand on a level: markers, sprites, bodies and instances of other scenes.
#pragma once

#include "formats/godot/nodes.hpp"
#include "formats/layered/model.hpp"

namespace gridtune::godot {

/// Each is a point, on a layer named for its parent. `to_level` takes the scene's pixels to the
/// model's.
void add_objects(std::span<const Node> nodes, const Transform& to_level, Model& model);

/// What may stop the player and is not among the scene's own tiles.
struct OtherObstacles {
  std::map<std::string, int> static_bodies;  ///< How many objects there are of each type.
  std::set<std::string> scenes_with_tiles;
};

/// Looks into the scenes that the nodes are instances of, as far as they can be read.
[[nodiscard]] OtherObstacles find_other_obstacles(std::span<const Node> nodes, const Files& files);

}  // namespace gridtune::godot
