// Which of a game's obstacles suit a place, and on which layers they go there.
#pragma once

#include "art/canvas.hpp"

namespace gridtune::art {

/// Whether some prop, or other stamp with one wall, can stand on the cell.
[[nodiscard]] bool takes_prop(Canvas& canvas, Point cell);

/// Whether the game is apt to have an obstacle on such a cell, as it is not on a road or a stair.
[[nodiscard]] bool is_usual_ground(const Canvas& canvas, Point cell);

/// The walls of each way to put a larger stamp on the cell, with all of them in `room`.
[[nodiscard]] std::vector<std::vector<Point>> stamp_footprints(Canvas& canvas, Point cell,
                                                               const Mask& room);

/// One of the likeliest stamps that have a wall on the cell, and all their walls in `room`.
[[nodiscard]] std::optional<Patch> choose_stamp(Canvas& canvas, Point cell, const Mask& room);

/// Where a tile that is to be seen on the cell goes, if any layer under the player is free.
[[nodiscard]] std::optional<int> layer_for_obstacle(const Canvas& canvas, Point cell, TileId tile,
                                                    int usual = -1);

}  // namespace gridtune::art
