// Bytes and colours in hexadecimal.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gridtune {

/// Two digits, in upper case.
[[nodiscard]] std::string hex_byte(std::uint8_t byte);

/// The number that is the whole of `digits`, if it fits.
[[nodiscard]] std::optional<std::uint32_t> parse_hex(std::string_view digits);

/// `#rrggbb` or `#rrggbbaa` as 0xRRGGBBAA, and back.
[[nodiscard]] std::optional<std::uint32_t> parse_colour(std::string_view text);
[[nodiscard]] std::string colour_name(std::uint32_t colour);

}  // namespace gridtune
