#include "search/glyph_scan.hpp"

#include <array>
#include <cstring>

namespace gridtune {
namespace {

using Word = Mask::Word;

// The comparison vectorises on any target. One multiplication then packs eight 0-or-1 bytes into
// eight bits, since it moves each to its own place in the top byte.
Word match_word(const char* chars, std::size_t count, char glyph) {
  std::array<std::uint8_t, Mask::word_bits> equal{};
  for (std::size_t i = 0; i < count; ++i) equal[i] = chars[i] == glyph ? 1 : 0;

  constexpr Word gather =
      std::endian::native == std::endian::little ? 0x0102040810204080 : 0x8040201008040201;
  Word bits = 0;
  for (std::size_t i = 0; i < equal.size(); i += 8) {
    Word bytes = 0;
    std::memcpy(&bytes, &equal[i], sizeof bytes);
    bits |= (bytes * gather >> 56) << i;
  }
  return bits;
}

}  // namespace

void match_glyph(std::string_view row, char glyph, std::span<Word> bits) {
  const std::size_t whole = row.size() / Mask::word_bits;
  for (std::size_t i = 0; i < whole; ++i) {
    bits[i] = match_word(&row[i * Mask::word_bits], Mask::word_bits, glyph);
  }
  if (const std::size_t rest = row.size() % Mask::word_bits; rest != 0) {
    bits[whole] = match_word(&row[whole * Mask::word_bits], rest, glyph);
  }
}

std::size_t find_stray(std::string_view row, std::string_view alphabet) {
  const char first = alphabet[0];
  const char second = alphabet[1];
  const char third = alphabet[2];
  std::uint8_t unusual = 0;
  for (const char glyph : row) unusual |= glyph != first && glyph != second && glyph != third;
  return unusual == 0 ? std::string_view::npos : row.find_first_not_of(alphabet);
}

}  // namespace gridtune
