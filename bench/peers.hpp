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

}  // namespace gridtune::bench
