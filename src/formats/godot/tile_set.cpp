#include "formats/godot/tile_set.hpp"

#include <utility>

namespace gridtune::godot {
namespace {

std::optional<std::filesystem::path> image_of(const Resource& owner, const std::string& key,
                                              Project& project) {
  std::optional<Resource::Value> texture = owner.find(key);
  // A lit tileset wraps its image, together with a normal map.
  if (texture && texture->text.starts_with("SubResource"))
    texture = project.resource(*texture, "texture").find("diffuse_texture");
  if (!texture || !texture->text.starts_with("ExtResource")) return std::nullopt;
  return project.path_of(*texture->file, texture->file->referred_to(texture->text));
}

void add_shape(bool is_one_way, Tile& tile) {
  if (is_one_way && !tile.has_shapes) tile.properties["one_way"] = "true";
  if (!is_one_way) tile.properties.erase("one_way");
  tile.has_shapes = true;
}

void read_shapes_of_3(const Resource& set, int id, TileSet& tiles) {
  const std::string prefix = std::to_string(id) + "/";
  Atlas& atlas = tiles.sources[id];
  const Tile bare = atlas.plain;
  const auto tile_at = [&](Point place) -> Tile& {
    return atlas.is_single ? atlas.plain
                           : tiles.tiles.try_emplace({id, 0, place}, bare).first->second;
  };
  const std::optional<Resource::Value> shapes = set.find(prefix + "shapes");
  if (!shapes && set.find(prefix + "shape"))
    add_shape(set.flag(prefix + "shape_one_way", false), tile_at({}));
  if (!shapes) return;
  for (const std::string_view item : items_of(shapes->text)) {
    Section entry{.tag = item, .properties = {{"shape", item}}};
    if (item.starts_with('{')) {
      entry.properties.clear();
      const std::vector<std::string_view> parts = items_of(item);
      for (std::size_t i = 0; i + 1 < parts.size(); i += 2)
        entry.properties[unquoted(parts[i])] = parts[i + 1];
    }
    const Resource shape{{{shapes->file, &entry}}};
    if (shape.find("shape"))
      add_shape(shape.flag("one_way", false), tile_at(shape.whole_pair("autotile_coord")));
  }
}

void read_tile_of_3(const Resource& set, int id, Project& project, TileSet& tiles) {
  constexpr double autotile_mode = 1;
  const std::string prefix = std::to_string(id) + "/";
  const double mode =
      set.number(prefix + "tile_mode", set.flag(prefix + "is_autotile", false) ? autotile_mode : 0);
  tiles.has_autotiles |= mode == autotile_mode;
  Atlas& atlas = tiles.sources[id] = {.name = set.word(prefix + "name"),
                                      .image = image_of(set, prefix + "texture", project),
                                      .is_single = mode == 0};
  atlas.plain.offset = set.pair(prefix + "tex_offset");
  atlas.plain.tint = set.colour(prefix + "modulate");
  if (const std::optional<Resource::Value> region = set.find(prefix + "region")) {
    const std::vector<double> box = region->file->numbers(region->text, 4);
    atlas.corner = {static_cast<int>(box[0]), static_cast<int>(box[1])};
    atlas.tile_size = {static_cast<int>(box[2]), static_cast<int>(box[3])};
  }
  if (!atlas.is_single) {
    constexpr Point default_subtile{64, 64};
    const Point region = std::exchange(
        atlas.tile_size, set.whole_pair(prefix + "autotile/tile_size", default_subtile));
    const int gap = static_cast<int>(set.number(prefix + "autotile/spacing"));
    const auto count = [gap](int whole, int each) {
      return std::max((whole + gap) / std::max(each + gap, 1), 1);
    };
    atlas.gap = {gap, gap};
    atlas.places = {count(region.x, atlas.tile_size.x), count(region.y, atlas.tile_size.y)};
  }
  read_shapes_of_3(set, id, tiles);
}

/// The tile that a key such as `3:1/0` declares.
std::optional<TileKey> parse_key(int source, std::string_view key) {
  const std::size_t colon = key.find(':');
  const std::size_t slash = key.find('/');
  if (slash == std::string_view::npos || colon > slash) return std::nullopt;
  const auto x = parse_number<std::uint16_t>(key.substr(0, colon));
  const auto y = parse_number<std::uint16_t>(key.substr(colon + 1, slash - colon - 1));
  const auto alternative = parse_number<std::uint16_t>(key.substr(slash + 1));
  return x && y && alternative ? std::optional(TileKey{source, *alternative, {*x, *y}})
                               : std::nullopt;
}

Tile read_tile_of_4(const Resource& set, const Resource& atlas, const std::string& key) {
  const std::string prefix = key + "/";
  const Pixel origin = atlas.pair(prefix + "texture_origin");
  Tile tile{.span = atlas.whole_pair(key.substr(0, key.find('/')) + "/size_in_atlas", {1, 1}),
            .offset = {-origin.x, -origin.y},
            .flips = (atlas.flag(prefix + "flip_h", false) ? flipped_across : 0) |
                     (atlas.flag(prefix + "flip_v", false) ? flipped_down : 0) |
                     (atlas.flag(prefix + "transpose", false) ? flipped_diagonally : 0),
            .tint = atlas.colour(prefix + "modulate")};
  for (const auto& [index, value] : atlas.under(prefix + "custom_data_")) {
    const std::string name = set.word("custom_data_layer_" + index + "/name");
    if (!name.empty()) tile.properties[name] = unquoted(value);
  }
  constexpr std::string_view points = "points";
  // The coordinates of a triangle.
  constexpr std::size_t fewest_numbers = 6;
  for (const auto& [name, value] : atlas.under(prefix + "physics_layer_")) {
    if (!name.ends_with(points) || items_of(value).size() < fewest_numbers) continue;
    const std::string polygon =
        prefix + "physics_layer_" + name.substr(0, name.size() - points.size());
    add_shape(atlas.flag(polygon + "one_way", false), tile);
  }
  return tile;
}

void read_source_of_4(const Resource& set, int id, const Resource& source, Project& project,
                      TileSet& tiles) {
  constexpr Point default_region{16, 16};
  Atlas& atlas =
      tiles.sources[id] = {.name = source.word("resource_name"),
                           .image = image_of(source, "texture", project),
                           .corner = source.whole_pair("margins"),
                           .tile_size = source.whole_pair("texture_region_size", default_region),
                           .gap = source.whole_pair("separation")};
  atlas.has_scenes = source.type() == "TileSetScenesCollectionSource";
  for (const auto& [name, value] : source.under("")) {
    const std::optional<TileKey> key = parse_key(id, name);
    if (!key) continue;
    // Many sources may share one atlas.
    constexpr std::size_t most_tiles = 1 << 18;
    if (tiles.tiles.size() >= most_tiles)
      throw Error("a TileSet goes past the limit of 2^18 tiles");
    tiles.tiles[*key] = read_tile_of_4(set, source, name);
    atlas.places = {std::max(atlas.places.x, key->place.x + 1),
                    std::max(atlas.places.y, key->place.y + 1)};
  }
}

}  // namespace

const Tile* TileSet::find(TileKey key) const {
  const auto source = sources.find(key.source);
  if (source == sources.end()) return nullptr;
  const auto tile = tiles.find(key);
  return tile == tiles.end() ? &source->second.plain : &tile->second;
}

TileSet read_tile_set(const Resource& resource, Project& project) {
  TileSet tiles;
  for (const auto& [key, value] : resource.under("")) {
    const std::size_t slash = std::min(key.find('/'), key.size());
    const std::string_view first = std::string_view(key).substr(0, slash);
    if (const auto id = parse_number<int>(first); id && *id >= 0 && !tiles.sources.contains(*id))
      read_tile_of_3(resource, *id, project, tiles);
    tiles.has_autotiles |= first.starts_with("terrain_set_");
    const auto id = first == "sources" && slash < key.size()
                        ? parse_number<std::uint16_t>(key.substr(slash + 1))
                        : std::nullopt;
    if (const auto source = id ? resource.find(key) : std::nullopt)
      read_source_of_4(resource, *id, project.resource(*source, "tile source"), project, tiles);
  }
  return tiles;
}

}  // namespace gridtune::godot
