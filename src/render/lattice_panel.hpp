// Drawing thin walls. They become cells, which every output can show, the terminal too.
#pragma once

#include "grid/mask.hpp"
#include "render/scene.hpp"

namespace gridtune {

/// A panel of rooms, spread over the `floor` of their lattice. The mark of an edit goes into the
/// slot that it points to.
[[nodiscard]] Panel spread_over(const Mask& floor, Panel rooms, Paint wall);

}  // namespace gridtune
