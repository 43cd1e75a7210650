// From an obstacle, a flood follows each side on which a picture goes on. If it soon stops on all
// of them, what it has gathered is a stamp.
#include "art/stamps.hpp"

#include <utility>

namespace gridtune::art {
namespace {

/// A large tree has this many. A house has more, and is no mere obstacle: it has a door.
constexpr std::size_t most_pieces = 12;
/// The share of a side's neighbours that are bare or ground, where a picture stops there.
constexpr int open_if_it_stops = 20;
/// Layers over the player hold a few obstacles by mistake. Those under it hold at least this share
/// of what the fullest does.
constexpr int share_under_player = 15;

/// Of a map to itself.
constexpr std::int64_t full_likeness = 100;

/// The share of the tiles in either that both use. A cave is like other caves, and unlike a shop.
std::int64_t likeness(const TileMap& map, const Palette& palette, std::int64_t in_level) {
  std::vector<bool> seen(palette.size());
  std::int64_t in_both = 0;
  std::int64_t only_there = 0;
  for (const TileId tile : map.tiles) {
    if (!seen[tile]) ++(palette[tile].uses > 0 ? in_both : only_there);
    seen[tile] = true;
  }
  return full_likeness * in_both / std::max<std::int64_t>(in_level + only_there, 1);
}

class StampFinder {
 public:
  StampFinder(const Palette& palette, const Habits& habits)
      : palette_(&palette), habits_(&habits) {}

  void search(const TileMap& map) {
    if (++maps_ == 1) in_level_ = std::ssize(std::set(map.tiles.begin(), map.tiles.end()));
    likeness_ = likeness(map, *palette_, in_level_);
    for (const TileMap::Layer& layer : map.layers) ++layers_[layer.name].maps;
    std::vector<bool> seen(map.tiles.size());
    (map.walls & borderland(map)).for_each([&](Point cell) {
      for (Slot slot{cell}; slot.layer < map.depth(); ++slot.layer) {
        const TileId tile = map[slot];
        if (seen[map.index_of(slot)] || !(*habits_)[tile].shows_wall ||
            (*palette_)[tile].value == 0)
          continue;
        if (const auto slots = gather(map, slot, seen)) record(map, *slots);
      }
    });
  }

  Stamps finish(const TileMap& level) {
    Stamps stamps{{}, top_layer(level)};
    for (auto& [pieces, found] : found_) {
      for (std::size_t i = 0; i < pieces.size(); ++i) {
        const auto uses = [&](const TileMap::Layer& layer) { return found.layers[i][layer.name]; };
        const auto usual = std::ranges::max_element(level.layers, {}, uses);
        if (uses(*usual).second > 0)
          found.stamp.pieces[i].layer = static_cast<int>(usual - level.layers.begin());
      }
      stamps.all.push_back(std::move(found.stamp));
    }
    return stamps;
  }

 private:
  struct Found {
    Stamp stamp;
    int last_map = 0;
    /// For each piece, its uses on a layer of each name: in the level, and in the game.
    std::vector<std::map<std::string, std::pair<int, int>>> layers;
  };
  struct LayerUse {
    int maps = 0;
    int obstacles = 0;
  };

  /// Where there is one layer for everything, a rock is drawn with the ground round it.
  bool stops(TileId tile, Side side) {
    if ((*habits_)[tile].ends[side]) return true;
    const auto [entry, is_new] = stops_in_ground_.try_emplace({tile, side});
    if (!is_new || !(*habits_)[tile].is_base) return entry->second;
    const TileCounts& counts = habits_->counts(tile);
    int open = 0;
    for (const TileCounts::Beside& other : counts.beside[side])
      open += (*habits_)[other.tile].is_ground ? other.same_layer : 0;
    return entry->second = is_share(open, counts.inner[side], open_if_it_stops);
  }

  /// In order. Nothing if the picture is large, or is cut off.
  std::optional<std::vector<Slot>> gather(const TileMap& map, Slot first, std::vector<bool>& seen) {
    std::vector<Slot> slots{first};
    seen[map.index_of(first)] = true;
    const auto take = [&](Slot slot) {
      if (std::ranges::count(slots, slot) == 0) slots.push_back(slot);
      seen[map.index_of(slot)] = true;
    };
    for (std::size_t next = 0; next < slots.size(); ++next) {
      const Slot slot = slots[next];
      const Habits::Habit& habit = (*habits_)[map[slot]];
      if (map[slot] == no_tile || habit.is_ground || slots.size() > most_pieces)
        return std::nullopt;
      for (const Side side : sides) {
        const Slot beside = slot.beside(side);
        if (!map.contains(beside.cell)) return std::nullopt;
        if (!stops(map[slot], side)) take(beside);
        if (habit.partners[side].empty()) continue;
        const std::span stack = map.stack(beside.cell);
        const auto partner = std::ranges::find_first_of(stack, habit.partners[side]);
        if (partner == stack.end()) return std::nullopt;
        take({beside.cell, static_cast<int>(partner - stack.begin())});
      }
    }
    std::ranges::sort(slots);
    return slots;
  }

  [[nodiscard]] bool stands_on_ground(const TileMap& map, std::span<const Slot> slots) const {
    return std::ranges::all_of(slots, [&](Slot slot) {
      const Habits::Habit& habit = (*habits_)[map[slot]];
      if ((*palette_)[map[slot]].value == 0) return false;
      if (!habit.bars_floor) return true;
      return habit.shows_wall && map.walls.test(slot.cell) &&
             !(*habits_)[map.tile_under(slot)].bars_floor;
    });
  }

  void record(const TileMap& map, std::span<const Slot> slots) {
    if (!stands_on_ground(map, slots)) return;
    const auto is_wall = [&](Slot slot) { return (*habits_)[map[slot]].shows_wall; };
    const Slot foot = *std::ranges::find_if(slots, is_wall);
    std::vector<std::pair<Point, TileId>> key;
    for (const Slot slot : slots) key.emplace_back(slot.cell - foot.cell, map[slot]);

    Found& found = found_[key];
    Stamp& stamp = found.stamp;
    found.layers.resize(slots.size());
    const bool is_here = maps_ == 1;
    bool is_under_thing = false;
    for (std::size_t i = 0; i < slots.size(); ++i) {
      const std::string& layer = map.layers[slots[i].layer].name;
      found.layers[i][layer].first += is_here ? 1 : 0;
      ++found.layers[i][layer].second;
      if (stamp.uses == 0) stamp.pieces.push_back({key[i].first, key[i].second, is_wall(slots[i])});
      if (!is_wall(slots[i])) continue;
      if (stamp.uses == 0) stamp.walls.push_back(key[i].first);
      ++layers_[layer].obstacles;
      stamp.grounds.insert(map.tile_under(slots[i]));
      is_under_thing |= map.things.test(slots[i].cell);
    }
    const auto is_open = [&](Side side) {
      return std::ranges::any_of(stamp.walls, [&](Point offset) {
        return map.trodden.test(foot.cell + offset + four_steps[side]);
      });
    };
    ++stamp.uses;
    if (std::exchange(found.last_map, maps_) != maps_) {
      ++stamp.maps;
      stamp.kinship += likeness_;
    }
    stamp.in_the_open += std::ranges::count_if(sides, is_open) > 2 ? 1 : 0;
    stamp.under_things += is_under_thing ? 1 : 0;
    if (is_here) stamp.here.push_back(foot.cell);
  }

  int top_layer(const TileMap& level) {
    constexpr std::int64_t precision = 100;
    std::vector<std::int64_t> densities;
    densities.reserve(level.layers.size());
    for (const TileMap::Layer& layer : level.layers)
      densities.push_back(precision * layers_[layer.name].obstacles / layers_[layer.name].maps);
    int top = level.depth() - 1;
    while (top > 1 && !is_share(densities[top], std::ranges::max(densities), share_under_player))
      --top;
    return top;
  }

  const Palette* palette_;
  const Habits* habits_;
  int maps_ = 0;
  std::int64_t in_level_ = 0;  ///< The different tiles of the level.
  std::int64_t likeness_ = 0;  ///< Of the map that is being searched.
  std::map<std::pair<TileId, Side>, bool> stops_in_ground_;
  std::map<std::vector<std::pair<Point, TileId>>, Found> found_;
  std::map<std::string, LayerUse> layers_;
};

}  // namespace

Stamps learn_stamps(std::span<const TileMap> maps, const Palette& palette, const Habits& habits) {
  StampFinder finder(palette, habits);
  for (const TileMap& map : maps) finder.search(map);
  return finder.finish(maps.front());
}

}  // namespace gridtune::art
