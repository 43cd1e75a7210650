// The numbers that options take.
#pragma once

#include <limits>

#include <fmt/core.h>

#include "gridtune/error.hpp"

#include "base/strings.hpp"

namespace gridtune::service {

template <class Number>
std::optional<Number> read_number(std::string_view text, Number least) {
  const std::optional<Number> value = parse_any_number<Number>(text);
  return value >= least ? value : std::nullopt;
}

/// Throws Error for anything else.
template <class Number>
Number number_from(std::string_view text, Number least) {
  if (const std::optional<Number> value = read_number(text, least)) return *value;
  if constexpr (std::is_integral_v<Number>) {
    throw Error(fmt::format("'{}' is not a whole number from {} to {}", text, least,
                            std::numeric_limits<Number>::max()));
  } else {
    throw Error(fmt::format("'{}' is not a positive number", text));
  }
}

}  // namespace gridtune::service
