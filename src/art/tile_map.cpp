#include "art/tile_map.hpp"

#include <unordered_map>

#include "formats/layered/layered_source.hpp"
#include "grid/level_storage.hpp"
#include "search/regions.hpp"

namespace gridtune::art {
namespace {

/// Repainting keeps three copies, so this many take 400 MB.
constexpr std::int64_t most_slots = std::int64_t{1} << 25;
/// A collision layer may tell a few kinds of wall apart, such as water and rock.
constexpr std::size_t most_marker_tiles = 4;

bool has_few_tiles(const Layer& layer) {
  std::set<TileValue> values;
  layer.for_each_tile([&](Point /*cell*/, TileValue value) {
    if (values.size() <= most_marker_tiles) values.insert(value);
  });
  return values.size() <= most_marker_tiles;
}

/// With no layers yet. A region that holds an object is taken to be one that the player can be in.
TileMap read_plan(const LayeredSource& source, const Reading& reading) {
  const Mask& floor = floor_of(reading.level);
  TileMap map{.walls = floor.inverted(), .things = Mask(floor.width(), floor.height())};
  std::vector<Point> visited(reading.level.starts().begin(), reading.level.starts().end());
  std::ranges::copy(reading.level.finishes(), std::back_inserter(visited));
  source.for_each_occupant(reading.walls, [&](const Occupant& object) {
    if (object.is_zone) return;
    for (const Point cell : object.place.cells) {
      map.things.set(cell);
      if (floor.test(cell)) visited.push_back(cell);
    }
  });
  map.trodden = visited.empty() ? floor : reach(floor, visited);
  return map;
}

void read_layers(const Model& model, const Reading& reading, std::vector<TileMap::Layer> layers,
                 TileIndex& index, TileMap& map) {
  const Frame& frame = reading.walls.frame;
  const std::int64_t slots = std::int64_t{frame.width} * frame.height * std::ssize(layers);
  if (slots > most_slots)
    throw Error("its cells times its layers are past the limit of 2^25 for repainting");

  map.layers = std::move(layers);
  map.tiles.assign(slots, no_tile);
  std::unordered_map<TileValue, TileId> known;
  for (int depth = 0; depth < map.depth(); ++depth) {
    for (const Block& block : model.layers[map.layers[depth].index].blocks) {
      for (int i = 0; i < std::ssize(block.values); ++i) {
        if ((block.values[i] & Layer::gid_bits) == 0) continue;
        const Point cell = block.corner + Point{i % block.width, i / block.width} - frame.origin;
        if (!map.contains(cell)) continue;
        const auto [entry, is_new] = known.try_emplace(block.values[i]);
        if (is_new) entry->second = index.id_of(model, block.values[i]);
        map[{cell, depth}] = entry->second;
      }
    }
  }
}

TileId find_marker(const Model& model, const Parts& walls, const TileMap& map, TileIndex& index) {
  for (const Parts::Tiles& tiles : walls.tiles) {
    const Layer& layer = model.layers[tiles.layer];
    if (tiles.by_tile || layer.kind != Layer::Kind::tiles || map.has_layer(tiles.layer)) continue;
    for (const Block& block : layer.blocks) {
      const auto found =
          std::ranges::find_if(block.values, [](TileValue each) { return each != 0; });
      if (found != block.values.end()) return index.id_of(model, *found);
    }
  }
  return no_tile;
}

}  // namespace

TileId TileIndex::id_of(const Name& name) {
  const auto [entry, is_new] = ids_.try_emplace(name, static_cast<TileId>(names_.size()));
  if (is_new) names_.push_back(name);
  return entry->second;
}

TileId TileIndex::id_of(const Model& model, TileValue value) {
  const auto above =
      std::ranges::upper_bound(model.tilesets, value & Layer::gid_bits, {}, &Tileset::first);
  if (above == model.tilesets.begin()) return id_of({"", value});
  return id_of({std::prev(above)->name, value - std::prev(above)->first});
}

TileMap read_tile_map(const LayeredSource& source, const Reading& reading, TileIndex& index) {
  const Model& model = source.model();
  const Parts walls = wall_parts(model, reading.walls);
  std::vector<TileMap::Layer> all;
  std::vector<TileMap::Layer> without_markers;
  for (std::size_t i = 0; i < model.layers.size(); ++i) {
    const std::size_t at = model.top_layer_is_first ? model.layers.size() - 1 - i : i;
    const Layer& layer = model.layers[at];
    if (!layer.is_placed_by_hand() || layer.is_elsewhere || !layer.visible ||
        layer.frame != reading.walls.frame)
      continue;
    all.push_back({layer.name, at});
    const auto is_whole_layer = [at](const Parts::Tiles& tiles) {
      return tiles.layer == at && !tiles.by_tile;
    };
    if (std::ranges::none_of(walls.tiles, is_whole_layer) || !has_few_tiles(layer))
      without_markers.push_back(all.back());
  }
  TileMap map = read_plan(source, reading);
  // Designers often leave the collision layer switched on. It is art only if nothing else is.
  read_layers(model, reading, std::move(without_markers), index, map);
  if (map.layers.size() < all.size() && !shows_walls(map))
    read_layers(model, reading, std::move(all), index, map);
  map.marker = find_marker(model, walls, map, index);
  return map;
}

Mask borderland(const TileMap& map) {
  return (map.walls & map.trodden.grown()) | (map.trodden & map.walls.grown());
}

bool shows_walls(const TileMap& map) {
  // Ground lies on both sides of the border, and an obstacle nearly always on one.
  constexpr int walls_to_one_floor = 3;
  constexpr int shown_one_in = 3;
  const Mask border = borderland(map);
  std::unordered_map<TileId, int> balance;
  border.for_each([&](Point cell) {
    for (const TileId tile : map.stack(cell))
      balance[tile] += map.walls.test(cell) ? 1 : -walls_to_one_floor;
  });
  const auto is_obstacle = [&](TileId tile) { return tile != no_tile && balance[tile] > 0; };
  std::int64_t shown = 0;
  const Mask walls = border & map.walls;
  walls.for_each([&](Point cell) { shown += std::ranges::any_of(map.stack(cell), is_obstacle); });
  return shown > 0 && shown * shown_one_in >= walls.count();
}

}  // namespace gridtune::art
