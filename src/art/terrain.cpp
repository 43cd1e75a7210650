#include "art/terrain.hpp"

#include "tune/random.hpp"

namespace gridtune::art {
namespace {

/// The corner, edge and corner along a side, clockwise.
std::array<int, 3> along(const TerrainSet::Colours& colours, Side side) {
  return {colours[(2 * side + 7) % 8], colours[2 * side], colours[2 * side + 1]};
}

}  // namespace

Terrain::Terrain(std::span<const Tileset> tilesets, TileIndex& index) {
  std::size_t set = 0;
  for (const Tileset& tileset : tilesets) {
    for (const TerrainSet& each : tileset.terrain_sets) {
      std::map<TerrainSet::Colours, std::size_t> known;
      for (const TerrainSet::Member& member : each.members) {
        const auto [entry, is_new] = known.try_emplace(member.colours, kinds_.size());
        if (is_new) kinds_.push_back({set, member.colours});
        const TileId tile = index.id_of({tileset.name, member.id});
        if (member.weight > 0) kinds_[entry->second].weights.emplace_back(tile, member.weight);
        kinds_of_.resize(index.size());
        kinds_of_[tile].push_back(entry->second);
      }
      ++set;
    }
  }
}

std::span<const std::size_t> Terrain::kinds_of(TileId tile) const {
  if (tile >= kinds_of_.size()) return {};
  return kinds_of_[tile];
}

bool Terrain::is_in_set(TileId tile, std::size_t set) const {
  return std::ranges::any_of(kinds_of(tile),
                             [&](std::size_t kind) { return kinds_[kind].set == set; });
}

std::optional<std::pair<TerrainSet::Colours, TerrainSet::Colours>> Terrain::colours_of(
    TileId a, TileId b) const {
  for (const std::size_t first : kinds_of(a)) {
    for (const std::size_t second : kinds_of(b)) {
      if (kinds_[first].set == kinds_[second].set)
        return std::pair{kinds_[first].colours, kinds_[second].colours};
    }
  }
  return std::nullopt;
}

std::optional<bool> Terrain::meets(TileId a, Side side, TileId b) const {
  const auto colours = colours_of(a, b);
  if (!colours) return std::nullopt;
  std::array theirs = along(colours->second, facing(side));
  std::ranges::reverse(theirs);
  return along(colours->first, side) == theirs;
}

bool Terrain::ends(TileId tile, Side side) const {
  return holds(tile) && std::ranges::all_of(kinds_of(tile), [&](std::size_t kind) {
           return along(kinds_[kind].colours, side) == std::array{0, 0, 0};
         });
}

int Terrain::difference(TileId a, TileId b) const {
  const auto colours = colours_of(a, b);
  int places = 0;
  for (std::size_t i = 0; colours && i < colours->first.size(); ++i)
    places += colours->first[i] != colours->second[i] ? 1 : 0;
  return places;
}

TileId pick_tile(const Terrain::Kind& kind, Point cell, const std::function<bool(TileId)>& suits) {
  // Each tile in turn takes over with the chance of its share of the weight so far.
  constexpr std::size_t resolution = 1 << 20;
  Random random(draw_for(cell));
  TileId picked = no_tile;
  double total = 0;
  for (const auto& [tile, weight] : kind.weights) {
    if (!suits(tile)) continue;
    total += weight;
    if (static_cast<double>(random.below(resolution)) / resolution <= weight / total) picked = tile;
  }
  return picked;
}

std::uint64_t draw_for(Point cell) {
  return scramble(static_cast<std::uint64_t>(cell.y) << 32 | static_cast<std::uint32_t>(cell.x));
}

}  // namespace gridtune::art
