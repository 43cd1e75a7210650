#include "art/runs.hpp"

namespace gridtune::art {
namespace {

/// The share of a tile's uses that have another beside them. Rocks stand in a row only by chance.
constexpr int share_if_run = 40;

bool is_middle_piece(TileId tile, Side along, const Palette& palette, const Habits& habits) {
  const Habits::Habit& habit = habits[tile];
  const TileCounts& counts = habits.counts(tile);
  return habit.shows_wall && !habit.is_base && !palette[tile].has_properties &&
         palette[tile].overhang == Point{} && habit.needs_nothing(across(along)) &&
         habit.needs_nothing(facing(across(along))) &&
         is_share(counts.at(along, tile).same_layer, counts.inner[along], share_if_run);
}

}  // namespace

std::vector<Run> find_runs(const TileMap& level, const Palette& palette, const Habits& habits) {
  const auto is_floor = [&](Slot slot) {
    return level.contains(slot.cell) && !level.walls.test(slot.cell);
  };
  std::map<std::tuple<TileId, int, Side>, std::vector<Point>> found;
  level.walls.for_each([&](Point cell) {
    for (Slot slot{cell}; slot.layer < level.depth(); ++slot.layer) {
      for (const Side along : onward_sides) {
        if (is_floor(slot.beside(across(along))) && is_floor(slot.beside(facing(across(along)))) &&
            is_middle_piece(level[slot], along, palette, habits))
          found[{level[slot], slot.layer, along}].push_back(cell);
      }
    }
  });
  std::vector<Run> runs;
  for (auto& [key, here] : found) {
    const auto [middle, layer, along] = key;
    if (here.size() > 1) runs.push_back({middle, layer, along, std::move(here)});
  }
  return runs;
}

}  // namespace gridtune::art
