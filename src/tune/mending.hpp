#pragma once

#include "tune/draft.hpp"
#include "tune/random.hpp"

namespace gridtune {

/// Finishes the groups and mends the pinches of the flips after the first `since`, with more flips
/// that leave `keep` alone. Returns false, with some of those made, if it finds no way.
[[nodiscard]] bool mend_flips(Draft& draft, int since, const Flips& keep, Random& random);

}  // namespace gridtune
