// Outrunning a fire. Each minute the player moves one cell, and by default every fire spreads to
// its four neighbours. The player may be on a cell only strictly before the fire is.
//
// The player follows the level's diagonals, sides, fences and links, and the fire minds only walls,
// thin or not.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "gridtune/level.hpp"

namespace gridtune {

enum class Exits : std::uint8_t {
  automatic,  ///< The finish cells if there are any, where arriving is enough; else the edge.
  edge,       ///< The floor on the edge. Stepping off it takes one more minute.
};

/// The sources burn from minute 0. A cell d moves from one catches at `fire_delay + d *
/// spread_every`.
struct EscapeOptions {
  Exits exits = Exits::automatic;
  int spread_every = 1;      ///< Minutes; at least 1.
  int fire_delay = 0;        ///< Minutes; at least 0.
  bool tie_at_exit = false;  ///< The player may reach an exit cell in the same minute as the fire.
};

/// The minute of something that never happens, or a wait that has no end.
inline constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max();

/// The player's and the fire's first minutes on one cell.
struct Race {
  Point cell;
  int player = 0;
  std::int64_t fire = 0;

  friend bool operator==(const Race&, const Race&) = default;
};

struct EscapeResult {
  bool escapes = false;
  std::optional<int> time;   ///< The fewest minutes to get out.
  std::vector<Point> route;  ///< From a start to the exit cell; empty with no escape.
  /// The most minutes one can stand at the start and still get out, or `unbounded`.
  std::optional<std::int64_t> max_wait;
  /// Where the route is fewest minutes ahead of the fire; nothing if the fire never comes.
  std::optional<Race> closest_call;

  int floor_cells = 0;
  int doomed_cells = 0;  ///< Floor from which even someone leaving at minute 0 cannot get out.

  /// With no escape, the exits that could be walked to if there were no fire, nearest miss first.
  /// None means walled in. One that the player would reach first is cut off on the way.
  std::vector<Race> lost_exits;
};

/// Two figures for every cell, which are -1 on walls.
struct EscapeMap {
  Grid<std::int64_t> fire_arrives;  ///< Or `unbounded`.
  /// The last minute at which someone there can leave and get out; `unbounded`, or -1 if none.
  Grid<std::int64_t> latest_departure;
};

// Each throws Error for options out of range or a level with costs, keys or waypoints, and all but
// `escape_map` if there is no start.

/// O(cells log cells).
[[nodiscard]] EscapeResult escape(const Level& level, const EscapeOptions& options = {});
[[nodiscard]] EscapeMap escape_map(const Level& level, const EscapeOptions& options = {});

/// `escape(level, options).time`, in a fraction of the time and memory. O(cells).
[[nodiscard]] std::optional<int> escape_time(const Level& level, const EscapeOptions& options = {});

/// The time and the wait, or why there is no escape, with `origin` added to the cells it names.
[[nodiscard]] std::string describe(const EscapeResult& result, Point origin = {});

}  // namespace gridtune
