#include "search/tiled_field.hpp"

#include <utility>

#include "search/tile_costs.hpp"
#include "search/tile_score.hpp"

namespace gridtune {
namespace {

/// Tiles this close in distance hardly depend on one another, so their order does not matter.
constexpr int bucket_width = tile_side;

/// The longest route within one tile must leave most of the 16 bits for the way there.
constexpr int dearest_tiled_move = 100;

/// What a visit costs besides its own passes.
constexpr int passes_per_visit = 2;
/// In cells, so that even a small map gets a few visits that gain nothing.
constexpr int least_visit_credit = tile_cells;

/// No offer beats this, so a tile that seems to wait at it is never queued.
constexpr int never_queued = 0;

/// The horizon of a search that is complete.
constexpr int last_horizon = infinite - 1;

constexpr TileValues filled_with(Short value) {
  TileValues values{};
  values.fill(value);
  return values;
}
constexpr TileValues all_infinite = filled_with(infinite);
constexpr TileValues all_ones = filled_with(1);

}  // namespace

bool TiledField::can_follow(const MoveTable* moves) {
  return moves == nullptr ||
         (moves->movement().diagonals == Diagonals::never && !moves->has_gates() &&
          moves->layers() == 1 && moves->dearest_move() <= dearest_tiled_move);
}

void TiledField::reset(const Mask& floor) {
  const int across = (floor.width() + tile_side - 1) / tile_side;
  const int down = (floor.height() + tile_side - 1) / tile_side;
  stride_ = across + 1;
  tiles_.assign((down + 2) * stride_, {.waits_at = never_queued});
  for (int y = 0; y < down; ++y) {
    for (int x = 0; x < across; ++x)
      tiles_[(y + 1) * stride_ + x] = {.corner = {x * tile_side, y * tile_side}};
  }
  gates_.resize(tiles_.size());
  std::memset(gates_.data(), infinite & 0xFF, gates_.size() * sizeof(Gates));
  directory_.assign(tiles_.size(), all_infinite.data());

  // A tile may need both distances and costs.
  if (const std::size_t needed = 2 * across * down; needed > pool_size_) {
    // NOLINTNEXTLINE(*-avoid-c-arrays): a vector would touch it all.
    pool_ = std::make_unique_for_overwrite<TileValues[]>(needed);
    pool_size_ = needed;
  }
  pool_used_ = 0;
  queue_.reset(bucket_width);
}

int TiledField::open(int index, const Mask& floor, const MoveTable* moves) {
  Tile& tile = tiles_[index];
  if (tile.distances != nullptr) return 0;
  const TileFloor cells(floor, tile.corner);
  const int count = cells.count();
  if (count == 0) return 0;

  tile.distances = &pool_[pool_used_++];
  clear_tile(*tile.distances, target_);
  directory_[index] = tile.distances->data();
  if (count == tile_cells && moves == nullptr) {
    tile.costs = &all_ones;
    return count;
  }
  TileValues& costs = pool_[pool_used_++];
  cells.price(costs);
  if (moves != nullptr) add_terrain(costs, *moves, Layout(floor), tile.corner);
  tile.costs = &costs;
  return count;
}

inline void TiledField::offer(int index, int distance) {
  int& waits_at = tiles_[index].waits_at;
  if (distance < waits_at) queue_.push({index, waits_at = distance});
}

bool TiledField::fill(const Mask& floor, const MoveTable* moves, std::span<const Point> sources,
                      int cells_per_pass) {
  reset(floor);
  std::int64_t gain = 0;
  for (const auto [x, y] : sources) {
    const int index = (y / tile_side + 1) * stride_ + x / tile_side;
    gain += open(index, floor, moves);
    (*tiles_[index].distances)[y % tile_side * tile_side + x % tile_side] = 0;
    offer(index, 0);
  }

  dearest_move_ = moves == nullptr ? 1 : moves->dearest_move();
  // No route that enters a tile within this limit can saturate there.
  const auto limit = static_cast<Short>(last_horizon - tile_cells * dearest_move_);
  const std::array steps{-stride_, 1, stride_, -1};
  TileScore score(floor, least_visit_credit);
  while (queue_.take(bucket_)) {
    std::int64_t passes = 0;
    bool is_past_limit = false;
    for (const auto [index, distance] : bucket_) {
      Tile& tile = tiles_[index];
      if (tile.waits_at != distance) continue;
      gain += open(index, floor, moves);
      const bool is_solid = tile.distances == nullptr;
      tile.waits_at = is_solid ? never_queued : infinite;
      if (is_solid) continue;
      const Relaxed relaxed =
          relax_tile(*tile.distances, *tile.costs, &gates_[index], stride_, limit, target_);
      for (std::size_t way = 0; way < steps.size(); ++way)
        offer(index + steps[way], relaxed.offers[way]);
      passes += passes_per_visit + relaxed.passes;
      is_past_limit |= relaxed.is_past_limit;
    }
    if (is_past_limit || !score.still_pays(std::exchange(gain, 0), passes * cells_per_pass)) {
      // Every offer that still waits is at least this far.
      horizon_ = std::ranges::min(bucket_, {}, &Seed::distance).distance;
      return false;
    }
  }
  horizon_ = last_horizon;
  return true;
}

int TiledField::widen(Field& field, std::vector<Seed>& front) const {
  front.clear();
  int count = 0;
  for (const Tile& tile : tiles_) {
    if (tile.distances == nullptr) continue;
    count += widen_tile(*tile.distances, static_cast<Short>(horizon_), field, tile.corner, target_);
    if (horizon_ != last_horizon) add_to_front(tile, field.layout(), front);
  }
  return count - static_cast<int>(front.size());
}

// From any nearer cell, every move ends within the horizon.
void TiledField::add_to_front(const Tile& tile, const Layout& layout,
                              std::vector<Seed>& front) const {
  const auto nearest = static_cast<Short>(std::max(0, horizon_ - dearest_move_ + 1));
  const auto depth = static_cast<Short>(horizon_ - nearest);
  const auto is_in_front = [=](Short distance) {
    return static_cast<Short>(distance - nearest) <= depth;
  };
  // Few tiles have any, and a count is vectorised where a search is not.
  const TileValues& distances = *tile.distances;
  if (std::ranges::count_if(distances, is_in_front) == 0) return;
  for (int i = 0; i < tile_cells; ++i) {
    const Point cell = tile.corner + Point{i % tile_side, i / tile_side};
    if (is_in_front(distances[i])) front.push_back({layout.cell(cell), distances[i]});
  }
}

}  // namespace gridtune
