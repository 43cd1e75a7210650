#include "gridtune/version.hpp"

#include "base/cpu.hpp"

namespace gridtune {

std::string_view version() { return GRIDTUNE_VERSION; }

std::string_view cpu_target() { return to_string(best_target()); }

}  // namespace gridtune
