#include "checkerboard/scan_kernel.hpp"

#include <algorithm>

#include "base/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "checkerboard/scan_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridtune::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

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
}  // namespace gridtune::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridtune {

BoardScan scan_board(std::span<const std::string_view> rows, CpuTarget target) {
  return GRIDTUNE_KERNEL(scan_board, target)(rows);
}

}  // namespace gridtune
#endif
