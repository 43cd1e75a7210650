// Which cells of a level can be shown as flipped, and which only together.
#pragma once

#include "gridtune/tune.hpp"

#include "art/canvas.hpp"

namespace gridtune::art {

using Groups = std::vector<std::vector<Point>>;

/// The groups of editable cells that can become `to`, in order. `goes_on` is asked many times a
/// second; once it says no, the answer is only a part.
[[nodiscard]] Groups find_groups(Canvas& canvas, Tile to, const TuneOptions& options,
                                 const std::function<bool()>& goes_on);

}  // namespace gridtune::art
