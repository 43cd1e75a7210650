// Highway includes this file once for each target. Only its headers are used, with a processor
// check of our own, because its shared library takes longer to load than most commands take to run.
#include "search/simd.hpp"

#include <cstdlib>
#include <vector>

#define HWY_IS_DEBUG_BUILD 0
#if defined(__GNUC__) && defined(__x86_64__)
// A tile's row is eight distances, so nothing here is wider than AVX2.
#define HWY_DISABLED_TARGETS (~(HWY_AVX2 | HWY_SSE4 | HWY_EMU128 | HWY_SCALAR))
#define GRIDTUNE_DISPATCH
#else
#define HWY_COMPILE_ONLY_STATIC
#endif

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridtune::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

const std::uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const std::uint8_t*>(text.data());
}

void paint(std::span<const Patch> patches, Point centre, std::int32_t extra, Field& field) {
  constexpr int side = 8;
  alignas(32) static constexpr auto bits = [] {
    std::array<std::int32_t, 32> each{};
    for (std::size_t i = 0; i < each.size(); ++i) each[i] = static_cast<std::int32_t>(1U << i);
    return each;
  }();
  const hn::CappedTag<std::int32_t, side> tag;
  const Layout layout = field.layout();
  std::int32_t* const values = field.data();
  for (const auto [corner, cells] : patches) {
    for (int x = 0; x < side; x += static_cast<int>(hn::Lanes(tag))) {
      const auto across =
          hn::Add(hn::Abs(hn::Iota(tag, corner.x + x - centre.x)), hn::Set(tag, extra));
      auto down = hn::Set(tag, corner.y - centre.y);
      std::int32_t* at = values + layout.cell(corner) + x;
      // The rows past the map's end are spare ones, and no cell of theirs is chosen.
      for (const int half : {0, 32}) {
        const auto four_rows = hn::Set(tag, static_cast<std::int32_t>(cells >> half));
        for (int row = 0; row < 32; row += side, at += layout.stride()) {
          const auto chosen = hn::TestBit(four_rows, hn::Load(tag, &bits[row + x]));
          hn::StoreU(hn::IfThenElse(chosen, hn::Add(across, hn::Abs(down)), hn::LoadU(tag, at)),
                     tag, at);
          down = hn::Add(down, hn::Set(tag, 1));
        }
      }
    }
  }
}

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

// The last vector of a row overlaps the one before it, and narrow rows take narrower vectors.
template <std::size_t Width>
BoardScan scan_rows(std::span<const std::string_view> rows) {
  const hn::CappedTag<std::uint8_t, Width> tag;
  const std::size_t lanes = hn::Lanes(tag);
  if constexpr (Width > 1) {
    if (rows.front().size() < lanes) return scan_rows<Width / 2>(rows);
  }
  constexpr std::string_view stripes = "#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.";
  auto black_first = hn::FirstN(tag, 0);
  auto white_first = black_first;
  auto sound = hn::Not(black_first);
  const std::size_t last = rows.front().size() - lanes;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0;; x = std::min(x + lanes, last)) {
      const auto glyphs = hn::LoadU(tag, bytes_of(rows[y]) + x);
      const auto black = hn::Eq(glyphs, hn::LoadU(tag, bytes_of(stripes) + (x + y) % 2));
      const auto white = hn::Eq(glyphs, hn::LoadU(tag, bytes_of(stripes) + (x + y + 1) % 2));
      black_first = hn::Or(black_first, black);
      white_first = hn::Or(white_first, white);
      sound = hn::And(sound, hn::Or(hn::Or(black, white), hn::Eq(glyphs, hn::Set(tag, '?'))));
      if (x == last) break;
    }
  }
  return {!hn::AllFalse(tag, black_first), !hn::AllFalse(tag, white_first),
          !hn::AllTrue(tag, sound)};
}

BoardScan scan_board(std::span<const std::string_view> rows) { return scan_rows<32>(rows); }

}  // namespace

Simd kernels(std::string_view name) { return {name, paint, match_glyph, find_stray, scan_board}; }

}  // namespace gridtune::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridtune {

std::span<const Simd> supported_simd() {
  static const std::vector<Simd> supported = [] {
    std::vector<Simd> found;
#ifdef GRIDTUNE_DISPATCH
    __builtin_cpu_init();
    [[maybe_unused]] const bool sse4 = __builtin_cpu_supports("sse4.2") &&
                                       __builtin_cpu_supports("pclmul") &&
                                       __builtin_cpu_supports("aes");
#if HWY_TARGETS & HWY_AVX2
    if (sse4 && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
        __builtin_cpu_supports("fma")) {
      found.push_back(N_AVX2::kernels("AVX2"));
    }
#endif
#if HWY_TARGETS & HWY_SSE4
    if (sse4) found.push_back(N_SSE4::kernels("SSE4"));
#endif
#endif
    found.push_back(HWY_STATIC_DISPATCH(kernels)("baseline"));
    return found;
  }();
  return supported;
}

}  // namespace gridtune
#endif
