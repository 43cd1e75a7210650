#include "formats/godot/nodes.hpp"

#include <numbers>
#include <ranges>

#include "base/strings.hpp"

namespace gridtune::godot {
namespace {

constexpr std::string_view root_path = ".";

std::string path_of(const Section& node) {
  if (!node.attributes.contains("parent")) return std::string(root_path);
  const std::string parent = node.attribute("parent");
  return (parent == root_path ? "" : parent + "/") + node.attribute("name");
}

std::string parent_of(const std::string& path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string::npos ? std::string(root_path) : path.substr(0, slash);
}

class NodeReader {
 public:
  explicit NodeReader(Project& project) : project_(&project) {}

  std::vector<Node> run(const ResourceText& scene) {
    std::vector<Node> nodes;
    std::map<std::string, std::size_t> by_path;
    for (const Section& section : scene.sections()) {
      if (section.tag != "node") continue;
      Node node{Resource{{{&scene, &section}}}, section.attribute("name"), path_of(section)};
      if (std::ranges::count(node.path, '/') >= max_nesting)
        throw scene.error(section.tag, "the nodes nest deeper than the limit of 200");
      for (std::string above = node.path; !node.parent && above != root_path;) {
        above = parent_of(above);
        if (const auto found = by_path.find(above); found != by_path.end())
          node.parent = found->second;
      }
      if (const auto instance = section.attributes.find("instance");
          instance != section.attributes.end())
        node.instance_of = project_->path_of(scene, scene.referred_to(instance->second));
      if (std::ranges::any_of(std::views::keys(section.properties), holds_cells)) inherit(node);
      arrange(node, node.parent ? nodes[*node.parent] : Node{});
      by_path[node.path] = nodes.size();
      nodes.push_back(std::move(node));
    }
    return nodes;
  }

 private:
  const Section* section_at(const ResourceText& scene, const std::string& path) {
    const auto [index, is_new] = sections_.try_emplace(&scene);
    for (const Section& each : is_new ? std::span(scene.sections()) : std::span<const Section>()) {
      if (each.tag == "node") index->second[path_of(each)] = &each;
    }
    const auto found = index->second.find(path);
    return found == index->second.end() ? nullptr : found->second;
  }

  /// A node with no type was made in the scene that it, or the nearest ancestor, is an instance of.
  void inherit(Node& node) {
    const ResourceText* scene = node.resource.origins.front().file;
    std::string path = node.path;
    for (int depth = 0; node.resource.type().empty(); ++depth) {
      std::string top = path;
      const auto is_instance = [&](const Section* each) {
        return each != nullptr && each->attributes.contains("instance");
      };
      while (top != root_path && !is_instance(section_at(*scene, top))) top = parent_of(top);
      const Section* const instance = section_at(*scene, top);
      if (!is_instance(instance) || depth > max_nesting)
        throw node.resource.origins.front().file->error(
            node.section().tag, "no scene makes the node " + in_quotes(node.name));
      scene = &project_->open({scene, instance->attributes.at("instance")}, "scene");
      path = top == path        ? std::string(root_path)
             : top == root_path ? path
                                : path.substr(top.size() + 1);
      if (const Section* const base = section_at(*scene, path))
        node.resource.origins.push_back({scene, base});
    }
  }

  static void arrange(Node& node, const Node& parent) {
    const Resource& own = node.resource;
    // A node in three dimensions, or a script, may have other things by these names.
    const auto has = [&](std::string_view key, std::string_view type) {
      const std::optional<Resource::Value> value = own.find(key);
      return value && (type.empty() ? parse_number<double>(value->text).has_value()
                                    : value->text.starts_with(type));
    };
    const double degrees =
        has("rotation", "") ? own.number("rotation") * 180 / std::numbers::pi : 0;
    node.place =
        Transform::scaling(has("scale", "Vector2") ? own.pair("scale") : Pixel{1, 1})
            .then(Transform::turning(degrees))
            .then(Transform::moving(has("position", "Vector2") ? own.pair("position") : Pixel{}))
            .then(parent.place);
    node.tint =
        tinted(has("modulate", "Color(") ? own.colour("modulate") : opaque_white, parent.tint);
    node.depth = (has("z_index", "") ? own.number("z_index") : 0) +
                 (own.flag("z_as_relative", true) ? parent.depth : 0);
    node.visible = parent.visible && own.flag("visible", true);
    const std::string type = own.type();
    node.is_on_screen = parent.is_on_screen ||
                        (node.parent && (type == "CanvasLayer" || type.starts_with("Parallax") ||
                                         type == "Camera2D"));
  }

  Project* project_;
  std::map<const ResourceText*, std::map<std::string, const Section*>> sections_;
};

}  // namespace

bool holds_cells(std::string_view key) {
  return key == "tile_data" || key == "tile_map_data" ||
         (key.starts_with("layer_") && key.ends_with("/tile_data"));
}

bool has_tile_layers(std::string_view scene) {
  return contains(scene, "tile_data = ") || contains(scene, "tile_map_data = ");
}

std::vector<Node> read_nodes(const ResourceText& scene, Project& project) {
  return NodeReader(project).run(scene);
}

}  // namespace gridtune::godot
