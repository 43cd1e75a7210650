// From edits of cells to changes of tiles and objects.
#pragma once

#include "formats/layered/parts.hpp"

namespace gridtune {

struct Plan {
  TileChanges tiles;
  bool repaints = false;  ///< What the editor draws by rule is to be drawn again.

  struct ObjectChange {
    bool kept = true;
    std::vector<Box> copies;  ///< Further objects like it; if it is not kept, in its place.
  };
  std::map<std::size_t, ObjectChange> objects;

  Notes warnings;
};

/// Throws Error if there is nothing to make a new wall from.
[[nodiscard]] Plan plan_edits(const Model& model, const WriteRequest& request);

/// Whether an edit can change these wall tiles.
[[nodiscard]] bool can_write(const Model& model, const Parts::Tiles& tiles);
/// Whether one cell can safely be taken out of this wall object, by deleting or splitting it.
[[nodiscard]] bool can_cut(const Model& model, const Object& object, const Frame& frame);

}  // namespace gridtune
