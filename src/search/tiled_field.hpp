// Four-way distances in 16 bits, found and kept in tiles of 16x16 cells.
//
// This is Dijkstra's search with tiles in place of cells. A visit lowers a whole tile to the best
// that its borders allow, and each neighbour that stands to gain then waits in a queue, by the
// least distance that it was offered. A tile is visited again if a better route comes round later.
// That is rare where there is room to walk, and in a maze the search gives up.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "search/bucket_queue.hpp"
#include "search/relax_kernel.hpp"

namespace gridtune {

/// Holds its buffers, so that repeated searches do not allocate.
class TiledField {
 public:
  explicit TiledField(CpuTarget target) : target_(target) {}

  /// Whether tiles can follow these moves. Null is for plain four-way moves, here and below.
  [[nodiscard]] static bool can_follow(const MoveTable* moves);

  /// Finds the distances from the nearest source, and returns whether it found them all. It stops
  /// short if they near 2^16, or if it falls behind a search that covers `cells_per_pass` cells in
  /// the time of one pass over a tile. The sources must be floor.
  bool fill(const Mask& floor, const MoveTable* moves, std::span<const Point> sources,
            int cells_per_pass);

  /// Copies the distances that are final into `field`, which has only its walls so far. Makes
  /// `front` the cells from which a search must go on, and returns how many others there are.
  int widen(Field& field, std::vector<Seed>& front) const;

  /// The distances of each tile, with `stride` from one row of tiles to the next.
  [[nodiscard]] const Short* const* tiles() const { return &directory_[stride_]; }
  [[nodiscard]] int stride() const { return stride_; }

 private:
  /// A tile has no values until the search comes to it.
  struct Tile {
    TileValues* distances = nullptr;
    const TileValues* costs = nullptr;
    Point corner{};
    int waits_at = infinite;  ///< Its distance in the queue, if it is there.
  };

  void reset(const Mask& floor);
  /// Gives a tile its values, unless it has them or is solid. Returns how many cells of floor that
  /// adds.
  int open(int index, const Mask& floor, const MoveTable* moves);
  void offer(int index, int distance);
  void add_to_front(const Tile& tile, const Layout& layout, std::vector<Seed>& front) const;

  CpuTarget target_;
  int stride_ = 0;
  // Each of these three has an entry for every tile, and for a border around them.
  std::vector<Tile> tiles_;
  std::vector<Gates> gates_;
  std::vector<const Short*> directory_;

  /// Handed out in the order of the search, so that memory which it never needs is never touched.
  std::unique_ptr<TileValues[]> pool_;  // NOLINT(*-avoid-c-arrays)
  std::size_t pool_size_ = 0;
  std::size_t pool_used_ = 0;

  BucketQueue queue_;
  std::vector<Seed> bucket_;
  int dearest_move_ = 1;
  int horizon_ = 0;  ///< The distances up to this are final.
};

}  // namespace gridtune
