#include "gridtune/version.hpp"

namespace gridtune {

std::string_view version() { return GRIDTUNE_VERSION; }

}  // namespace gridtune
