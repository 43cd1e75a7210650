#include "art/named_tiles.hpp"

#include <ranges>

#include "art/mend.hpp"
#include "art/place_stamps.hpp"

namespace gridtune::art {
namespace {

/// Its terrain's layer; or a layer on which it is a wall; or one on which it is seen.
int layer_for_wall(const Canvas& canvas, Point cell, TileId tile) {
  const GameArt& art = canvas.art();
  const TileMap& map = canvas.settled();
  for (Slot slot{cell, map.depth() - 1}; slot.layer >= 0; --slot.layer) {
    if (art.terrain.meets(tile, 0, map[slot]).has_value()) return slot.layer;
  }
  const auto layers = std::views::iota(0, map.depth());
  const auto makes_wall = [&](int layer) { return art.palette.makes_wall(tile, layer); };
  const auto first = std::ranges::find_if(layers, makes_wall);
  if (first != layers.end() && !std::ranges::all_of(layers, makes_wall)) return *first;
  return layer_for_obstacle(canvas, cell, tile).value_or(std::max(map.top_layer(cell), 0));
}

/// In place of the lowest obstacle, or of the ground if that obstacle is all that a wall is.
void draw_floor(const Canvas& canvas, Point cell, TileId tile, std::vector<Change>& changes) {
  const GameArt& art = canvas.art();
  const TileMap& map = canvas.settled();
  int layer = 0;
  bool replaces_obstacle = false;
  for (Slot slot{cell}; slot.layer < map.depth(); ++slot.layer) {
    const bool is_obstacle = art.bars_floor(map[slot], slot.layer);
    if (is_obstacle && (replaces_obstacle || art.palette.makes_wall(tile, slot.layer))) {
      changes.push_back({slot, no_tile});
    } else if (map[slot] != no_tile && !replaces_obstacle) {
      layer = slot.layer;
      replaces_obstacle = is_obstacle;
    }
  }
  if (!art.palette.makes_wall(tile, layer)) changes.push_back({{cell, layer}, tile});
}

/// If what stands on the cells can simply be taken away, it goes with its crown or gets its ends.
void lift_obstacles(Canvas& canvas, std::span<const Point> cells) {
  if (cells.size() > largest_goal) return;
  const std::optional<Patch> patch = mend(canvas, {cells, Tile::floor}, quick_steps);
  const auto draws_there = [&](const Change& change) {
    return change.tile != no_tile && std::ranges::binary_search(cells, change.slot.cell);
  };
  if (patch && std::ranges::none_of(patch->changes, draws_there)) canvas.lay({patch->changes});
}

}  // namespace

// A terrain is re-edged round it if that can be done. Of any other tile too little may be known.
Patch draw_named_tile(Canvas& canvas, std::vector<Point> cells, Tile to) {
  const GameArt& art = canvas.art();
  const TileId tile = art.named_tile(to);
  std::erase_if(cells, [&](Point cell) { return art.frozen.test(cell); });
  if (to == Tile::floor) lift_obstacles(canvas, cells);
  std::vector<Change> changes;
  for (const Point cell : cells) {
    if (to == Tile::wall) {
      changes.push_back({{cell, layer_for_wall(canvas, cell, tile)}, tile});
    } else {
      draw_floor(canvas, cell, tile, changes);
    }
  }
  std::erase_if(changes, [&](const Change& change) { return !canvas.is_free(change.slot); });
  std::optional<Patch> mended;
  if (art.terrain.holds(tile))
    mended = mend(canvas, {cells, to, nullptr, true}, thorough_steps, changes);
  return mended.value_or(Patch{changes, cells});
}

}  // namespace gridtune::art
