// Apple's C++ library has no std::from_chars for fractions, and GCC's is this same code.
#include <fast_float/fast_float.h>

#include "base/strings.hpp"

namespace gridtune {

template <>
std::optional<double> parse_any_number(std::string_view text) {
  double value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = fast_float::from_chars(text.data(), end, value);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

}  // namespace gridtune
