#include "peers.hpp"

#include <cmath>
#include <memory>

#define BOOST_ALLOW_DEPRECATED_HEADERS
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <libtcod/fov.h>
#include <libtcod/path.h>

#include "textbook/search.hpp"

namespace gridtune::bench {

Peer textbook_peer(const scenes::Rows& rows) {
  auto distances = std::make_shared<textbook::Distances>();
  return {[&rows, distances](Point source) {
            textbook::search(rows, {{source.y, source.x}}, *distances);
          },
          [distances](Point cell) { return (*distances)[cell.y][cell.x]; }};
}

Peer boost_peer(const scenes::Rows& rows) {
  using Graph =
      boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                         boost::no_property, std::uint32_t, std::uint32_t>;
  auto vertex = std::make_shared<Grid<int>>(static_cast<int>(rows[0].size()),
                                            static_cast<int>(rows.size()), -1);
  std::vector<Point> cells;
  for (int y = 0; y < vertex->height(); ++y) {
    for (int x = 0; x < vertex->width(); ++x) {
      if (rows[y][x] == '#') continue;
      (*vertex)[{x, y}] = static_cast<int>(cells.size());
      cells.push_back({x, y});
    }
  }
  std::vector<std::pair<int, int>> edges;
  for (const Point cell : cells) {
    for (const Point step : {Point{0, -1}, Point{-1, 0}, Point{1, 0}, Point{0, 1}}) {
      if (vertex->contains(cell + step) && (*vertex)[cell + step] >= 0)
        edges.emplace_back((*vertex)[cell], (*vertex)[cell + step]);
    }
  }
  auto graph =
      std::make_shared<Graph>(boost::edges_are_sorted, edges.begin(), edges.end(), cells.size());
  auto distances = std::make_shared<std::vector<int>>(cells.size());
  const auto search = [=](Point source) {
    std::ranges::fill(*distances, -1);
    (*distances)[(*vertex)[source]] = 0;
    boost::breadth_first_search(*graph, (*vertex)[source],
                                boost::visitor(boost::make_bfs_visitor(boost::record_distances(
                                    distances->data(), boost::on_tree_edge()))));
  };
  return {search,
          [=](Point cell) { return (*vertex)[cell] < 0 ? -1 : (*distances)[(*vertex)[cell]]; }};
}

Peer libtcod_peer(const scenes::Rows& rows) {
  const std::shared_ptr<TCOD_Map> map(
      TCOD_map_new(static_cast<int>(rows[0].size()), static_cast<int>(rows.size())),
      TCOD_map_delete);
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x)
      TCOD_map_set_properties(map.get(), x, y, true, rows[y][x] != '#');
  }
  const std::shared_ptr<std::remove_pointer_t<TCOD_dijkstra_t>> paths(
      TCOD_dijkstra_new(map.get(), 0), TCOD_dijkstra_delete);
  return {[map, paths](Point source) { TCOD_dijkstra_compute(paths.get(), source.x, source.y); },
          [paths](Point cell) {
            return static_cast<int>(
                std::lround(TCOD_dijkstra_get_distance(paths.get(), cell.x, cell.y)));
          }};
}

}  // namespace gridtune::bench
