// Distance fields and lengths in process, on one thread, clearing the output included.
#include <algorithm>
#include <cstring>
#include <map>

#include <fmt/core.h>

#include "gridtune/files.hpp"
#include "gridtune/search.hpp"

#include "harness.hpp"
#include "maps.hpp"
#include "peers.hpp"
#include "textbook/search.hpp"

namespace gridtune::bench {
namespace {

/// Random cells of the region that a random cell is likeliest to lie in.
std::vector<Point> connected_cells(const Level& level, int count) {
  scenes::Dice dice(1);
  const auto draw = [&](const auto& accepts) {
    while (true) {
      const Point cell{dice.roll(0, level.width() - 1), dice.roll(0, level.height() - 1)};
      if (accepts(cell)) return cell;
    }
  };
  Search search;
  Grid<int> largest;
  std::ptrdiff_t fewest_left_out = max_cells;
  for (int attempt = 0; attempt < 5; ++attempt) {
    const Point seed = draw([&](Point cell) { return !level.is_wall(cell); });
    Grid<int> region = search.distances(level, {&seed, 1}).to_grid();
    if (const auto left_out = std::ranges::count(region.values(), -1); left_out < fewest_left_out) {
      fewest_left_out = left_out;
      largest = std::move(region);
    }
  }
  std::vector<Point> cells(count);
  std::ranges::generate(cells,
                        [&] { return draw([&](Point cell) { return largest[cell] >= 0; }); });
  return cells;
}

/// The milliseconds a field takes: gridtune's, memset's, then each peer's.
std::vector<double> time_fields(const Map& map, const std::vector<Peer>& peers, int source_count,
                                Movement movement = {}) {
  Level level = scenes::to_level(map.rows);
  level.set_movement(std::move(movement));
  const std::vector<Point> sources = connected_cells(level, source_count);
  Search search;
  std::vector<int> output(checked_area(level.width(), level.height()));
  std::vector<std::function<void(Point)>> sides{
      [&](Point source) { static_cast<void>(search.distances(level, {&source, 1})); },
      [&](Point source) {
        std::memset(output.data(), source.x, output.size() * sizeof output[0]);
      }};

  for (const Peer& peer : peers) {
    const DistanceField field = search.distances(level, {sources.data(), 1});
    peer.search(sources.front());
    for (int y = 0; y < level.height(); ++y) {
      for (int x = 0; x < level.width(); ++x)
        require_agreement(field.at({x, y}).value_or(-1) == peer.distance({x, y}), map.name);
    }
    sides.push_back(peer.search);
  }
  std::vector<Action> actions;
  actions.reserve(sides.size());
  for (const auto& side : sides)
    actions.emplace_back([&] { std::ranges::for_each(sources, side); });
  std::vector<double> times = time_side_by_side(actions);
  for (double& time : times) time /= source_count;
  return times;
}

/// gridtune's milliseconds for a length, and the textbook's.
std::vector<double> time_lengths(const Map& map, int pairs) {
  const Level level = scenes::to_level(map.rows);
  const std::vector<Point> ends = connected_cells(level, 2 * pairs);
  Search search;
  textbook::Distances distances;
  std::vector<int> ours(pairs);
  std::vector<int> theirs(pairs);
  const std::vector<double> times = time_side_by_side(
      {[&] {
         for (int i = 0; i < pairs; ++i)
           ours[i] = search.length(level, ends[i], ends[pairs + i]).value();
       },
       [&] {
         for (int i = 0; i < pairs; ++i)
           theirs[i] = textbook::length(map.rows, {ends[i].y, ends[i].x},
                                        {ends[pairs + i].y, ends[pairs + i].x}, distances);
       }});
  require_agreement(ours == theirs, map.name);
  return {times[0] / pairs, times[1] / pairs};
}

/// Patches of 8x8 cells, half of which cost 2, 3 or 5 times the rest.
Grid<int> terrain_for(const Map& map) {
  constexpr int patch = 8;
  constexpr std::array factors{1, 1, 1, 2, 3, 5};
  scenes::Dice dice(1);
  Grid<int> cells(static_cast<int>(map.rows[0].size()), static_cast<int>(map.rows.size()));
  for (int y = 0; y < cells.height(); ++y) {
    for (int x = 0; x < cells.width(); ++x) {
      const Point corner{x - x % patch, y - y % patch};
      cells[{x, y}] =
          corner == Point{x, y} ? factors[dice.roll(0, factors.size() - 1)] : cells[corner];
    }
  }
  return cells;
}

Movement movement_of(const Weights& weights) {
  Movement movement{weights.diagonal > 0 ? Diagonals::no_walls : Diagonals::never, weights.straight,
                    std::max(weights.diagonal, 1)};
  std::map<int, std::vector<Point>> by_factor;
  for (int y = 0; y < weights.factors.height(); ++y) {
    for (int x = 0; x < weights.factors.width(); ++x)
      by_factor[weights.factors[{x, y}]].push_back({x, y});
  }
  for (auto& [factor, cells] : by_factor) movement.terrain.push_back({factor, std::move(cells)});
  return movement;
}

}  // namespace

void bench_movement() {
  print_heading("Fields with diagonals and terrain",
                {"Map", "Eight-way", "vs Boost.Graph", "vs libtcod", "Weighted", "vs Boost.Graph",
                 "vs libtcod", "Both", "vs Boost.Graph", "vs libtcod"});
  std::array<std::array<std::vector<double>, 2>, 3> ratios;
  for (const Map& map : game_maps()) {
    const std::array<Weights, 3> kinds{
        {{10, 14}, {1, 0, terrain_for(map)}, {10, 14, terrain_for(map)}}};
    std::vector<std::string> row{map.name};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
      const Weights& weights = kinds[kind];
      const std::vector<double> field = time_fields(
          map, {boost_dijkstra_peer(map.rows, weights), libtcod_weighted_peer(map.rows, weights)},
          2, movement_of(weights));
      row.push_back(milliseconds(field[0]));
      for (int peer = 0; peer < 2; ++peer)
        row.push_back(ratio(ratios[kind][peer].emplace_back(field[peer + 2] / field[0])));
    }
    print_row(row);
  }
  std::vector<std::string> means{"**Geometric mean**"};
  for (const auto& [boost, libtcod] : ratios)
    means.insert(means.end(), {"", ratio(geometric_mean(boost)), ratio(geometric_mean(libtcod))});
  print_row(means);
}

void bench_fields() {
  print_heading("Fields and lengths", {"Map", "Field", "memset", "vs textbook", "vs Boost.Graph",
                                       "vs libtcod", "Length", "vs textbook"});
  std::array<std::vector<double>, 4> ratios;
  for (const Map& map : game_maps()) {
    const std::vector<double> field = time_fields(
        map, {textbook_peer(map.rows), boost_peer(map.rows), libtcod_peer(map.rows)}, 6);
    const std::vector<double> length = time_lengths(map, 40);
    for (int peer = 0; peer < 3; ++peer) ratios[peer].push_back(field[peer + 2] / field[0]);
    ratios[3].push_back(length[1] / length[0]);
    print_row({map.name, milliseconds(field[0]), milliseconds(field[1]), ratio(ratios[0].back()),
               ratio(ratios[1].back()), ratio(ratios[2].back()), milliseconds(length[0]),
               ratio(ratios[3].back())});
  }
  std::array<double, 4> means{};
  std::ranges::transform(ratios, means.begin(), geometric_mean);
  print_row({"**Geometric mean**", "", "", ratio(means[0]), ratio(means[1]), ratio(means[2]), "",
             ratio(means[3])});
  write_file(
      built("../bench.json"),
      fmt::format(
          R"({{"field": {{"textbook": {:.2f}, "boost": {:.2f}, "libtcod": {:.2f}}}, "length": {{"textbook": {:.2f}}}}})"
          "\n",
          means[0], means[1], means[2], means[3]));
}

void bench_scaling() {
  print_heading("Large maps", {"4096x4096", "Field", "memset", "vs textbook", "vs Boost.Graph",
                               "Time per cell, against 1024x1024", "Length vs textbook"});
  scenes::Dice dice(1);
  const std::vector<std::pair<std::string, std::function<scenes::Rows(int)>>> kinds{
      {"open", [](int side) { return scenes::open_floor(side, side); }},
      {"maze", [&](int side) { return scenes::maze(side, side, 0, dice); }},
      {"serpentine", [](int side) { return scenes::serpentine(side, side); }}};
  for (const auto& [name, make] : kinds) {
    const Map small{name, make(1024)};
    const Map large{name, make(4096)};
    const double before =
        time_fields(small, {textbook_peer(small.rows), boost_peer(small.rows)}, 2)[0];
    const std::vector<double> field =
        time_fields(large, {textbook_peer(large.rows), boost_peer(large.rows)}, 2);
    const std::vector<double> length = time_lengths(large, 3);
    print_row({name, milliseconds(field[0]), milliseconds(field[1]), ratio(field[2] / field[0]),
               ratio(field[3] / field[0]), ratio(field[0] / 16 / before),
               ratio(length[1] / length[0])});
  }
}

}  // namespace gridtune::bench
