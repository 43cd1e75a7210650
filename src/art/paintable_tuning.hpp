// Tuning with only the edits that a level's art can show.
#pragma once

#include "gridtune/tune.hpp"

#include "art/game_art.hpp"

namespace gridtune::art {

[[nodiscard]] TuneResult tune_paintably(const GameArt& art, TuneOptions options,
                                        const Wording& wording);

}  // namespace gridtune::art
