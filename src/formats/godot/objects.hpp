// The nodes that stand on a level: markers, sprites, bodies and instances of other scenes.
#pragma once

#include "formats/godot/nodes.hpp"
#include "formats/layered/model.hpp"

namespace gridtune::godot {

/// Each is a point, on a layer named for its parent. `to_level` takes the scene's pixels to the
/// model's.
void add_objects(std::span<const Node> nodes, const Transform& to_level, Model& model);

/// For each type of those objects that has a static body, how many there are.
[[nodiscard]] std::map<std::string, int> count_static_bodies(std::span<const Node> nodes,
                                                             Project& project);

}  // namespace gridtune::godot
