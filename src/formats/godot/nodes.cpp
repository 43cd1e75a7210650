#include "formats/godot/nodes.hpp"

#include <numbers>

#include "base/strings.hpp"

namespace gridtune::godot {
namespace {

constexpr std::string_view root_path = ".";

std::string joined(const std::string& parent, const std::string& path) {
  return path == root_path ? parent : parent == root_path ? path : parent + "/" + path;
}

std::string parent_of(const std::string& path) {
  const std::size_t slash = path.rfind('/');
  return slash == std::string::npos ? std::string(root_path) : path.substr(0, slash);
}

class NodeReader {
 public:
  explicit NodeReader(Project& project) : project_(&project) {}

  std::vector<Node> run(const ResourceText& scene) {
    add_scene(scene, std::string(root_path), 0);
    for (Node& node : nodes_) arrange(node, node.parent ? nodes_[*node.parent] : Node{});
    return std::move(nodes_);
  }

 private:
  /// An instance's own sections go in first, so that those of the scene around it overrule them.
  void add_scene(const ResourceText& scene, const std::string& top, int depth) {
    // Instances within instances multiply, so a few small files could describe billions of nodes.
    constexpr std::size_t most_sections = 1 << 20;
    for (const Section& section : scene.sections()) {
      if (section.tag != "node") continue;
      const bool is_root = !section.attributes.contains("parent");
      const std::string path =
          is_root ? top
                  : joined(joined(top, section.attribute("parent")), section.attribute("name"));
      if (depth > max_nesting || std::ranges::count(path, '/') >= max_nesting)
        throw scene.error(section.tag, "the nodes nest deeper than the limit of 200");
      if (++sections_ > most_sections)
        throw scene.error(section.tag, "the scene goes past the limit of 2^20 nodes");

      std::optional<std::filesystem::path> instance_of;
      bool is_unpacked = false;
      if (const auto found = section.attributes.find("instance");
          found != section.attributes.end()) {
        instance_of = project_->path_of(scene, scene.referred_to(found->second));
        is_unpacked =
            is_root || has_tile_layers(project_->peek(*instance_of)) || holds_any_cells(section);
        if (is_unpacked)
          add_scene(project_->open({&scene, found->second}, "scene"), path, depth + 1);
      }
      Node& node = node_at(path);
      node.resource.origins.insert(node.resource.origins.begin(), {&scene, &section});
      node.name = section.attribute("name");
      if (instance_of)
        std::tie(node.instance_of, node.is_unpacked) = std::pair(instance_of, is_unpacked);
    }
  }

  static bool holds_any_cells(const Section& section) {
    return std::ranges::any_of(section.properties,
                               [](const auto& each) { return holds_cells(each.first); });
  }

  Node& node_at(const std::string& path) {
    const auto [known, is_new] = by_path_.try_emplace(path, nodes_.size());
    if (!is_new) return nodes_[known->second];
    Node& node = nodes_.emplace_back(Node{.resource = {}, .path = path});
    for (std::string above = path; !node.parent && above != root_path;) {
      above = parent_of(above);
      if (const auto found = by_path_.find(above); found != by_path_.end())
        node.parent = found->second;
    }
    return node;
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
  std::vector<Node> nodes_;
  std::map<std::string, std::size_t> by_path_;
  std::size_t sections_ = 0;
};

}  // namespace

Error Node::error(const std::string& problem) const {
  const auto [file, section] = resource.origins.front();
  return file->error(section->tag, "the node " + in_quotes(name) + " " + problem);
}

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
