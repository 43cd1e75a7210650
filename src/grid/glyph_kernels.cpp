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

HWY_INLINE Mask::Word match_word(const std::uint8_t* glyphs, char glyph) {
  const hn::CappedTag<std::uint8_t, 32> tag;
  const auto wanted = hn::Set(tag, static_cast<std::uint8_t>(glyph));
  Mask::Word word = 0;
  for (std::size_t at = 0; at < Mask::word_bits; at += hn::Lanes(tag)) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, hn::Eq(hn::LoadU(tag, glyphs + at), wanted), bits.data());
    // Written out, the compiler sees that this is one load.
    const std::uint32_t matches = bits[0] | bits[1] << 8 | bits[2] << 16 | unsigned{bits[3]} << 24;
    word |= Mask::Word{matches} << at;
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

// A word's worth of values may run into the next row, but not off the end, so the last are copied.
void match_zeros(std::span<const std::uint8_t> values, Mask& cells) {
  const std::size_t tail_at = values.size() - std::min<std::size_t>(values.size(), Mask::word_bits);
  std::array<std::uint8_t, std::size_t{2} * Mask::word_bits> tail{};
  std::ranges::copy(values.subspan(tail_at), tail.begin());
  const int width = cells.width();
  const int height = cells.height();
  Mask::Word* word = cells.row(0).data();
  std::size_t at = 0;
  for (int y = 0; y < height; ++y) {
    for (int left = width; left > 0; left -= Mask::word_bits) {
      const int used = std::min(left, Mask::word_bits);
      *word++ = match_word(at < tail_at ? &values[at] : &tail[at - tail_at], 0) &
                ~Mask::Word{0} >> (Mask::word_bits - used);
      at += used;
    }
  }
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

void match_zeros(std::span<const std::uint8_t> values, Mask& cells, CpuTarget target) {
  GRIDTUNE_KERNEL(match_zeros, target)(values, cells);
}

std::size_t find_stray(std::string_view row, std::string_view alphabet, CpuTarget target) {
  return GRIDTUNE_KERNEL(find_stray, target)(row, alphabet);
}

}  // namespace gridtune
#endif
