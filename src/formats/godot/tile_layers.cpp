#include "formats/godot/tile_layers.hpp"

namespace gridtune::godot {
namespace {

Error not_square(const Node& node, const std::string& shape) {
  return node.error("has " + shape + "; only squares and isometric diamonds make a square grid");
}

Transform diamonds_down(Pixel cell, Pixel origin) {
  return {origin, {cell.x / 2, cell.y / 2}, {-cell.x / 2, cell.y / 2}};
}

Transform grid_of_3(const Node& node, Pixel cell) {
  constexpr double no_offset = 2;
  constexpr double isometric = 1;
  if (node.resource.number("cell_half_offset", no_offset) != no_offset)
    throw not_square(node, "rows or columns offset by half a cell, as hexagons do");
  return node.resource.number("mode") == isometric ? diamonds_down(cell, {})
                                                   : Transform::scaling(cell);
}

Transform grid_of_4(const Node& node, const Resource& tile_set, Pixel cell) {
  enum Shape : std::uint8_t { square, isometric, half_offset };
  enum Layout : std::uint8_t { diamond_right = 4, diamond_down = 5 };
  const auto shape = static_cast<int>(tile_set.number("tile_shape"));
  const auto layout = static_cast<int>(tile_set.number("tile_layout"));
  if (shape == square) return Transform::scaling(cell);
  if (shape != isometric)
    throw not_square(node, shape == half_offset ? "half-offset squares" : "hexagons");
  if (layout == diamond_down) return diamonds_down(cell, {cell.x / 2, 0});
  if (layout == diamond_right)
    return {{0, cell.y / 2}, {cell.x / 2, -cell.y / 2}, {cell.x / 2, cell.y / 2}};
  throw not_square(node, "isometric tiles in staggered rows");
}

class LayerReader {
 public:
  explicit LayerReader(Project& project) : project_(&project) {}

  TileLayers run(std::span<const Node> nodes) {
    for (const Node& node : nodes) {
      const std::string type = node.resource.type();
      const bool is_tile_layer = type == "TileMap" || type == "TileMapLayer";
      if (!is_tile_layer && !type.empty()) continue;
      const std::optional<Resource::Value> tile_set = node.resource.find("tile_set");
      if (is_tile_layer && tile_set) {
        add_node(node, project_->resource(*tile_set, "TileSet"));
      } else if (has_tiles(node)) {
        throw node.error(is_tile_layer ? "has tiles but no TileSet"
                                       : "is made in a scene that is missing");
      }
    }
    std::ranges::stable_sort(found_.layers, {}, &TileLayer::depth);
    return std::move(found_);
  }

 private:
  static bool has_tiles(const Node& node) {
    return std::ranges::any_of(node.resource.under(""), [](const auto& each) {
      return holds_cells(each.first) && !trim(inside(each.second)).empty();
    });
  }

  void add_node(const Node& node, const Resource& tile_set) {
    const Resource& own = node.resource;
    const std::string format = own.origins.front().file->sections().front().attribute("format");
    if (own.type() == "TileMapLayer") {
      TileLayer& layer = add_layer(node, tile_set, "tile_map_data", CellFormat::layer_4);
      layer.visible &= own.flag("enabled", true);
      layer.collides = own.flag("enabled", true) && own.flag("collision_enabled", true);
    } else if (format == "2") {
      add_layer(node, tile_set, "tile_data",
                own.number("format") == 0 ? CellFormat::early_3 : CellFormat::map_3)
          .collides = own.number("collision_layer", 1) != 0 || own.number("collision_mask", 1) != 0;
    } else if (own.find("tile_data") || own.number("format", 2) < 2) {
      throw node.error(
          "is in the format of another version of Godot; open the scene and save it again");
    } else {
      add_layers_of_4(node, tile_set);
    }
  }

  void add_layers_of_4(const Node& node, const Resource& tile_set) {
    const Resource& own = node.resource;
    std::set<int> numbers{0};
    for (const auto& [key, value] : own.under("layer_"))
      numbers.insert(parse_number<std::uint16_t>(key.substr(0, key.find('/'))).value_or(0));
    for (const int number : numbers) {
      const std::string prefix = "layer_" + std::to_string(number) + "/";
      TileLayer& layer = add_layer(node, tile_set, prefix + "tile_data", CellFormat::map_4);
      const std::string name = own.word(prefix + "name");
      if (!name.empty() || numbers.size() > 1) {
        layer.name = name.empty() ? "Layer" + std::to_string(number) : name;
        layer.path += "/" + layer.name;
      }
      layer.collides = own.flag(prefix + "enabled", true);
      layer.visible &= layer.collides;
      layer.tint = tinted(layer.tint, own.colour(prefix + "modulate"));
      layer.depth += own.number(prefix + "z_index");
    }
  }

  TileLayer& add_layer(const Node& node, const Resource& tile_set, std::string key,
                       CellFormat format) {
    constexpr Pixel default_of_3{64, 64};
    constexpr Pixel default_of_4{16, 16};
    const bool is_of_3 = format == CellFormat::early_3 || format == CellFormat::map_3;
    const Pixel cell = is_of_3 ? node.resource.pair("cell_size", default_of_3)
                               : tile_set.pair("tile_size", default_of_4);
    const auto [known, is_new] =
        indices_.try_emplace(tile_set.origins.front().section, found_.tile_sets.size());
    const std::vector<Resource::Origin>& origins = node.resource.origins;
    const auto setter = std::ranges::find_if(origins, [&](const Resource::Origin& each) {
      return each.section->properties.contains(key);
    });
    const auto [file, section] = setter == origins.end() ? origins.front() : *setter;
    TileLayer layer{.node = &node,
                    .cells = CellList(*file, *section, std::move(key), format),
                    .file = file,
                    .tile_set = known->second,
                    .name = node.name,
                    .path = node.parent ? node.path : node.name,
                    .cell_size = cell,
                    .grid = is_of_3 ? grid_of_3(node, cell) : grid_of_4(node, tile_set, cell),
                    .is_of_3 = is_of_3,
                    .visible = node.visible,
                    .tint = tinted(node.tint, node.resource.colour("self_modulate")),
                    .depth = node.depth};
    // Within these, no arithmetic on its pixels can lose their meaning.
    constexpr double least_area = 1e-6;
    constexpr double farthest = 1e9;
    const auto [origin, across, down] = layer.to_scene();
    const double reach = std::hypot(origin.x, origin.y) + std::hypot(across.x, across.y) +
                         std::hypot(down.x, down.y);
    const bool is_sound = cell.x >= 1 && cell.y >= 1 && reach < farthest &&
                          std::abs(across.x * down.y - across.y * down.x) > least_area;
    if (!is_sound) throw node.error("has cells of no size, or far too large");
    // Instances repeat their scene's tiles, so the size of no file bounds them.
    cells_ += static_cast<std::int64_t>(layer.cells.size());
    if (cells_ > max_cells) throw node.error("takes the scene past the limit of 2^28 tiles");
    if (is_new) found_.tile_sets.push_back(read_tile_set(tile_set, *project_));
    return found_.layers.emplace_back(std::move(layer));
  }

  Project* project_;
  TileLayers found_;
  std::int64_t cells_ = 0;
  std::map<const Section*, std::size_t> indices_;  ///< Of the tile sets.
};

}  // namespace

TileLayers read_tile_layers(std::span<const Node> nodes, Project& project) {
  return LayerReader(project).run(nodes);
}

}  // namespace gridtune::godot
