// A pass carries distances down and up all the columns of a tile at once, by a saturating addition
// and a minimum for each row. A wall costs so much that the sum saturates, so nothing branches on
// one. Transposing the tile lets the same pass run along its rows, and the two alternate until one
// changes nothing: about once for each turn that the routes in the tile must take.
#include "search/relax_kernel.hpp"

#include "base/highway.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/relax_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridtune::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Short, tile_side>;
using Vector = hn::Vec<Tag>;
constexpr int lanes = hn::MaxLanes(Tag());
constexpr int last = tile_side - 1;

enum Side : std::uint8_t { top, right, bottom, left };

HWY_INLINE Vector load(const TileValues& tile, int row, int x) {
  return hn::Load(Tag(), &tile[row * tile_side + x]);
}
HWY_INLINE void store(Vector values, TileValues& tile, int row, int x) {
  hn::Store(values, Tag(), &tile[row * tile_side + x]);
}

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE void transpose(const TileValues& from, TileValues& to) {
  for (int y = 0; y < tile_side; ++y) {
    for (int x = 0; x < tile_side; ++x) to[x * tile_side + y] = from[y * tile_side + x];
  }
}
#else
/// Lanes interleave only within 128 bits.
constexpr int block = 8;

/// One block of a row, and in a wider vector also the block that is `block` rows below it.
template <class AnyTag>
HWY_INLINE Vector load_blocks(AnyTag tag, const Short* first) {
  if constexpr (lanes == block) {
    return hn::Load(tag, first);
  } else {
    const hn::Half<AnyTag> half;
    return hn::Combine(tag, hn::Load(half, first + block * tile_side), hn::Load(half, first));
  }
}

// Three perfect shuffles of eight rows transpose each of their blocks.
HWY_INLINE void transpose(const TileValues& from, TileValues& to) {
  for (int y = 0; y < tile_side; y += lanes) {
    for (int x = 0; x < tile_side; x += block) {
      std::array<Vector, block> rows;
      for (int i = 0; i < block; ++i) rows[i] = load_blocks(Tag(), &from[(y + i) * tile_side + x]);
      for (int shuffle = 0; shuffle < 3; ++shuffle) {
        std::array<Vector, block> mixed;
        for (int i = 0; i < block / 2; ++i) {
          mixed[2 * i] = hn::InterleaveLower(Tag(), rows[i], rows[i + block / 2]);
          mixed[2 * i + 1] = hn::InterleaveUpper(Tag(), rows[i], rows[i + block / 2]);
        }
        for (int i = 0; i < block; ++i) rows[i] = mixed[i];
      }
      for (int i = 0; i < block; ++i) store(rows[i], to, x + i, y);
    }
  }
}
#endif

/// Returns whether any distance fell. Each step waits for the one before, so both directions and
/// all the vectors of a row go side by side.
HWY_INLINE bool pass(TileValues& distances, const TileValues& costs, const Gate& above,
                     const Gate& below) {
  Vector changed = hn::Zero(Tag());
  const auto step = [&](Vector from, int row, int x) HWY_ATTR {
    const Vector held = load(distances, row, x);
    const Vector least = hn::Min(held, hn::SaturatedAdd(from, load(costs, row, x)));
    store(least, distances, row, x);
    changed |= least ^ held;
    return least;
  };
  constexpr int strips = tile_side / lanes;
  std::array<Vector, strips> down;
  std::array<Vector, strips> up;
  for (int i = 0; i < strips; ++i) {
    down[i] = hn::Load(Tag(), &above[i * lanes]);
    up[i] = hn::Load(Tag(), &below[i * lanes]);
  }
  // Unrolled in full, GCC runs one direction after the other and spills the rows.
#pragma GCC unroll 2
  for (int row = 0; row < tile_side; ++row) {
    for (int i = 0; i < strips; ++i) {
      down[i] = step(down[i], row, i * lanes);
      up[i] = step(up[i], last - row, i * lanes);
    }
  }
  return !hn::AllTrue(Tag(), hn::Eq(changed, hn::Zero(Tag())));
}

Relaxed relax(TileValues& rows, const TileValues& row_costs, Gates* gates, std::ptrdiff_t stride,
              Short limit) {
  TileValues columns;
  TileValues column_costs;
  Relaxed result;
  Gates& own = *gates;
  pass(rows, row_costs, own[top], own[bottom]);
  transpose(row_costs, column_costs);
  for (result.passes = 2;; ++result.passes) {
    transpose(rows, columns);
    if (!pass(columns, column_costs, own[left], own[right])) break;
    transpose(columns, rows);
    ++result.passes;
    if (!pass(rows, row_costs, own[top], own[bottom])) break;
  }

  Vector farthest = hn::Zero(Tag());
  const auto offer = [&](Side side, const TileValues& distances, const TileValues& costs, int row,
                         Gate& facing) HWY_ATTR {
    Vector least = hn::Set(Tag(), infinite);
    for (int x = 0; x < tile_side; x += lanes) {
      const Vector edge = load(distances, row, x);
      const Vector gate = hn::Load(Tag(), &facing[x]);
      const Vector lowered = hn::Min(edge, gate);
      hn::Store(lowered, Tag(), &facing[x]);
      hn::Store(hn::SaturatedSub(edge, load(costs, row, x)), Tag(), &own[side][x]);
      least = hn::Min(least, edge | hn::VecFromMask(Tag(), hn::Eq(lowered, gate)));
      // The addition wraps `infinite` round to nothing.
      farthest = hn::Max(farthest, edge + hn::Set(Tag(), 1));
    }
    result.offers[side] = hn::GetLane(hn::MinOfLanes(Tag(), least));
  };
  offer(top, rows, row_costs, 0, gates[-stride][bottom]);
  offer(bottom, rows, row_costs, last, gates[stride][top]);
  offer(left, columns, column_costs, 0, gates[-1][right]);
  offer(right, columns, column_costs, last, gates[1][left]);
  result.is_past_limit =
      !hn::AllFalse(Tag(), hn::Gt(farthest, hn::Set(Tag(), static_cast<Short>(limit + 1))));
  return result;
}

void clear(TileValues& values) {
#pragma GCC unroll 32
  for (int i = 0; i < tile_cells; i += lanes)
    hn::Store(hn::Set(Tag(), infinite), Tag(), &values[i]);
}

bool has_vectors() { return lanes > 1; }

int widen(const TileValues& distances, Short limit, Field& field, Point corner) {
  const hn::CappedTag<std::int32_t, tile_side / 2> wide;
  const hn::Rebind<Short, decltype(wide)> narrow;
  const Layout layout = field.layout();
  const int height = std::min(tile_side, layout.height() - corner.y);
  std::int32_t* const first = &field[corner];
  auto count = hn::Zero(wide);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < tile_side; x += static_cast<int>(hn::Lanes(wide))) {
      std::int32_t* const at = first + y * layout.stride() + x;
      const auto values = hn::PromoteTo(wide, hn::Load(narrow, &distances[y * tile_side + x]));
      const auto chosen = hn::Lt(values, hn::Set(wide, limit + 1));
      hn::StoreU(hn::IfThenElse(chosen, values, hn::LoadU(wide, at)), wide, at);
      count -= hn::VecFromMask(wide, chosen);
    }
  }
  return hn::GetLane(hn::SumOfLanes(wide, count));
}

}  // namespace
}  // namespace gridtune::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridtune {

bool relaxes_by_vectors(CpuTarget target) { return GRIDTUNE_KERNEL(has_vectors, target)(); }

void clear_tile(TileValues& values, CpuTarget target) { GRIDTUNE_KERNEL(clear, target)(values); }

Relaxed relax_tile(TileValues& distances, const TileValues& costs, Gates* gates,
                   std::ptrdiff_t stride, Short limit, CpuTarget target) {
  return GRIDTUNE_KERNEL(relax, target)(distances, costs, gates, stride, limit);
}

int widen_tile(const TileValues& distances, Short limit, Field& field, Point corner,
               CpuTarget target) {
  return GRIDTUNE_KERNEL(widen, target)(distances, limit, field, corner);
}

}  // namespace gridtune
#endif
