// The vector work on one tile of a TiledField.
#pragma once

#include <array>
#include <cstdint>
#include <limits>

#include "base/cpu.hpp"
#include "search/padded_grid.hpp"

namespace gridtune {

/// A distance or a cost in 16 bits.
using Short = std::uint16_t;
/// Where sums saturate: the cost of a wall, and the distance of whatever is not reached.
inline constexpr Short infinite = std::numeric_limits<Short>::max();

/// A row of a tile then fills one AVX2 vector.
inline constexpr int tile_side = 16;
inline constexpr int tile_cells = tile_side * tile_side;

/// A value for each cell of a tile, row by row.
struct alignas(64) TileValues : std::array<Short, tile_cells> {};

/// For each cell along one side of a tile, the distance that the cell outside it must beat to be of
/// any use. A neighbour that does beat it leaves that distance here, for the tile's next visit.
struct alignas(32) Gate : std::array<Short, tile_side> {};
/// Clockwise from the top.
using Gates = std::array<Gate, 4>;

struct Relaxed {
  /// For each side, the least distance that beat the neighbour's gate, or `infinite`.
  std::array<int, 4> offers{};
  int passes = 0;
  bool is_past_limit = false;
};

/// Whether the target has vectors at all. Without them these kernels are right, but slow.
[[nodiscard]] bool relaxes_by_vectors(CpuTarget target);

/// Makes every value `infinite`, without the slow start of the string instruction that compilers
/// use.
void clear_tile(TileValues& values, CpuTarget target);

/// Lowers `distances` as far as the tile's own cells and `gates` allow, where `costs` are for
/// entering each cell. Then offers its edges to the gates of the four tiles around, which lie 1 and
/// `stride` from its own, and tells whether a distance on an edge is past `limit`.
Relaxed relax_tile(TileValues& distances, const TileValues& costs, Gates* gates,
                   std::ptrdiff_t stride, Short limit, CpuTarget target);

/// Copies the distances up to `limit` to the tile of `field` at `corner`, and counts them.
int widen_tile(const TileValues& distances, Short limit, Field& field, Point corner,
               CpuTarget target);

}  // namespace gridtune
