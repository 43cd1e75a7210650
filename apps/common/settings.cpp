#include "common/settings.hpp"

#include <charconv>

#include <fmt/core.h>

#include "gridtune/error.hpp"

namespace gridtune::app {

LengthRange parse_length(std::string_view text) {
  const auto number = [text](std::string_view digits) {
    int value = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    if (error != std::errc{} || stop != end || value < 0) {
      throw Error(
          fmt::format("'{}' is not a length; write one like 38, or a range like 80..120", text));
    }
    return value;
  };
  const std::size_t dots = text.find("..");
  if (dots == std::string_view::npos) return number(text);
  const LengthRange range{number(text.substr(0, dots)), number(text.substr(dots + 2))};
  if (range.least > range.most) throw Error(fmt::format("the range {} runs backwards", text));
  return range;
}

}  // namespace gridtune::app
