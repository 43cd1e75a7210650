// Writing a level's walls, markers and locks as a new file.
#pragma once

#include "service/levels.hpp"

namespace gridtune::service {

/// The output's name decides its format, and `-` is text. Throws Error if it is not one that can be
/// written, or is a file that the level was read from.
void convert(const LoadedLevel& level, const std::string& output, const FrontEnd& front);

}  // namespace gridtune::service
