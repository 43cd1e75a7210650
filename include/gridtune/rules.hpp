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
};

/// The name that the command line uses, such as `open-edge`.
[[nodiscard]] std::string_view to_string(Rule rule);

struct Violation {
  Rule rule = Rule::reachable;
  /// The first finish, the first cell of a region out of reach, the top left of a pinch, or a
  /// floor cell on the edge.
  Point cell;

  friend bool operator==(const Violation&, const Violation&) = default;
};

/// The violation in words, with `origin` added to the cell that it names.
[[nodiscard]] std::string describe(const Violation& violation, Point origin = {});

struct Inspection {
  int wall_cells = 0;
  int regions = 0;            ///< Connected areas of floor.
  std::optional<int> length;  ///< Nothing without a route, a start or a finish.
  /// Of `reachable`, `unreachable_floor`, `pinch` and `open_edge`, in that order and then in
  /// reading order. Without a start, the largest region counts as the one in reach.
  std::vector<Violation> violations;
};

/// Measures a level. One start, one finish and no violations make a "good map". O(cells).
[[nodiscard]] Inspection inspect(const Level& level);

/// An editing rule that a set of edits breaks.
struct EditFault {
  std::string problem;  ///< Reads on into " at x,y".
  Point cell;
};

/// Checks edits against the editing rules, and returns the first fault. The play area is the floor
/// that a start can reach and, if no finish lies there, the floor that a finish can reach.
///
/// 1. Edge cells, locked cells and markers never change.
/// 2. No edited cell is part of a pinch.
/// 3. What is left of the play area, and every opened cell, can be reached from a start.
/// 4. Other floor stays sealed and unchanged.
///
/// O(cells).
[[nodiscard]] std::optional<EditFault> check_edits(const Level& level, std::span<const Edit> edits);

}  // namespace gridtune
