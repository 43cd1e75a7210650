// The values that users type, on the command line and in settings.
#pragma once

#include <string_view>

#include "gridtune/tune.hpp"

namespace gridtune::app {

/// Reads `D` or `A..B`. Throws Error for anything else.
[[nodiscard]] LengthRange parse_length(std::string_view text);

}  // namespace gridtune::app
