// What Godot shows of a scene's tiles.
#pragma once

#include "formats/godot/tile_layers.hpp"

namespace gridtune::godot {

/// At the scale of `main`, the layer in whose cells the model's pixels are counted. The model's
/// first layers are those of the scene.
[[nodiscard]] Artwork read_artwork(const TileLayers& scene, const TileLayer& main,
                                   const Model& model);

}  // namespace gridtune::godot
