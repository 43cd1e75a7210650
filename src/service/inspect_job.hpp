// Looking at a level whose walls may not be known yet.
#pragma once

#include "service/levels.hpp"

namespace gridtune::service {

struct Overview {
  Outline outline;                   ///< Empty for native text, which has nothing to choose from.
  std::optional<LoadedLevel> level;  ///< Nothing if the walls are neither given nor obvious.
};

/// With `needs_walls`, not knowing them is an error.
[[nodiscard]] Overview overview_of(const ChosenLevel& chosen, bool needs_walls,
                                   const FrontEnd& front);

}  // namespace gridtune::service
