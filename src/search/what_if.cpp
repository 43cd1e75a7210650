#include "gridtune/what_if.hpp"

#include <cstdlib>

#include "gridtune/error.hpp"

#include "grid/level_storage.hpp"
#include "search/engine.hpp"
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
  std::vector<Flip> picked;
  for (const Flip& flip : flips) {
    if (picked.size() == most) break;
    const auto repeats = [&](const Flip& other) {
      const Point apart = flip.cell - other.cell;
      return flip.length == other.length && std::abs(apart.x) + std::abs(apart.y) <= near;
    };
    if (!floor_of(level).on_edge(flip.cell) && !level.is_locked(flip.cell) &&
        std::ranges::none_of(picked, repeats)) {
      picked.push_back(flip);
    }
  }
  return picked;
}

}  // namespace

WhatIf what_if(const Level& level) {
  if (level.starts().empty()) throw Error("the level has no start");
  if (level.finishes().empty()) throw Error("the level has no finish");
  Engine engine;
  Field from_start;
  Field from_finish;
  engine.fill(from_start, floor_of(level), level.starts());
  engine.fill(from_finish, floor_of(level), level.finishes());
  const std::vector<Point> route = trace_nearest(from_start, level.finishes());

  WhatIf result;
  const int length = static_cast<int>(route.size()) - 1;
  if (!route.empty()) result.length = length;
  result.lengths = Grid<int>(level.width(), level.height(), length);

  std::vector<Flip> shorter;
  floor_of(level).inverted().for_each([&](Point wall) {
    const Cell cell = from_start.layout().cell(wall);
    const std::int64_t through =
        std::int64_t{distance_if_opened(from_start, cell)} + distance_if_opened(from_finish, cell);
    if (through < result.length.value_or(unreached))
      shorter.push_back({wall, result.lengths[wall] = static_cast<int>(through)});
  });
  result.shortcuts = pick_biggest(level, std::move(shorter), &Flip::length);
  if (route.empty()) return result;

  std::vector<Flip> longer;
  const std::vector<std::int32_t> without = lengths_without(route, from_start, from_finish);
  for (int step = 1; step < length; ++step) {
    if (without[step] == length) continue;
    const Flip& flip = longer.emplace_back(Flip{
        route[step], without[step] == unreached ? std::nullopt : std::optional(without[step])});
    result.lengths[flip.cell] = flip.length.value_or(-1);
  }
  result.chokepoints = pick_biggest(
      level, std::move(longer), [](const Flip& flip) { return -flip.length.value_or(unreached); });
  return result;
}

}  // namespace gridtune
