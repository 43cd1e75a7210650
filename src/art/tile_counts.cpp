#include "art/tile_counts.hpp"

#include <unordered_map>

namespace gridtune::art {
namespace {

template <class Entry>
Entry find_entry(const std::vector<Entry>& entries, TileId tile) {
  const auto found = std::ranges::lower_bound(entries, tile, {}, &Entry::tile);
  return found != entries.end() && found->tile == tile ? *found : Entry{};
}

class Counter {
 public:
  explicit Counter(std::size_t tiles) : counts_(tiles) {}

  void add(const TileMap& map) {
    const Mask border = borderland(map);
    map.for_each_cell([&](Point cell) {
      for (int layer = 0; layer < map.depth(); ++layer) {
        if (map[{cell, layer}] != no_tile) add(map, {cell, layer}, border.test(cell));
      }
    });
  }

  std::vector<TileCounts> finish() {
    for (const Side side : onward_sides) {
      for (const auto& [pair, count] : beside_[side]) {
        const auto [first, second] = split(pair);
        counts_[first].beside[side].push_back({second, count.same_layer, count.any_layer});
        counts_[second].beside[facing(side)].push_back({first, count.same_layer, count.any_layer});
      }
    }
    for (const auto& [pair, count] : under_)
      counts_[split(pair).first].under.push_back({split(pair).second, count});
    for (TileCounts& tile : counts_) {
      for (auto& list : tile.beside) std::ranges::sort(list, {}, &TileCounts::Beside::tile);
      std::ranges::sort(tile.under, {}, &TileCounts::Under::tile);
    }
    return std::move(counts_);
  }

 private:
  using Pair = std::uint64_t;
  static Pair join(TileId first, TileId second) { return Pair{first} << 32 | second; }
  static std::pair<TileId, TileId> split(Pair pair) {
    return {static_cast<TileId>(pair >> 32), static_cast<TileId>(pair)};
  }

  void add(const TileMap& map, Slot slot, bool in_borderland) {
    const TileId tile = map[slot];
    TileCounts& counts = counts_[tile];
    const WallCount one{1, map.walls.test(slot.cell) ? 1 : 0};
    counts.uses.add(one);
    if (one.on_walls > 0 || map.trodden.test(slot.cell)) counts.in_play.add(one);
    if (in_borderland) counts.in_borderland.add(one);
    if (map.top_layer(slot.cell) == slot.layer) counts.on_top.add(one);
    counts.lowest += map.layer_under(slot) < 0 ? 1 : 0;
    for (const TileId lower : map.stack(slot.cell).first(slot.layer)) {
      if (lower != no_tile) under_[join(tile, lower)].add(one);
    }
    for (const Side side : sides) {
      if (!map.contains(slot.beside(side).cell)) continue;
      ++counts.inner[side];
      counts.bare[side] += map[slot.beside(side)] == no_tile ? 1 : 0;
    }
    for (const Side side : onward_sides) {
      const Point next = slot.beside(side).cell;
      for (int layer = 0; layer < map.depth() && map.contains(next); ++layer) {
        if (map[{next, layer}] == no_tile) continue;
        TileCounts::Beside& pair = beside_[side][join(tile, map[{next, layer}])];
        ++pair.any_layer;
        pair.same_layer += layer == slot.layer ? 1 : 0;
      }
    }
  }

  std::vector<TileCounts> counts_;
  std::array<std::unordered_map<Pair, TileCounts::Beside>, 4> beside_;
  std::unordered_map<Pair, WallCount> under_;
};

}  // namespace

TileCounts::Beside TileCounts::at(Side side, TileId tile) const {
  return find_entry(beside[side], tile);
}

WallCount TileCounts::over(TileId tile) const { return find_entry(under, tile).count; }

std::vector<TileCounts> count_tiles(std::span<const TileMap> maps, std::size_t tiles) {
  Counter counter(tiles);
  for (const TileMap& map : maps) counter.add(map);
  return counter.finish();
}

}  // namespace gridtune::art
