// Signs in a level of layers that its game has rules of movement, or places.
#pragma once

#include "formats/layered/parts.hpp"

namespace gridtune {

[[nodiscard]] std::vector<Hint> find_hints(const Model& model);

}  // namespace gridtune
