#include "formats/ldtk/grid_tiles.hpp"

#include "base/strings.hpp"
#include "formats/ldtk/art_layer.hpp"
#include "formats/ldtk/tile_list.hpp"

namespace gridtune::ldtk {
namespace {

ListedTile hand_placed(const Project& project, const Layer& layer, Point cell, TileValue value) {
  const TileSheet* const sheet =
      layer.only_tileset ? &project.sheets[*layer.only_tileset] : nullptr;
  // A value below the first, or with a turn that LDtk lacks, gives an id past the last.
  const TileValue id =
      (value & ~(flipped_across | flipped_down)) - (sheet != nullptr ? sheet->tileset.first : 0);
  const Frame& frame = layer.frame;
  if (sheet == nullptr || id >= sheet->tileset.count || cell.x < 0 || cell.y < 0 ||
      cell.x >= frame.width || cell.y >= frame.height) {
    throw Error("the layer " + in_quotes(layer.name) + " cannot hold the tile " +
                std::to_string(value) + " at " + to_string(cell));
  }
  const auto size = static_cast<std::int64_t>(frame.cell_width);
  return {.at = {cell.x * size, cell.y * size},
          .source = sheet->corner_of(static_cast<int>(id)),
          .flips = ((value & flipped_across) != 0 ? mirrored_x : 0) |
                   ((value & flipped_down) != 0 ? mirrored_y : 0),
          .id = static_cast<int>(id),
          .cell = cell.x + cell.y * frame.width};
}

}  // namespace

Occupancy write_grid_tiles(const LevelInFile& level, std::size_t layer,
                           const std::map<Point, TileValue>& values, Splices& splices) {
  const Layer& own = level.model->layers[layer];
  if (own.kind != Layer::Kind::art || own.is_derived)
    throw Error("the layer " + in_quotes(own.name) + " takes no tiles that are placed by hand");
  TileList list(level, layer, "gridTiles");

  // LDtk lists the cells in reading order, and the tiles of each from the bottom up.
  std::map<Point, std::vector<std::size_t>> stacks;
  for (std::size_t index = 0; index < list.entries().size(); ++index) {
    if (const std::optional<Point> cell = cell_of_entry(list.entries()[index], own.frame))
      stacks[*cell].push_back(index);
  }

  Occupancy occupancy;
  for (const auto& [cell, value] : values) {
    if (value == art_at(own, cell)) continue;
    const auto stack = stacks.lower_bound(cell);
    const std::size_t height =
        stack != stacks.end() && stack->first == cell ? stack->second.size() : 0;
    std::size_t place = stack == stacks.end() ? list.entries().size() : stack->second.front();
    if (height > 0) {
      place = stack->second.back();
      list.remove(place);
    }
    if (value != 0) list.insert(place, hand_placed(*level.project, own, cell, value));
    occupancy[cell] = value != 0 || height > 1;
  }
  list.write(splices);
  return occupancy;
}

}  // namespace gridtune::ldtk
