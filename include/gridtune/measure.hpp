// What a level generator asks of a board: is it in one piece, and how long is its longest route?
// Neither needs markers. Both follow the level's Movement, except for its waypoints.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "gridtune/level.hpp"

namespace gridtune {

/// The two cells whose shortest route is longest, of all that have one. The player sets out with no
/// keys.
struct LongestRoute {
  int length = 0;
  Point from;
  Point to;

  friend bool operator==(const LongestRoute&, const LongestRoute&) = default;
};

struct Measures {
  int regions = 0;  ///< As for `Inspection::regions`.
  int longest = 0;  ///< The length of the longest route; 0 with no floor.

  friend bool operator==(const Measures&, const Measures&) = default;
};

/// Is told of each step of a measurement, as a rough count of the cells that it visited. It may
/// throw, to abandon one that takes too long.
using OnWork = std::function<void(std::int64_t cells)>;

/// Exact; nothing if there is no floor. Most levels take some tens of searches, and one long loop
/// takes a search for every other cell. Throws Error as a Search does for huge costs.
[[nodiscard]] std::optional<LongestRoute> longest_route(const Level& level,
                                                        const OnWork& on_work = {});

[[nodiscard]] Measures measure(const Level& level, const OnWork& on_work = {});

/// Measures a batch of boards that have the size and the movement of `like`. `walls` holds one
/// after another, each as the constructor of Level takes it. Throws Error if the last is not whole.
[[nodiscard]] std::vector<Measures> measure(const Level& like, std::span<const std::uint8_t> walls,
                                            const OnWork& on_work = {});

}  // namespace gridtune
