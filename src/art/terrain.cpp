#include "art/terrain.hpp"

#include "tune/random.hpp"

namespace gridtune::art {
namespace {

/// The corner, edge and corner along a side, clockwise.
std::array<int, 3> along(const TerrainSet::Colours& colours, Side side) {
  return {colours[(2 * side + 7) % 8], colours[2 * side], colours[2 * side + 1]};
}

}  // namespace

std::set<std::uint8_t> Terrain::Kind::colours_used() const {
  std::set used(colours.begin(), colours.end());
  used.erase(0);
  return used;
}

Terrain::Terrain(std::span<const Tileset> tilesets, TileIndex& index) {
  std::size_t set = 0;
  for (const Tileset& tileset : tilesets) {
    for (const TerrainSet& each : tileset.terrain_sets) {
      for (const TerrainSet::Member& member : each.members) {
        const auto [entry, is_new] = by_colours_.try_emplace({set, member.colours}, kinds_.size());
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

const Terrain::Kind* Terrain::kind_in(std::size_t set, TileId tile) const {
  for (const std::size_t kind : kinds_of(tile)) {
    if (kinds_[kind].set == set) return &kinds_[kind];
  }
  return nullptr;
}

const Terrain::Kind* Terrain::kind_with(std::size_t set, const TerrainSet::Colours& colours) const {
  const auto found = by_colours_.find({set, colours});
  return found != by_colours_.end() ? &kinds_[found->second] : nullptr;
}

std::set<Terrain::Colour> Terrain::colours_in(std::span<const TileId> tiles) const {
  std::set<Colour> colours;
  for (const TileId tile : tiles) {
    for (const std::size_t kind : kinds_of(tile)) {
      for (const std::uint8_t colour : kinds_[kind].colours)
        colours.emplace(kinds_[kind].set, colour);
    }
  }
  return colours;
}

bool Terrain::shuns(TileId tile) const {
  return holds(tile) && std::ranges::none_of(kinds_of(tile), [&](std::size_t kind) {
           return std::ranges::count(kinds_[kind].weights, tile,
                                     &std::pair<TileId, double>::first) > 0;
         });
}

std::optional<std::pair<TerrainSet::Colours, TerrainSet::Colours>> Terrain::colours_of(
    TileId a, TileId b) const {
  for (const std::size_t first : kinds_of(a)) {
    if (const Kind* const second = kind_in(kinds_[first].set, b))
      return std::pair{kinds_[first].colours, second->colours};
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
