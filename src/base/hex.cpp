#include "base/hex.hpp"

#include <charconv>

#include "base/strings.hpp"

namespace gridtune {

std::string hex_byte(std::uint8_t byte) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  return {digits[byte / 16], digits[byte % 16]};
}

std::optional<std::uint32_t> parse_hex(std::string_view digits) {
  std::uint32_t value = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value, 16);
  return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<std::uint32_t> parse_colour(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  const std::optional<std::uint32_t> value = parse_hex(text);
  if (value && text.size() == 6) return *value << 8 | 0xFF;
  return text.size() == 8 ? value : std::nullopt;
}

std::string colour_name(std::uint32_t colour) {
  std::string name = "#";
  for (const int shift : {24, 16, 8}) name += hex_byte(colour >> shift & 0xFF);
  if ((colour & 0xFF) != 0xFF) name += hex_byte(colour & 0xFF);
  return to_lower(name);
}

}  // namespace gridtune
