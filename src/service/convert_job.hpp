// Writing a level's walls, markers and locks as a new file, or its art as a picture.
#pragma once

#include "gridtune/art.hpp"

#include "service/levels.hpp"

namespace gridtune::service {

/// The output's name decides its format, and `-` is text. Throws Error if it is not one that can be
/// written, or is a file that the level was read from.
void convert(const LoadedLevel& level, const std::string& output, const FrontEnd& front);

/// Writes the level's art as a PNG, for which no walls need be chosen, and returns it. If it is
/// empty, its notes have said why and nothing is written. Throws Error as `convert` does.
Art convert_art(const ChosenLevel& level, const ParsedLevel& parsed, const std::string& output,
                const FrontEnd& front);

}  // namespace gridtune::service
