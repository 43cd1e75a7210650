#include "art/game_art.hpp"

#include "art/game_maps.hpp"
#include "art/water.hpp"
#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/layered/layered_source.hpp"
#include "formats/selection.hpp"
#include "grid/level_storage.hpp"
#include "rules/edit_rules.hpp"

namespace gridtune::art {
namespace {

/// With fewer, many a tile has been seen in only one setting.
constexpr std::int64_t enough_maps = 3;

std::vector<TileMap> read_maps(const DocumentStorage& document, const std::filesystem::path& folder,
                               TileIndex& index, Notes& notes) {
  std::vector<TileMap> maps{read_tile_map(*document.source().layered(), document.reading, index)};
  if (maps.front().layers.empty()) return maps;
  const std::size_t known = index.size();
  std::ranges::move(read_other_maps(document, folder, index, notes), std::back_inserter(maps));
  const auto is_in_level = [known](TileId tile) { return tile != no_tile && tile < known; };
  const auto is_kin = [&](const TileMap& map) {
    return std::ranges::any_of(map.tiles, is_in_level);
  };
  if (!folder.empty() && std::ranges::none_of(std::span(maps).subspan(1), is_kin))
    notes.emplace_back("no map in " + to_name(folder) + " has a tile that this level has");
  return maps;
}

/// A value that belongs on a layer of the walls that is not art keeps that meaning.
TileId read_named_tile(const std::optional<std::string>& text, std::string_view option,
                       GameArt& art) {
  if (!text || art.level().layers.empty()) return no_tile;
  const std::optional<TileValue> value =
      art.model->layers[art.level().layers.front().index].spelling.parse(*text);
  for (const Parts::Tiles& tiles : wall_parts(*art.model, art.reading->walls).tiles) {
    if (art.level().has_layer(tiles.layer)) continue;
    bool is_used = art.model->layers[tiles.layer].kind == Layer::Kind::int_grid;
    art.model->layers[tiles.layer].for_each_tile(
        [&](Point /*cell*/, TileValue each) { is_used |= !tiles.by_tile && each == value; });
    if (is_used) return no_tile;
  }
  if (value == 0) return no_tile;
  const auto holds_it = [&](const Tileset& tileset) {
    return (*value & Layer::gid_bits) - tileset.first < tileset.count;
  };
  if (!value || std::ranges::none_of(art.model->tilesets, holds_it)) {
    throw Error(Message::suggesting(option, *text) +
                " is not the GID of a tile in this level's tilesets");
  }
  return art.index.id_of(*art.model, *value);
}

TileValue usable_marker(const GameArt& art) {
  for (const TileMap& map : art.maps) {
    if (const TileValue value = art.palette[map.marker].value; value != 0) return value;
  }
  return art.palette[art.wall_tile].value;
}

std::vector<std::vector<TileId>> find_wall_blocks(const TileMap& map, const Palette& palette) {
  // Enough for a wall's corners and ends. The mender finds the rest from these.
  constexpr std::size_t most_blocks = 16;
  std::vector<std::vector<TileId>> blocks(map.depth());
  for (int layer = 0; layer < map.depth(); ++layer) {
    std::set<TileId> tiles;
    map.walls.for_each([&](Point cell) {
      if (palette.makes_wall(map[{cell, layer}], layer)) tiles.insert(map[{cell, layer}]);
    });
    blocks[layer].assign(tiles.begin(), tiles.end());
    std::ranges::stable_sort(blocks[layer], std::greater{},
                             [&](TileId tile) { return palette[tile].uses; });
    blocks[layer].resize(std::min(tiles.size(), most_blocks));
  }
  return blocks;
}

Mask find_hidden(const TileMap& map, const Palette& palette) {
  Mask hidden(map.walls.width(), map.walls.height());
  map.for_each_cell([&](Point cell) {
    for (const TileId tile : map.stack(cell))
      for_each_overhung(map, cell, palette[tile].overhang, [&](Point each) { hidden.set(each); });
  });
  return hidden;
}

Mask find_bridged(const TileMap& map, const Habits& habits) {
  Mask bridged = map.walls.inverted();
  const auto is_bridge = [&](TileId tile) { return habits[tile].is_bridge; };
  map.for_each_cell([&](Point cell) {
    if (std::ranges::none_of(map.stack(cell), is_bridge)) bridged.set(cell, false);
  });
  return bridged;
}

Mask locked_by_user(const Source& source, const Reading& reading) {
  Mask cells(reading.level.width(), reading.level.height());
  Notes said_already;
  for (const Selector& selector : Selector::parse_all(reading.options.lock)) {
    if (const auto found = select_cells(source, selector, Role::lock, reading, said_already))
      cells = std::move(cells) | *found;
  }
  return cells & locks_of(reading.level);
}

/// Plans a flip of every cell at once, to learn what value each would get.
Mask redrawn_by_rules(const LayeredSource& source, const Reading& reading, const GameArt& art) {
  std::vector<Point> cells;
  art.level().for_each_cell([&](Point cell) { cells.push_back(cell); });
  const std::vector<Edit> edits = edits_flipping(reading.level, cells);
  const Repainting paint;
  Mask redrawn(reading.level.width(), reading.level.height());
  const Plan plan = plan_edits(source.model(),
                               {reading.level, reading.walls, reading.options, edits, {}, &paint});
  for (const auto& [layer, values] : plan.tiles) {
    for (const auto& [cell, value] : values) {
      if (source.redraws(layer, cell, value)) redrawn.set(cell - reading.walls.frame.origin);
    }
  }
  return redrawn;
}

/// One map may have nothing but void for its walls, in a game whose tile objects are mere markers.
bool mostly_show_walls(std::span<const TileMap> maps) {
  return 2 * std::ranges::count_if(maps, shows_walls) >= std::ssize(maps);
}

Mask find_redrawn(const LayeredSource& source, const Reading& reading, const GameArt& art) {
  const Model& model = source.model();
  const TileMap& map = art.level();
  const Parts walls = wall_parts(model, reading.walls);
  const auto has_rules = [&](const Parts::Tiles& tiles) {
    return !model.layers[tiles.layer].derived_art.empty();
  };
  if (std::ranges::any_of(walls.tiles, has_rules)) return redrawn_by_rules(source, reading, art);

  // Failing other art, an IntGrid's colours or a tile object is all that the player sees.
  const auto is_int_grid = [&](const Parts::Tiles& tiles) {
    return model.layers[tiles.layer].kind == Layer::Kind::int_grid;
  };
  const auto is_picture = [&](std::size_t index) {
    return model.objects[index].shape.kind == Shape::Kind::tile;
  };
  const bool are_their_own_art = map.layers.empty() ||
                                 std::ranges::any_of(walls.tiles, is_int_grid) ||
                                 std::ranges::any_of(walls.objects, is_picture);
  return Mask(map.walls.width(), map.walls.height(),
              are_their_own_art && !mostly_show_walls(art.maps));
}

bool is_mostly_bare(const TileMap& map) {
  const Mask floor = map.walls.inverted();
  int bare = 0;
  floor.for_each([&](Point cell) { bare += map.top_layer(cell) < 0 ? 1 : 0; });
  return 2 * std::int64_t{bare} >= floor.count();
}

}  // namespace

GameArt::GameArt(const DocumentStorage& document, const std::filesystem::path& learn_from,
                 Notes& notes)
    : model(&document.source().layered()->model()),
      reading(&document.reading),
      maps(read_maps(document, learn_from, index, notes)),
      terrain(model->tilesets, index),
      wall_tile(read_named_tile(reading->options.wall_tile, "wall-tile", *this)),
      floor_tile(read_named_tile(reading->options.floor_tile, "floor-tile", *this)),
      palette(*model, *reading, level(), index),
      marker(usable_marker(*this)),
      habits(count_tiles(maps, index.size()), palette, terrain),
      water(find_water(level(), model->tilesets, palette, habits,
                       ParsedStorage::of(document.parsed).files, notes)),
      stamps(learn_stamps(maps, palette, habits)),
      runs(find_runs(level(), palette, habits)),
      wall_blocks(find_wall_blocks(level(), palette)),
      hidden(find_hidden(level(), palette)),
      bridged(find_bridged(level(), habits)),
      frozen(locked_by_user(document.source(), *reading)),
      redrawn(find_redrawn(*document.source().layered(), *reading, *this)),
      floor_may_be_bare(is_mostly_bare(level())) {
  const bool needs_examples = !redrawn.first() && terrain.kinds().empty() &&
                              (wall_tile == no_tile || floor_tile == no_tile);
  if (needs_examples && std::ssize(maps) < enough_maps) {
    notes.push_back("the art is learnt from only " + count_of(std::ssize(maps), "map") +
                    ", which may be too few; name more with " + Message::suggesting("learn-from") +
                    ", or the tiles with " + Message::suggesting("wall-tile") + " and " +
                    Message::suggesting("floor-tile"));
  }
  maps.resize(1);
}

}  // namespace gridtune::art
