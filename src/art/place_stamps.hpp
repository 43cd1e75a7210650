// Which of a game's obstacles suit a place, and on which layers they go there.
#pragma once

#include "art/canvas.hpp"

namespace gridtune::art {

/// About half a screen, in cells.
inline constexpr int nearby = 10;

/// Whether the cell is dry land, on which an obstacle would be seen.
[[nodiscard]] bool can_bear(const Canvas& canvas, Point cell);

/// Whether some prop, or other stamp with one wall, can stand on the cell.
[[nodiscard]] bool takes_prop(Canvas& canvas, Point cell);

/// How an obstacle on a cell would look, from the best.
enum class Footing : std::uint8_t {
  usual,
  level,  ///< Ground that the game keeps clear, such as a road.
  odd,    ///< No mere ground: a ledge, a stair or a bench.
};
[[nodiscard]] Footing footing_at(const Canvas& canvas, Point cell);

/// The walls of each way to put a larger stamp on the cell, with all of them in `room`.
[[nodiscard]] std::vector<std::vector<Point>> stamp_footprints(Canvas& canvas, Point cell,
                                                               const Mask& room);

/// One of the likeliest stamps that have a wall on the cell, and all their walls in `room`.
[[nodiscard]] std::optional<Patch> choose_stamp(Canvas& canvas, Point cell, const Mask& room);

/// Where a tile that is to be seen on the cell goes, if any layer under the player is free.
[[nodiscard]] std::optional<int> layer_for_obstacle(const Canvas& canvas, Point cell, TileId tile,
                                                    int usual = -1);

}  // namespace gridtune::art
