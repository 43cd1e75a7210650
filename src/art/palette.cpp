#include "art/palette.hpp"

#include "formats/layered/plain_walls.hpp"

namespace gridtune::art {
namespace {

/// Every selector whose cells would change the level's meaning if they moved, but for the walls.
std::vector<Selector> meaningful_selectors(const Reading& reading) {
  std::vector<Selector> selectors = Selector::parse_all(reading.options.places);
  selectors.insert(selectors.end(), reading.walls.markers.begin(), reading.walls.markers.end());
  for (const MovementList& list : movement_lists()) {
    for (const std::string& value : reading.options.movement.*list.values)
      std::ranges::move(list.selectors_in(value), std::back_inserter(selectors));
  }
  return selectors;
}

std::vector<Parts::Tiles> on_layer(const Parts& parts, std::size_t layer) {
  std::vector<Parts::Tiles> found = parts.tiles;
  std::erase_if(found, [layer](const Parts::Tiles& tiles) { return tiles.layer != layer; });
  return found;
}

Palette::Entry entry_for(const TileIndex::Name& name, const Model& model, const Walls& walls) {
  const TileValue id = name.id & Layer::gid_bits;
  const auto tileset = std::ranges::find_if(model.tilesets, [&](const Tileset& each) {
    return each.name == name.tileset && id < each.count;
  });
  if (tileset == model.tilesets.end()) return {};
  const auto extra_cells = [](int pixels, double cell) {
    return std::max(static_cast<int>(std::lround(pixels / cell)) - 1, 0);
  };
  const Point size =
      tileset->own_sizes.contains(id) ? tileset->own_sizes.at(id) : tileset->tile_size;
  Palette::Entry entry{.value = tileset->first + name.id,
                       .tileset = static_cast<std::size_t>(tileset - model.tilesets.begin()),
                       .overhang = {extra_cells(size.x, walls.frame.cell_width),
                                    extra_cells(size.y, walls.frame.cell_height)},
                       .is_animated = tileset->animated.contains(id)};
  if (const auto found = model.tile_properties.find(tileset->first + id);
      found != model.tile_properties.end()) {
    entry.has_properties = count_set(found->second) > 0;
    entry.has_side_list = has_side_list(found->second, walls);
  }
  return entry;
}

}  // namespace

Palette::Palette(const Model& model, const Reading& reading, const TileMap& map,
                 const TileIndex& index)
    : model_(&model), entries_(index.size()) {
  for (TileId tile = 1; tile < entries_.size(); ++tile)
    entries_[tile] = entry_for(index.name_of(tile), model, reading.walls);

  const Parts walls = wall_parts(model, reading.walls);
  const Parts reserved = parts_named_by(model, meaningful_selectors(reading));
  for (const TileMap::Layer& layer : map.layers) {
    layers_.push_back({on_layer(walls, layer.index), on_layer(reserved, layer.index),
                       model.layers[layer.index].only_tileset});
  }
  for (std::size_t i = 0; i < map.tiles.size(); ++i) {
    const std::vector<Parts::Tiles>& parts = layers_[i % layers_.size()].walls;
    ++entries_[map.tiles[i]].uses;
    entries_[map.tiles[i]].is_on_wall_layer |= !parts.empty() && !parts.front().by_tile;
  }
  const auto is_apart = [&](const Parts::Tiles& tiles) {
    return !tiles.by_tile && !map.has_layer(tiles.layer);
  };
  walls_are_tiles_ =
      !walls.tiles.empty() && walls.objects.empty() && std::ranges::none_of(walls.tiles, is_apart);
}

bool Palette::is_among(TileId tile, std::span<const Parts::Tiles> parts) const {
  return std::ranges::any_of(parts, [&](const Parts::Tiles& tiles) {
    return tiles.holds(entries_[tile].value & Layer::gid_bits);
  });
}

bool Palette::makes_wall(TileId tile, int layer) const {
  return is_among(tile, layers_[layer].walls);
}

bool Palette::is_reserved(TileId tile, int layer) const {
  return entries_[tile].has_side_list || is_among(tile, layers_[layer].reserved);
}

bool Palette::can_place(TileId tile, int layer) const {
  const Entry& entry = entries_[tile];
  return entry.value != 0 && layers_[layer].only_tileset.value_or(entry.tileset) == entry.tileset &&
         !is_reserved(tile, layer);
}

std::optional<Point> Palette::step_in_image(TileId a, TileId b) const {
  const Entry& first = entries_[a];
  const Entry& second = entries_[b];
  if (first.value == 0 || second.value == 0 || first.tileset != second.tileset) return std::nullopt;
  const Tileset& tileset = model_->tilesets[first.tileset];
  if (tileset.columns == 0) return a == b ? std::optional(Point{}) : std::nullopt;
  const auto place = [&](const Entry& entry) {
    const auto id = static_cast<int>((entry.value & Layer::gid_bits) - tileset.first);
    return Point{id % tileset.columns, id / tileset.columns};
  };
  return place(second) - place(first);
}

bool Palette::is_drawn_beside(TileId a, Side side, TileId b) const {
  return step_in_image(a, b) == four_steps[side];
}

bool Palette::is_drawn_near(TileId a, TileId b) const {
  constexpr int reach = 2;
  const std::optional<Point> step = step_in_image(a, b);
  return step && cells_apart(*step, {}) <= reach;
}

}  // namespace gridtune::art
