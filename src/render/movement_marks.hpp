// The marks that show how the player moves.
#pragma once

#include "render/painter.hpp"

namespace gridtune {

/// Marks the level's terrain, closed sides, links, keys, doors, waypoints and places on the
/// painter's last panel.
void mark_movement(Painter& painter, const Level& level);

}  // namespace gridtune
