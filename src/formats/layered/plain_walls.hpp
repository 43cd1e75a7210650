// Which walls a new wall may be a copy of. A copy of a ledge, a sign or a secret door would bring
// its behaviour along.
#pragma once

#include "formats/layered/parts.hpp"

namespace gridtune {

/// Those of `parts`, which are walls of `level`, that are nothing more.
[[nodiscard]] Parts plain_walls(const Model& model, Parts parts, const Walls& walls,
                                const Level& level);

/// How many say something. A tileset often gives every tile the same ones, and leaves most blank.
[[nodiscard]] std::ptrdiff_t count_set(const Properties& properties);

}  // namespace gridtune
