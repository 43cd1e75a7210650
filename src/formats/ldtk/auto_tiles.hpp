// Keeping the tiles that rules draw in step with a level's edits.
#pragma once

#include "formats/layered/plan.hpp"
#include "formats/ldtk/auto_layer.hpp"
#include "formats/ldtk/grid_tiles.hpp"

namespace gridtune::ldtk {

/// Draws a layer again wherever the plan bears on it, and may add to the plan's warnings.
/// `hand_placed` has what became of each Tiles layer that the plan changes.
void write_auto_tiles(const LevelInFile& level, const AutoLayer& layer,
                      const std::map<std::size_t, Occupancy>& hand_placed, Plan& plan,
                      Splices& splices);

/// Whether the tiles that a layer's rules give for one cell would look different, if that cell of
/// its source alone had another value.
[[nodiscard]] bool looks_different(const Model& model, const AutoLayer& layer, Point cell,
                                   TileValue value);

}  // namespace gridtune::ldtk
