#include "formats/godot/objects.hpp"

namespace gridtune::godot {
namespace {

bool is_tile_layer(const Node& node) { return node.resource.type().starts_with("TileMap"); }

/// A node of these types that has children only gathers them.
bool is_folder(const Node& node) {
  const std::string type = node.resource.type();
  return !node.parent || is_tile_layer(node) || type == "Node" || type == "Node2D" ||
         type == "YSort";
}

std::string type_of(const Node& node) {
  return node.instance_of ? node.instance_of->stem().string() : node.resource.type();
}

Properties properties_of(const Node& node) {
  Properties properties;
  for (const auto& [name, value] : node.resource.under("metadata/")) {
    if (!name.starts_with('_')) properties[name] = unquoted(value);
  }
  if (const auto groups = node.section().attributes.find("groups");
      groups != node.section().attributes.end()) {
    for (const std::string_view group : items_of(groups->second))
      properties[unquoted(group)] = "true";
  }
  return properties;
}

/// Those that have a position and are no part of another.
std::vector<const Node*> standing_nodes(std::span<const Node> nodes) {
  std::vector<bool> has_children(nodes.size());
  for (const Node& node : nodes) {
    if (node.parent) has_children[*node.parent] = true;
  }
  std::vector<bool> is_taken(nodes.size());
  std::vector<const Node*> standing;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const Node& node = nodes[i];
    if (!node.parent || node.is_on_screen || is_tile_layer(node)) continue;
    is_taken[i] = is_taken[*node.parent];
    const std::optional<Resource::Value> position = node.resource.find("position");
    const bool is_marker = type_of(node) == "Marker2D" || type_of(node) == "Position2D";
    if (is_taken[i] || (!position && !is_marker) || (has_children[i] && is_folder(node))) continue;
    is_taken[i] = true;
    standing.push_back(&node);
  }
  return standing;
}

}  // namespace

void add_objects(std::span<const Node> nodes, const Transform& to_level, Model& model) {
  std::map<const Node*, std::size_t> layers;
  for (const Node* const node : standing_nodes(nodes)) {
    // Under the name of a tile layer they would count among its walls.
    const Node* parent = &nodes[*node->parent];
    if (is_tile_layer(*parent)) parent = nodes.data();
    const auto [layer, is_new] = layers.try_emplace(parent, model.layers.size());
    if (is_new) {
      const std::string name = is_tile_layer(*parent) ? "Nodes" : parent->name;
      model.layers.push_back({.kind = Layer::Kind::objects,
                              .name = name,
                              .path = parent->parent ? parent->path : name,
                              .frame = model.frame});
    }
    model.objects.push_back(
        {.name = node->name,
         .type = type_of(*node),
         .layer = layer->second,
         .shape = {.kind = Shape::Kind::point, .anchor = to_level(node->place.origin)},
         .properties = properties_of(*node),
         .has_serial_name = node->instance_of && !node->name.empty() && is_digit(node->name.back()),
         .error = [node](std::string message) {
           return node->resource.origins.front().file->error(node->section().tag,
                                                             std::move(message));
         }});
  }
}

OtherObstacles find_other_obstacles(std::span<const Node> nodes, const Files& files) {
  struct Contents {
    bool is_static = false;
    bool has_tiles = false;
  };
  std::map<std::filesystem::path, Contents> scenes;
  const auto contents_of = [&](const Node& node) -> Contents {
    if (!node.instance_of) return {node.resource.type() == "StaticBody2D"};
    const auto [known, is_new] = scenes.try_emplace(*node.instance_of);
    if (!is_new || files.kind(*node.instance_of) != Files::Kind::file) return known->second;
    try {
      const std::string text = files.read(*node.instance_of);
      known->second = {contains(text, "type=\"StaticBody2D\""), has_tile_layers(text)};
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the level does not depend on it.
    }
    return known->second;
  };
  OtherObstacles found;
  for (const Node* const node : standing_nodes(nodes)) {
    if (contents_of(*node).is_static) ++found.static_bodies[type_of(*node)];
  }
  std::set<const ResourceText*> drawn_on;
  for (const Node& node : nodes) {
    for (const Resource::Origin& origin : std::span(node.resource.origins).subspan(1))
      drawn_on.insert(origin.file);
  }
  for (const Node& node : nodes) {
    const auto is_its_scene = [&](const ResourceText* scene) {
      return scene->path() == node.instance_of;
    };
    if (!node.is_on_screen && contents_of(node).has_tiles &&
        std::ranges::none_of(drawn_on, is_its_scene))
      found.scenes_with_tiles.insert(node.instance_of->filename().string());
  }
  return found;
}

}  // namespace gridtune::godot
