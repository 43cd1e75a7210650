#pragma once

#include <string_view>

namespace gridtune {

/// The version of the library that is linked, as `major.minor.patch`.
[[nodiscard]] std::string_view version();

/// The vector instructions that the library has chosen on this processor, such as "AVX2".
[[nodiscard]] std::string_view cpu_target();

}  // namespace gridtune
