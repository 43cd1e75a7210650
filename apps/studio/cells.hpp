// A level as it travels between the page and the server: a character a cell, whose low bits say
// wall, lock, start, finish and fire. page/board.js has the other half.
#pragma once

#include <string>
#include <string_view>

#include "gridtune/level.hpp"

namespace gridtune::app {

[[nodiscard]] std::string encode_cells(const Level& level);

/// Throws Error unless the text is a sound level of this size.
[[nodiscard]] Level decode_cells(std::string_view text, int width, int height);

}  // namespace gridtune::app
