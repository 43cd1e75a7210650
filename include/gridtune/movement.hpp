// How the player moves, and the places that the player must be able to get to.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "gridtune/grid.hpp"

namespace gridtune {

/// How many of the two cells beside a diagonal move may be blocked.
enum class Diagonals : std::uint8_t { never, no_walls, one_wall, always };

/// The name that the command line uses, such as `no-walls`.
[[nodiscard]] std::string_view to_string(Diagonals diagonals);

/// A game's rules of movement. By default a move goes up, down, left or right, and costs 1. The
/// length of a route is the sum of its moves' costs.
struct Movement {
  enum class Side : std::uint8_t { up, right, down, left };

  /// One side of a cell. A diagonal move uses two sides of each of its cells.
  struct Border {
    Point cell;
    Side side = Side::up;
    friend bool operator==(const Border&, const Border&) = default;
  };
  /// Entering these cells costs `factor` times the step. Where several overlap, the highest counts.
  struct Terrain {
    int factor = 1;
    std::vector<Point> cells{};
    friend bool operator==(const Terrain&, const Terrain&) = default;
  };
  /// From any cell of `from` the player may go to any open cell of `to`, as one straight step.
  struct Link {
    std::vector<Point> from{};
    std::vector<Point> to{};
    friend bool operator==(const Link&, const Link&) = default;
  };
  /// The doors are walls until the player has stood on one of `cells`.
  struct Key {
    std::vector<Point> cells{};
    std::vector<Point> doors{};
    friend bool operator==(const Key&, const Key&) = default;
  };

  /// Each key doubles the states that a search has to tell apart.
  static constexpr int max_keys = 16;
  /// The most that one move may cost, with its terrain.
  static constexpr int max_cost = 1'000'000'000;

  Diagonals diagonals = Diagonals::never;
  int straight_cost = 1;
  int diagonal_cost = 1;
  std::vector<Terrain> terrain{};
  std::vector<Border> no_entry{};
  std::vector<Border> no_exit{};
  std::vector<Border> fences{};  ///< Crossed in neither direction.
  std::vector<Link> links{};
  std::vector<Key> keys{};
  /// A route stands on one cell of each, in this order.
  std::vector<std::vector<Point>> waypoints{};

  friend bool operator==(const Movement&, const Movement&) = default;
};

/// A door, a chest or a person. It is reached on one of its floor cells or, if it has none, from a
/// cell beside it.
struct NamedPlace {
  std::string name;
  std::vector<Point> cells;

  friend bool operator==(const NamedPlace&, const NamedPlace&) = default;
};

/// The most places that a level may have, since every pair of them is checked.
inline constexpr int max_places = 10'000;

}  // namespace gridtune
