#include "search/paint_kernel.hpp"

#include "base/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/paint_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridtune::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

void paint(std::span<const TileCells> tiles, Point centre, std::int32_t extra, Field& field) {
  constexpr int side = 8;
  alignas(32) static constexpr auto bits = [] {
    std::array<std::int32_t, 32> each{};
    for (std::size_t i = 0; i < each.size(); ++i) each[i] = static_cast<std::int32_t>(1U << i);
    return each;
  }();
  const hn::CappedTag<std::int32_t, side> tag;
  const Layout layout = field.layout();
  std::int32_t* const values = field.data();
  for (const auto [corner, cells] : tiles) {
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

}  // namespace
}  // namespace gridtune::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridtune {

void paint_distances(std::span<const TileCells> tiles, Point centre, std::int32_t extra,
                     Field& field, CpuTarget target) {
  GRIDTUNE_KERNEL(paint, target)(tiles, centre, extra, field);
}

}  // namespace gridtune
#endif
