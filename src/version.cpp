#include "gridtune/version.hpp"

#include "search/simd.hpp"

namespace gridtune {

std::string_view version() { return GRIDTUNE_VERSION; }

std::string_view cpu_target() { return simd().name; }

}  // namespace gridtune
