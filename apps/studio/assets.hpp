#pragma once

#include <map>
#include <string>
#include <string_view>

namespace gridtune::app {

/// The page's files and the example level, by name. The build writes the definition.
const std::map<std::string, std::string_view>& assets();

}  // namespace gridtune::app
