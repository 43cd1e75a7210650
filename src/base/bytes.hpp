// Whole numbers as binary files store them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gridtune {

/// Of up to eight bytes.
[[nodiscard]] constexpr std::uint64_t little_endian(std::string_view bytes) {
  std::uint64_t number = 0;
  for (std::size_t i = bytes.size(); i-- > 0;)
    number = number << 8 | static_cast<std::uint8_t>(bytes[i]);
  return number;
}

/// The lowest `size` bytes of the number.
[[nodiscard]] inline std::string to_little_endian(std::uint64_t number, std::size_t size) {
  std::string bytes;
  for (; bytes.size() < size; number >>= 8) bytes += static_cast<char>(number);
  return bytes;
}

}  // namespace gridtune
