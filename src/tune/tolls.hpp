#pragma once

#include "tune/draft.hpp"

namespace gridtune {

/// What tolls tell of a route that is much too long.
struct TollAnswer {
  /// Walls whose removal brings the route near the target, and leaves the rest to tunnels.
  Flips walls{};
  /// No route that is short enough crosses fewer walls.
  int least_walls = 0;
};

/// Takes a few searches of the map, however many walls have to go. The draft must be measured, and
/// have a route.
[[nodiscard]] TollAnswer shorten_by_tolls(const Draft& draft, Budget budget);

}  // namespace gridtune
