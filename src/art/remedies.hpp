// The changes that might mend a fault, and what each costs in likeness to the level.
#pragma once

#include "art/faults.hpp"

namespace gridtune::art {

/// Each is of a free slot, to a tile that the level can have there.
[[nodiscard]] std::vector<Change> remedies_for(const Fault& fault, const Canvas& canvas,
                                               const Critic& critic, const Goal& goal);

/// Of a change that is being tried. Taking a tile away costs least, and one that the game seldom
/// uses so costs most.
[[nodiscard]] int cost_of(Change change, const Canvas& canvas);

}  // namespace gridtune::art
