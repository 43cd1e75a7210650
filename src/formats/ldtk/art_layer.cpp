#include "formats/ldtk/art_layer.hpp"

#include <algorithm>
#include <ranges>

namespace gridtune::ldtk {
namespace {

/// An empty layer declares any size in a few bytes. An IntGrid takes two bytes a cell, so this
/// allows 32 art layers as large as it, and 4 MB for a level that has none.
constexpr std::size_t dense_cells_per_byte = 16;
constexpr std::size_t dense_cells_for_free = std::size_t{1} << 20;

TileValue value_of_entry(const Json& entry, const Tileset* tileset) {
  const int id = entry.find_integer("t").value_or(-1);
  if (tileset == nullptr || id < 0 || static_cast<TileValue>(id) >= tileset->count)
    return unknown_tile;
  const int flips = entry.find_integer("f").value_or(0);
  return (tileset->first + id) | ((flips & mirrored_x) != 0 ? flipped_across : 0) |
         ((flips & mirrored_y) != 0 ? flipped_down : 0);
}

}  // namespace

Pixel read_pair(const Json& pair) {
  const std::vector<Json> numbers = pair.children();
  if (numbers.size() != 2) throw pair.error("expected two numbers");
  return {numbers[0].real(), numbers[1].real()};
}

std::optional<Point> cell_of_entry(const Json& entry, const Frame& frame) {
  const Pixel at = read_pair(entry.at("px"));
  const Pixel cell{at.x / frame.cell_width, at.y / frame.cell_height};
  if (cell.x < 0 || cell.y < 0 || cell.x >= frame.width || cell.y >= frame.height)
    return std::nullopt;
  return Point{static_cast<int>(cell.x), static_cast<int>(cell.y)};
}

TileValue art_at(const Layer& layer, Point cell) {
  const auto past = std::ranges::upper_bound(layer.blocks, cell, {}, &Block::corner);
  if (past == layer.blocks.begin()) return 0;
  const Block& block = *std::prev(past);
  const std::optional<std::size_t> index = block.index_of(cell);
  return index ? block.values[*index] : 0;
}

ArtLayerReader::ArtLayerReader(const Project& project, const Json& level)
    : project_(&project),
      spare_cells_(dense_cells_for_free + dense_cells_per_byte * level.raw().size()) {}

void ArtLayerReader::read(const Json& instance, Layer& layer) {
  layer.kind = Layer::Kind::art;
  layer.is_derived = instance.at("__type").text() != "Tiles";
  layer.only_tileset = project_->sheet_of(instance);
  const Tileset* const tileset =
      layer.only_tileset ? &project_->sheets[*layer.only_tileset].tileset : nullptr;

  // Of the tiles in one cell, the last is on top.
  const auto for_each_entry = [&](const auto& put) {
    for (const std::string_view key : {"autoLayerTiles", "gridTiles"}) {
      for (const Json& entry : instance.list(key)) {
        if (const std::optional<Point> cell = cell_of_entry(entry, layer.frame))
          put(*cell, layer.is_derived ? 1 : value_of_entry(entry, tileset));
      }
    }
  };
  const std::size_t area = checked_area(layer.frame.width, layer.frame.height);
  if (area <= spare_cells_) {
    spare_cells_ -= area;
    Block block{{}, layer.frame.width, layer.frame.height, std::vector<TileValue>(area)};
    for_each_entry(
        [&](Point cell, TileValue value) { block.values[*block.index_of(cell)] = value; });
    layer.blocks.push_back(std::move(block));
  } else {
    std::map<Point, TileValue> tiles;
    for_each_entry([&](Point cell, TileValue value) { tiles[cell] = value; });
    for (const auto& [cell, value] : tiles) layer.blocks.push_back({cell, 1, 1, {value}});
  }
}

void ArtLayerReader::read_fixed_tiles(const Json& instance, Layer& layer) const {
  const std::optional<std::size_t> sheet = project_->sheet_of(instance);
  const std::set<TileValue>& described = project_->tile_data.described;
  if (!sheet || described.empty()) return;
  const auto tile_of = [&](const Json& entry) -> std::optional<PlacedTile> {
    const std::optional<Point> cell = cell_of_entry(entry, layer.frame);
    if (!cell) return std::nullopt;
    return {{*cell, value_of_entry(entry, &project_->sheets[*sheet].tileset) & Layer::gid_bits}};
  };
  for (const Json& entry : instance.list("autoLayerTiles")) {
    if (const auto tile = tile_of(entry); tile && described.contains(tile->value))
      layer.fixed_tiles.push_back(*tile);
  }
  std::set<Point> covered;
  const std::vector<Json> from_the_bottom = instance.list("gridTiles");
  for (const Json& entry : std::views::reverse(from_the_bottom)) {
    const std::optional<PlacedTile> tile = tile_of(entry);
    if (tile && !covered.insert(tile->cell).second && described.contains(tile->value))
      layer.fixed_tiles.push_back(*tile);
  }
}

}  // namespace gridtune::ldtk
