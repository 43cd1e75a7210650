// The tree of nodes in a scene.
#pragma once

#include "formats/godot/project.hpp"

namespace gridtune::godot {

struct Node {
  /// Its own section comes first. One that has cells also has those that it inherits from the
  /// scenes that it is an instance of.
  Resource resource;
  std::string name{};
  std::string path{};                   ///< From the root, which is ".".
  std::optional<std::size_t> parent{};  ///< The nearest ancestor that the scene lists.
  std::optional<std::filesystem::path> instance_of{};
  Transform place{};  ///< From its own pixels to the scene's.
  Rgba tint = opaque_white;
  double depth = 0;  ///< Those with more are drawn later.
  bool visible = true;
  bool is_on_screen = false;  ///< It belongs to the interface or the backdrop, not to the world.

  [[nodiscard]] const Section& section() const { return *resource.origins.front().section; }
};

/// Whether a property holds the cells of a tile layer.
[[nodiscard]] bool holds_cells(std::string_view key);

/// Whether a scene has any such property, at a glance. Most scenes of a game are not levels.
[[nodiscard]] bool has_tile_layers(std::string_view scene);

/// In the file's order, in which parents come first.
[[nodiscard]] std::vector<Node> read_nodes(const ResourceText& scene, Project& project);

}  // namespace gridtune::godot
