#include "base/hex.hpp"

#include <charconv>

#include "base/strings.hpp"

namespace gridtune {

std::string hex_byte(std::uint8_t byte) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  return {digits[byte / 16], digits[byte % 16]};
}

std::optional<std::uint32_t> parse_colour(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  if (text.size() != 6 && text.size() != 8) return std::nullopt;
  std::uint32_t value = 0;
  const char* const end = text.data() + text.size();
  if (std::from_chars(text.data(), end, value, 16).ptr != end) return std::nullopt;
  return text.size() == 6 ? value << 8 | 0xFF : value;
}

std::string colour_name(std::uint32_t colour) {
  std::string name = "#";
  for (const int shift : {24, 16, 8}) name += hex_byte(colour >> shift & 0xFF);
  if ((colour & 0xFF) != 0xFF) name += hex_byte(colour & 0xFF);
  return to_lower(name);
}

}  // namespace gridtune
