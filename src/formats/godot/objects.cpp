#include "formats/godot/objects.hpp"

#include "base/file_names.hpp"

namespace gridtune::godot {
namespace {

bool is_tile_layer(const Node& node) { return node.resource.type().starts_with("TileMap"); }

/// Such a node, if it has children, only gathers them.
bool is_folder(const Node& node) {
  const std::string type = node.resource.type();
  return node.is_unpacked || type == "Node" || type == "Node2D" || type == "YSort";
}

std::string type_of(const Node& node) {
  return node.instance_of ? to_name(node.instance_of->stem()) : node.resource.type();
}

Properties properties_of(const Node& node) {
  Properties properties;
  for (const auto& [name, value] : node.resource.under("metadata/")) {
    if (!name.starts_with('_')) properties[name] = unquoted(value);
  }
  for (const auto& [file, section] : node.resource.origins) {
    const auto groups = section->attributes.find("groups");
    if (groups == section->attributes.end()) continue;
    for (const std::string_view group : items_of(groups->second))
      properties[unquoted(group)] = "true";
  }
  return properties;
}

/// A node, and the one that says where it is.
struct Standing {
  const Node* node;
  const Node* spot;
};

/// Those that have a position and are no part of another.
std::vector<Standing> standing_nodes(std::span<const Node> nodes) {
  std::vector<bool> has_children(nodes.size());
  std::vector<const Node*> shapes(nodes.size());
  for (const Node& node : nodes) {
    if (!node.parent) continue;
    has_children[*node.parent] = true;
    // Designers often move the shape of an area or a fixed body, and leave its owner where it was.
    const std::string owner = nodes[*node.parent].resource.type();
    if ((owner == "Area2D" || owner == "StaticBody2D") && shapes[*node.parent] == nullptr &&
        node.resource.type() == "CollisionShape2D" && node.resource.find("position"))
      shapes[*node.parent] = &node;
  }
  std::vector<bool> is_taken(nodes.size());
  std::vector<Standing> standing;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const Node& node = nodes[i];
    if (!node.parent || node.is_on_screen || is_tile_layer(node)) continue;
    is_taken[i] = is_taken[*node.parent];
    const bool is_placed = node.resource.find("position") || shapes[i] != nullptr ||
                           type_of(node) == "Marker2D" || type_of(node) == "Position2D";
    if (is_taken[i] || !is_placed || (has_children[i] && is_folder(node))) continue;
    is_taken[i] = true;
    standing.push_back({&node, shapes[i] == nullptr ? &node : shapes[i]});
  }
  return standing;
}

}  // namespace

void add_objects(std::span<const Node> nodes, const Transform& to_level, Model& model) {
  std::map<const Node*, std::size_t> layers;
  for (const auto& [node, spot] : standing_nodes(nodes)) {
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
         .shape = {.kind = Shape::Kind::point, .anchor = to_level(spot->place.origin)},
         .properties = properties_of(*node),
         .has_serial_name = node->instance_of && !node->name.empty() && is_digit(node->name.back()),
         .error = [at = node](const std::string& message) {
           return at->error("is unsound: " + message);
         }});
  }
}

std::map<std::string, int> count_static_bodies(std::span<const Node> nodes, Project& project) {
  std::map<std::string, bool> is_static{{"StaticBody2D", true}};
  std::map<std::string, int> counts;
  for (const auto& [node, spot] : standing_nodes(nodes)) {
    const auto [type, is_new] = is_static.try_emplace(type_of(*node));
    if (is_new && node->instance_of)
      type->second = contains(project.peek(*node->instance_of), "type=\"StaticBody2D\"");
    if (type->second) ++counts[type->first];
  }
  return counts;
}

}  // namespace gridtune::godot
