#include "gridtune/what_if.hpp"

#include <cstdlib>

#include "gridtune/error.hpp"
#include "gridtune/search.hpp"

#include "grid/level_storage.hpp"
#include "grid/thin_walls.hpp"
#include "search/engine.hpp"
#include "search/flip_lengths.hpp"
#include "search/replacements.hpp"

namespace gridtune {
namespace {

/// The first few of `flips`, in the order of `rank`, that each tell something new.
template <class Rank>
std::vector<Flip> pick_biggest(const Level& level, std::vector<Flip> flips, Rank rank) {
  constexpr std::size_t most = 10;
  // Flips this close look like one place in a picture of the whole map.
  constexpr int least_near = 2;
  constexpr int places_across = 16;
  const int near = least_near + std::max(level.width(), level.height()) / places_across;
  std::ranges::stable_sort(flips, {}, rank);
  const Mask fixed = locks_of(level) | named_cells(level);
  std::vector<Flip> picked;
  for (const Flip& flip : flips) {
    if (picked.size() == most) break;
    const auto repeats = [&](const Flip& other) {
      return flip.length == other.length && manhattan(flip.cell, other.cell) <= near;
    };
    if (!floor_of(level).on_edge(flip.cell) && !fixed.test(flip.cell) &&
        std::ranges::none_of(picked, repeats)) {
      picked.push_back(flip);
    }
  }
  return picked;
}

/// Each flip that changes the length of a four-way route: walls first, and then floor.
std::vector<Flip> four_way_flips(const Level& level) {
  Engine engine;
  Field from_start;
  Field from_finish;
  engine.fill(from_start, floor_of(level), level.starts());
  engine.fill(from_finish, floor_of(level), level.finishes());
  const std::int32_t length = least_distance(from_start, level.finishes());

  std::vector<Flip> flips;
  floor_of(level).inverted().for_each([&](Point wall) {
    const Cell cell = from_start.layout().cell(wall);
    const std::int64_t through =
        std::int64_t{distance_if_opened(from_start, cell)} + distance_if_opened(from_finish, cell);
    if (through < length) flips.push_back({wall, static_cast<int>(through)});
  });
  if (length == unreached) return flips;

  const std::vector<Point> route = trace_nearest(from_start, level.finishes());
  const std::vector<std::int32_t> without = lengths_without(route, from_start, from_finish);
  for (int step = 1; step < length; ++step) {
    if (without[step] == length) continue;
    flips.push_back(
        {route[step], without[step] == unreached ? std::nullopt : std::optional(without[step])});
  }
  return flips;
}

WhatIf what_if_of_rooms(const Level& rooms) {
  WhatIf result{.length = route_length(rooms), .lengths = {}, .shortcuts = {}, .chokepoints = {}};
  result.lengths = Grid<int>(rooms.width(), rooms.height(), result.length.value_or(-1));
  for (const auto& [edit, length] : what_if(lattice_of(rooms)).biggest) {
    result.biggest.push_back({edit_of_slot(edit.cell, adds_wall(edit.to)),
                              length ? std::optional(*length / 2) : std::nullopt});
  }
  return result;
}

}  // namespace

WhatIf what_if(const Level& level) {
  if (level.starts().empty()) throw Error("the level has no start");
  if (level.finishes().empty()) throw Error("the level has no finish");
  if (level.has_thin_walls()) return what_if_of_rooms(level);
  std::vector<Flip> shorter =
      moves_of(level) == nullptr ? four_way_flips(level) : search_flips(level);

  WhatIf result;
  result.length = route_length(level);
  result.lengths = Grid<int>(level.width(), level.height(), result.length.value_or(-1));
  for (const Flip& flip : shorter) result.lengths[flip.cell] = flip.length.value_or(-1);

  const auto first_floor = std::ranges::partition_point(
      shorter, [&](const Flip& flip) { return level.is_wall(flip.cell); });
  std::vector<Flip> longer(first_floor, shorter.end());
  shorter.erase(first_floor, shorter.end());
  result.shortcuts = pick_biggest(level, std::move(shorter), &Flip::length);
  result.chokepoints = pick_biggest(
      level, std::move(longer), [](const Flip& flip) { return -flip.length.value_or(unreached); });
  for (const auto& [cell, length] : result.shortcuts)
    result.biggest.push_back({{cell, Tile::floor}, length});
  for (const auto& [cell, length] : result.chokepoints)
    result.biggest.push_back({{cell, Tile::wall}, length});
  return result;
}

}  // namespace gridtune
