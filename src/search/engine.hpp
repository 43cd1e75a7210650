// The searches of four-way moves that each cost 1.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/bucket_queue.hpp"
#include "search/corridors.hpp"
#include "search/texture.hpp"
#include "search/tile_flood.hpp"
#include "search/wave.hpp"

namespace gridtune {

/// Whether a search works by tiles.
enum class Tiling : std::uint8_t {
  measured,  ///< For as long as each tile yields enough cells to beat a wave.
  always,
  never,
};

/// Which kernels to use. Only tests and measurements have cause to choose.
struct KernelChoice {
  bool whole_boards = true;  ///< A length on a small map takes the kernel that holds it whole.
  Tiling tiling = Tiling::measured;
  std::optional<Kernel> kernel{};  ///< If one is chosen, even corridors are left to the wave.
  CpuTarget target = best_target();
};

/// Holds the buffers of a search, so that repeated searches do not allocate.
/// All points passed in must be floor.
class Engine {
 public:
  explicit Engine(KernelChoice choice = {}) : choice_(choice) {}

  /// Makes `field` the distances over `floor` from the nearest source. Returns how many cells it
  /// reaches.
  int fill(Field& field, const Mask& floor, std::span<const Point> sources);

  /// The same over the values that `field` already holds: a cell is entered only if it holds more.
  int lower(Field& field, const Mask& floor, std::span<const Point> sources);

  /// Goes on with a search that stopped at `front`, whose cells are nearest first. Counts them and
  /// those beyond.
  int resume(Field& field, const Mask& floor, std::span<const Seed> front);

  /// Turns the wall `cell` into floor and repairs `field`, touching only the cells that come
  /// nearer. Calls `on_nearer` with each of those.
  template <class OnNearer>
  void open(Field& field, Cell cell, OnNearer on_nearer);

  /// The least moves from a start to a goal. Any `fires` spread at the player's speed, and take
  /// each cell that they reach no later than the player does.
  [[nodiscard]] std::optional<int> shortest(const Mask& floor, std::span<const Point> starts,
                                            std::span<const Point> goals,
                                            std::span<const Point> fires = {});

 private:
  int lower(Field& field, std::span<const Point> sources, Texture texture);
  int fill_by_tiles(Field& field, const Mask& floor, Point source, Texture texture);
  /// `unreached` if there is no route, and nothing if it gives up.
  std::optional<std::int32_t> length_by_tiles(const Mask& floor, Point from, Point to);
  std::optional<std::int32_t> shortest_by_tiles(const Mask& floor, std::span<const Point> starts,
                                                std::span<const Point> goals,
                                                std::span<const Point> fires);
  [[nodiscard]] bool tries_tiles(Texture texture) const;
  [[nodiscard]] bool branches(Texture texture) const;
  [[nodiscard]] bool follows_corridors(const Mask& floor, Texture texture) const;

  int spread(Field& field, Texture texture);
  template <Kernel Kind>
  int spread(Field& field);
  template <Kernel Kind>
  std::optional<int> shortest_by_waves();

  KernelChoice choice_;
  TileFlood tiles_;
  CorridorSearch corridors_;
  std::vector<Seed> seeds_;  ///< Already in the field, and nearest first.
  Wave wave_;
  Wave fire_;
  VisitGrid visits_;
};

/// The distance that the wall `cell` would have if it were opened, or `unreached`.
inline std::int32_t distance_if_opened(const Field& field, Cell cell) {
  const auto at = [&](int step) { return walls_last(field[cell + step]); };
  const int stride = field.layout().stride();
  const std::int64_t nearest = std::min({at(-stride), at(stride), at(-1), at(1)});
  return static_cast<std::int32_t>(std::min<std::int64_t>(nearest, unreached - 1) + 1);
}

/// The least distance of any of `cells`, which are floor; it may be `unreached`.
[[nodiscard]] std::int32_t least_distance(const Field& field, std::span<const Point> cells);

/// A shortest route from a source of `field` to the nearest of `ends`; empty if it reaches none. Of
/// equal routes, it prefers to go straight on.
[[nodiscard]] std::vector<Point> trace_nearest(const Field& field, std::span<const Point> ends);

template <class OnNearer>
void Engine::open(Field& field, Cell cell, OnNearer on_nearer) {
  std::int32_t distance = field[cell] = distance_if_opened(field, cell);
  if (distance == unreached) return;
  wave_.clear();
  wave_.add(cell);
  while (!wave_.empty()) {
    for (const Cell nearer : wave_.front()) on_nearer(nearer);
    wave_.advance<Kernel::branch_free>(field, ++distance);
  }
}

}  // namespace gridtune
