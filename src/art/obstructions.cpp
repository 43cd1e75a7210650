#include "art/obstructions.hpp"

#include "art/mend.hpp"
#include "base/strings.hpp"

namespace gridtune::art {
namespace {

/// Each takes a line to read.
constexpr std::size_t most_described = 4;

std::string describe_tile(const GameArt& art, Slot slot) {
  const TileMap& map = art.level();
  const TileIndex::Name& name = art.index.name_of(map[slot]);
  return "tile " + std::to_string(name.id & Layer::gid_bits) + " of " + in_quotes(name.tileset) +
         " (GID " + std::to_string(art.palette[map[slot]].value & Layer::gid_bits) + ") on " +
         in_quotes(map.layers[slot.layer].name);
}

std::string why_not(Canvas& canvas, Edit edit) {
  const GameArt& art = canvas.art();
  const TileMap& map = canvas.settled();
  const Point origin = art.reading->walls.frame.origin;
  const std::string where = " at " + to_string(edit.cell + origin);
  const Goal goal{{&edit.cell, 1}, edit.to, &map.walls};
  if (art.frozen.test(edit.cell)) return "the art" + where + " is locked";
  if (edit.to == Tile::wall) {
    const Slot top{edit.cell, map.top_layer(edit.cell)};
    return "no obstacle of the game suits " +
           (top.layer < 0 ? "the empty cell" : describe_tile(art, top)) + where;
  }
  const int layer = Critic(canvas, goal).barring_layer(map, edit.cell);
  if (layer < 0) return "no art that could go shows the wall" + where;

  const std::string tile = describe_tile(art, {edit.cell, layer}) + where;
  const std::optional<Patch> whole = mend(canvas, goal, thorough_steps);
  if (!whole || whole->cells.size() == 1) return "the game shows no way to end or cross " + tile;
  std::vector<std::string> cells;
  for (const Point cell : whole->cells) cells.push_back(to_string(cell + origin));
  return tile + " goes only with all of " + list_of(cells, " ");
}

/// Walls on the same tile do.
bool have_one_cause(const Canvas& canvas, Edit one, Edit other) {
  const TileMap& map = canvas.settled();
  const auto ground = [&](Point cell) {
    const int layer = map.top_layer(cell);
    return std::pair(layer < 0 ? no_tile : map[{cell, layer}], canvas.art().frozen.test(cell));
  };
  return one.to == Tile::wall && other.to == Tile::wall && ground(one.cell) == ground(other.cell);
}

}  // namespace

Message describe_obstructions(Canvas& canvas, std::span<const Edit> unshown) {
  canvas.clear();
  std::vector<Edit> described;
  std::vector<std::string> causes;
  for (const Edit& edit : unshown) {
    if (described.size() == most_described) break;
    const auto is_alike = [&](Edit other) { return have_one_cause(canvas, edit, other); };
    if (std::ranges::any_of(described, is_alike)) continue;
    described.push_back(edit);
    causes.push_back(why_not(canvas, edit));
  }
  causes.resize(unshown.size());

  Message options;
  for (const auto& [to, option] :
       {std::pair{Tile::wall, "wall-tile"}, {Tile::floor, "floor-tile"}}) {
    if (std::ranges::count(unshown, to, &Edit::to) == 0) continue;
    options += (options.suggestions().empty() ? "" : " or ") + Message::suggesting(option);
  }
  return list_of(causes, "; ", described.size()) + " (" + options + " names a tile to use anyway)";
}

}  // namespace gridtune::art
