// Other libraries' distance fields. Each builds its own form of the map first, which is not timed.
#pragma once

#include <functional>

#include "scenes/scenes.hpp"

namespace gridtune::bench {

struct Peer {
  std::function<void(Point source)> search;
  /// After a search; -1 where there is no route.
  std::function<int(Point cell)> distance;
};

Peer textbook_peer(const scenes::Rows& rows);
/// breadth_first_search on a compressed sparse row graph of the floor.
Peer boost_peer(const scenes::Rows& rows);
/// TCOD_dijkstra_compute without diagonals.
Peer libtcod_peer(const scenes::Rows& rows);

/// What moves cost, for the searches that take weights. Diagonals never pass a wall.
struct Weights {
  int straight = 1;
  int diagonal = 0;  ///< 0 for none.
  /// Of entering each cell; empty for 1 everywhere.
  Grid<int> factors{};

  /// 0 for a move that is not allowed.
  [[nodiscard]] int of(const scenes::Rows& rows, Point from, Point to) const;
};

/// dijkstra_shortest_paths_no_color_map on the same kind of graph.
Peer boost_dijkstra_peer(const scenes::Rows& rows, const Weights& weights);
/// TCOD_dijkstra_compute with a cost function, which looks its answers up in a table.
Peer libtcod_weighted_peer(const scenes::Rows& rows, const Weights& weights);

}  // namespace gridtune::bench
