#include "grid/glyph_kernels.hpp"

#include <cstring>

#include "base/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "grid/glyph_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridtune::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

Mask::Word match_word(const std::uint8_t* glyphs, char glyph) {
  const hn::CappedTag<std::uint8_t, 32> tag;
  const auto wanted = hn::Set(tag, static_cast<std::uint8_t>(glyph));
  Mask::Word word = 0;
  for (std::size_t at = 0; at < Mask::word_bits; at += hn::Lanes(tag)) {
    std::array<std::uint8_t, 8> bits{};
    const std::size_t count =
        hn::StoreMaskBits(tag, hn::Eq(hn::LoadU(tag, glyphs + at), wanted), bits.data());
    for (std::size_t i = 0; i < count; ++i) word |= Mask::Word{bits[i]} << (at + 8 * i);
  }
  return word;
}

void match_glyph(std::string_view row, char glyph, std::span<Mask::Word> bits) {
  const std::size_t whole = row.size() / Mask::word_bits;
  for (std::size_t i = 0; i < whole; ++i)
    bits[i] = match_word(bytes_of(row) + i * Mask::word_bits, glyph);
  if (whole == bits.size()) return;
  std::array<std::uint8_t, Mask::word_bits> tail{};
  std::memcpy(tail.data(), &row[whole * Mask::word_bits], row.size() % Mask::word_bits);
  bits[whole] = match_word(tail.data(), glyph);
}

std::size_t find_stray(std::string_view row, std::string_view alphabet) {
  const hn::CappedTag<std::uint8_t, 32> tag;
  const std::uint8_t* const usual = bytes_of(alphabet);
  for (std::size_t at = 0; at < row.size(); at += hn::Lanes(tag)) {
    if (at + hn::Lanes(tag) <= row.size()) {
      const auto glyphs = hn::LoadU(tag, bytes_of(row) + at);
      const auto two =
          hn::Or(hn::Eq(glyphs, hn::Set(tag, usual[0])), hn::Eq(glyphs, hn::Set(tag, usual[1])));
      if (hn::AllTrue(tag, hn::Or(two, hn::Eq(glyphs, hn::Set(tag, usual[2]))))) continue;
    }
    const std::size_t stray = row.substr(at, hn::Lanes(tag)).find_first_not_of(alphabet);
    if (stray != std::string_view::npos) return at + stray;
  }
  return std::string_view::npos;
}

}  // namespace
}  // namespace gridtune::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridtune {

void match_glyph(std::string_view row, char glyph, std::span<Mask::Word> bits, CpuTarget target) {
  GRIDTUNE_KERNEL(match_glyph, target)(row, glyph, bits);
}

std::size_t find_stray(std::string_view row, std::string_view alphabet, CpuTarget target) {
  return GRIDTUNE_KERNEL(find_stray, target)(row, alphabet);
}

}  // namespace gridtune
#endif
