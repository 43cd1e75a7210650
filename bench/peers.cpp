#include "peers.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <memory>

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include "textbook/search.hpp"

namespace gridtune::bench {
namespace {

/// The cells of a 3x3 block, in reading order.
constexpr int block_cells = 9;
constexpr Point step_to(int cell_of_block) {
  return {cell_of_block % 3 - 1, cell_of_block / 3 - 1};
}

struct FloorGraph {
  using Graph =
      boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                         boost::no_property, std::uint32_t, std::uint32_t>;

  FloorGraph(const scenes::Rows& rows, const Weights& weights)
      : vertex(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()), -1) {
    std::vector<Point> cells;
    for (int y = 0; y < vertex.height(); ++y) {
      for (int x = 0; x < vertex.width(); ++x) {
        if (rows[y][x] == '#') continue;
        vertex[{x, y}] = static_cast<int>(cells.size());
        cells.push_back({x, y});
      }
    }
    std::vector<std::pair<int, int>> edges;
    for (const Point cell : cells) {
      for (int i = 0; i < block_cells; ++i) {
        const int cost = weights.of(rows, cell, cell + step_to(i));
        if (cost == 0) continue;
        edges.emplace_back(vertex[cell], vertex[cell + step_to(i)]);
        costs.push_back(cost);
      }
    }
    graph = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), cells.size());
    distances.resize(cells.size());
  }

  Grid<int> vertex;
  Graph graph;
  std::vector<int> costs;
  std::vector<int> distances;
};

Peer peer_of(const std::shared_ptr<FloorGraph>& floor, int unreached,
             const std::function<void(int)>& search) {
  return {[=](Point source) { search(floor->vertex[source]); },
          [=](Point cell) {
            const int vertex = floor->vertex[cell];
            return vertex < 0 || floor->distances[vertex] == unreached ? -1
                                                                       : floor->distances[vertex];
          }};
}

using TcodPaths = std::shared_ptr<std::remove_pointer_t<TCOD_dijkstra_t>>;

/// `map` is whatever the search reads, and must keep.
Peer peer_of(const TcodPaths& paths, const std::shared_ptr<void>& map) {
  return {[map, paths](Point source) { TCOD_dijkstra_compute(paths.get(), source.x, source.y); },
          [paths](Point cell) {
            return static_cast<int>(
                std::lround(TCOD_dijkstra_get_distance(paths.get(), cell.x, cell.y)));
          }};
}

}  // namespace

int Weights::of(const scenes::Rows& rows, Point from, Point to) const {
  const auto is_floor = [&](int x, int y) {
    return x >= 0 && y >= 0 && y < std::ssize(rows) && x < std::ssize(rows[0]) && rows[y][x] != '#';
  };
  if (from == to || !is_floor(to.x, to.y) || !is_floor(from.x, to.y) || !is_floor(to.x, from.y))
    return 0;
  return (from.x == to.x || from.y == to.y ? straight : diagonal) *
         (factors.width() == 0 ? 1 : factors[to]);
}

Peer textbook_peer(const scenes::Rows& rows) {
  auto distances = std::make_shared<textbook::Distances>();
  return {[&rows, distances](Point source) {
            textbook::search(rows, {{source.y, source.x}}, *distances);
          },
          [distances](Point cell) { return (*distances)[cell.y][cell.x]; }};
}

Peer boost_peer(const scenes::Rows& rows) {
  const auto floor = std::make_shared<FloorGraph>(rows, Weights{});
  return peer_of(floor, -1, [floor](int source) {
    std::ranges::fill(floor->distances, -1);
    floor->distances[source] = 0;
    boost::breadth_first_search(floor->graph, source,
                                boost::visitor(boost::make_bfs_visitor(boost::record_distances(
                                    floor->distances.data(), boost::on_tree_edge()))));
  });
}

Peer boost_dijkstra_peer(const scenes::Rows& rows, const Weights& weights) {
  const auto floor = std::make_shared<FloorGraph>(rows, weights);
  return peer_of(floor, std::numeric_limits<int>::max(), [floor](int source) {
    const auto costs = boost::make_iterator_property_map(floor->costs.data(),
                                                         get(boost::edge_index, floor->graph));
    boost::dijkstra_shortest_paths_no_color_map(
        floor->graph, source, boost::weight_map(costs).distance_map(floor->distances.data()));
  });
}

Peer libtcod_peer(const scenes::Rows& rows) {
  const std::shared_ptr<TCOD_Map> map(
      TCOD_map_new(static_cast<int>(rows[0].size()), static_cast<int>(rows.size())),
      TCOD_map_delete);
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x)
      TCOD_map_set_properties(map.get(), x, y, true, rows[y][x] != '#');
  }
  return peer_of(TcodPaths(TCOD_dijkstra_new(map.get(), 0), TCOD_dijkstra_delete), map);
}

Peer libtcod_weighted_peer(const scenes::Rows& rows, const Weights& weights) {
  using Costs = Grid<std::array<std::uint8_t, block_cells>>;
  const auto costs =
      std::make_shared<Costs>(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
  for (int y = 0; y < costs->height(); ++y) {
    for (int x = 0; x < costs->width(); ++x) {
      for (int i = 0; i < block_cells; ++i)
        (*costs)[{x, y}][i] =
            static_cast<std::uint8_t>(weights.of(rows, {x, y}, Point{x, y} + step_to(i)));
    }
  }
  const auto cost_of = [](int x, int y, int to_x, int to_y, void* table) -> float {
    return (*static_cast<Costs*>(table))[{x, y}][3 * (to_y - y + 1) + to_x - x + 1];
  };
  const float takes_diagonals = weights.diagonal > 0 ? 1 : 0;
  return peer_of(TcodPaths(TCOD_dijkstra_new_using_function(costs->width(), costs->height(),
                                                            cost_of, costs.get(), takes_diagonals),
                           TCOD_dijkstra_delete),
                 costs);
}

}  // namespace gridtune::bench
