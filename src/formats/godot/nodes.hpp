// The tree of nodes in a scene, with those of the scene that it inherits from and of any instance
// that has tiles.
#pragma once

#include "formats/godot/project.hpp"

namespace gridtune::godot {

struct Node {
  /// Each section that sets its properties, from the outermost scene inwards.
  Resource resource;
  std::string name{};
  std::string path{};                   ///< From the root, which is ".".
  std::optional<std::size_t> parent{};  ///< The nearest ancestor that is listed.
  std::optional<std::filesystem::path> instance_of{};
  bool is_unpacked = false;  ///< The nodes of that scene are listed too.
  Transform place{};         ///< From its own pixels to the scene's.
  Rgba tint = opaque_white;
  double depth = 0;  ///< Those with more are drawn later.
  bool visible = true;
  bool is_on_screen = false;  ///< It belongs to the interface or the backdrop, not to the world.

  /// At its outermost heading. `problem` follows its name.
  [[nodiscard]] Error error(const std::string& problem) const;
};

/// Whether a property holds the cells of a tile layer.
[[nodiscard]] bool holds_cells(std::string_view key);

/// Whether a scene has any such property, at a glance. Most scenes of a game are not levels.
[[nodiscard]] bool has_tile_layers(std::string_view scene);

/// Parents come first.
[[nodiscard]] std::vector<Node> read_nodes(const ResourceText& scene, Project& project);

}  // namespace gridtune::godot
