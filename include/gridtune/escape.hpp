// Outrunning a fire. Each minute the player moves one cell and every fire spreads to its four
// neighbours. The player may be on a cell only strictly before the fire is.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "gridtune/level.hpp"

namespace gridtune {

enum class Exits : std::uint8_t {
  automatic,  ///< The finish cells if there are any, where arriving is enough; else the edge.
  edge,       ///< The floor on the edge. Stepping off it takes one more minute.
};

struct EscapeOptions {
  Exits exits = Exits::automatic;
};

/// Stands for "any number of minutes", where the fire never cuts the way out.
inline constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max();

struct EscapeResult {
  bool escapes = false;
  std::optional<int> time;   ///< The fewest minutes to get out.
  std::vector<Point> route;  ///< From a start to the exit cell; empty with no escape.
  /// The most minutes one can stand at the start and still get out, or `unbounded`.
  std::optional<std::int64_t> max_wait;
};

/// Throws Error if the level has no start. O(cells).
[[nodiscard]] EscapeResult escape(const Level& level, const EscapeOptions& options = {});

/// `escape(level, options).time`, in a fraction of the time and memory.
[[nodiscard]] std::optional<int> escape_time(const Level& level, const EscapeOptions& options = {});

}  // namespace gridtune
