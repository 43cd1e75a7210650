// What a level looks like, and whether a set of edits is allowed.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridtune/level.hpp"

namespace gridtune {

enum class Rule : std::uint8_t {
  reachable,          ///< A finish can be reached from a start.
  length,             ///< The shortest route meets a stated target.
  unreachable_floor,  ///< All floor can be reached from a start.
  pinch,              ///< No 2x2 block holds just two walls that touch only at a corner.
  open_edge,          ///< The outer edge is all wall.
  escapable,          ///< Someone at the start can outrun the fire.
  trap,               ///< Wherever the player can get to, a finish can still be reached.
  places,             ///< Every place can be reached: from a start, or else from every other.
  walls,              ///< The selectors of the walls match something.
  connect,            ///< The floor is one region.
  longest,            ///< The longest route meets a stated target.
};

/// The name that the command line uses, such as `open-edge`.
[[nodiscard]] std::string_view to_string(Rule rule);

struct Violation {
  Rule rule = Rule::reachable;
  /// The first finish, the first cell of a region out of reach, the top left of a pinch, a floor
  /// cell on the edge, a cell of a trap, or the first cell of a place that is cut off.
  Point cell;

  friend bool operator==(const Violation&, const Violation&) = default;
};

/// The violation in words, with `origin` added to the cell that it names.
[[nodiscard]] std::string describe(const Violation& violation, Point origin = {});

/// By index into `Level::places`.
struct MissingRoute {
  std::optional<int> from;  ///< Nothing for the start.
  int to = 0;

  friend bool operator==(const MissingRoute&, const MissingRoute&) = default;
};

/// Such as: no route from 'Inn' at 3,4 to 'Well' at 9,2.
[[nodiscard]] std::string describe(const MissingRoute& route, const Level& level,
                                   Point origin = {});
/// Such as: 'Inn' at 3,4.
[[nodiscard]] std::string describe(const NamedPlace& place, Point origin = {});

struct Inspection {
  int wall_cells = 0;
  int regions = 0;            ///< Connected areas of floor.
  std::optional<int> length;  ///< Nothing without a route, a start or a finish.
  /// Of `reachable`, `unreachable_floor`, `pinch`, `open_edge`, `trap` and `places`, in that order
  /// and then in reading order. Without a start, the largest region counts as the one in reach, and
  /// so does the largest group of places that all reach one another. Only a level with a Movement
  /// and a route has traps.
  std::vector<Violation> violations;
  /// To each place that no start reaches; or without a start, between each ordered pair.
  std::vector<MissingRoute> missing_routes{};
  /// The same as `length`, but exact where costs take it past the largest `int`.
  std::optional<std::int64_t> length_64{};
};

/// Measures a level. One start, one finish and no violations make a "good map". Linear in the
/// states, for each group of places that reach one another. Throws Error if more than a million
/// routes between places are missing.
[[nodiscard]] Inspection inspect(const Level& level);

/// An editing rule that a set of edits breaks.
struct EditFault {
  std::string problem;  ///< Reads on into " at x,y".
  Point cell;
};

/// Changes to the editing rules of `check_edits`.
struct EditRules {
  bool connect = false;        ///< Instead of rule 4, all floor must end up as one region.
  bool free_edge = false;      ///< Edge cells may change.
  bool allow_pinches = false;  ///< Lifts rule 2.
};

/// Checks edits against the editing rules, and returns the first fault. The play area is the floor
/// that a start can reach and, if no finish lies there, the floor that a finish can reach. Without
/// a start it is the largest region, and rule 3 asks that it stay one region.
///
/// 1. Edge cells, locked cells and markers never change.
/// 2. No edited cell is part of a pinch.
/// 3. What is left of the play area, and every opened cell, can be reached from a start.
/// 4. Other floor stays sealed and unchanged.
/// 5. Cells that a side, link, key, door, waypoint or place names never change.
/// 6. Under a Movement, no cell becomes a trap.
/// 7. No route to or between places is cut, and no zone is closed off.
///
/// Linear in the states.
[[nodiscard]] std::optional<EditFault> check_edits(const Level& level, std::span<const Edit> edits);
[[nodiscard]] std::optional<EditFault> check_edits(const Level& level, std::span<const Edit> edits,
                                                   const EditRules& rules);

}  // namespace gridtune
