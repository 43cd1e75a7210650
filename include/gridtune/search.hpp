// Distances and shortest routes. They follow the level's Movement, and a length is a sum of costs:
// by default, a count of moves up, down, left and right.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "gridtune/level.hpp"

namespace gridtune {

/// A view of the distances that a Search found, valid until that Search is used again.
class DistanceField {
 public:
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }

  /// The distance from the nearest source; nothing for a wall, a cell out of reach or off the map.
  [[nodiscard]] std::optional<int> at(Point cell) const {
    if (cell.x < 0 || cell.y < 0 || cell.x >= width_ || cell.y >= height_) return std::nullopt;
    if (tiles_ != nullptr) {
      const std::uint16_t moves = *in_tile(cell);
      if (moves == std::numeric_limits<std::uint16_t>::max()) return std::nullopt;
      return moves;
    }
    const std::int32_t moves = origin_[cell.y * stride_ + cell.x];
    if (moves < 0 || moves == std::numeric_limits<std::int32_t>::max()) return std::nullopt;
    return moves;
  }

  /// A copy to keep, with -1 where `at` gives nothing.
  [[nodiscard]] Grid<int> to_grid() const;

 private:
  friend class Search;
  static constexpr unsigned tile_side = 16;

  DistanceField(const std::int32_t* origin, std::ptrdiff_t stride, int width, int height)
      : origin_(origin), stride_(stride), width_(width), height_(height) {}
  DistanceField(const std::uint16_t* const* tiles, std::ptrdiff_t stride, int width, int height)
      : tiles_(tiles), stride_(stride), width_(width), height_(height) {}

  [[nodiscard]] const std::uint16_t* in_tile(Point cell) const {
    const auto x = static_cast<unsigned>(cell.x);
    const auto y = static_cast<unsigned>(cell.y);
    return tiles_[y / tile_side * stride_ + x / tile_side] + y % tile_side * tile_side +
           x % tile_side;
  }

  // One of these is null: the distances lie either in rows of cells or in rows of square tiles.
  const std::int32_t* origin_ = nullptr;
  const std::uint16_t* const* tiles_ = nullptr;
  std::ptrdiff_t stride_;
  int width_;
  int height_;
};

/// Keeps its buffers between calls, so a loop over levels stops allocating once they have grown.
/// Use one per thread. Each call is linear in the states, and throws Error for a cell that is a
/// wall or is off the map, and for costs so large that distances come within a move of 2^31.
class Search {
 public:
  Search();
  Search(const Search&) = delete;
  Search(Search&& other) noexcept;
  Search& operator=(const Search&) = delete;
  Search& operator=(Search&& other) noexcept;
  ~Search();

  /// The distance to every cell from the nearest of `sources`, fetching any keys that it takes.
  [[nodiscard]] DistanceField distances(const Level& level, std::span<const Point> sources);

  /// The least cost from any start, by the waypoints, to any finish; nothing if there is no route.
  [[nodiscard]] std::optional<int> length(const Level& level);
  [[nodiscard]] std::optional<int> length(const Level& level, Point from, Point to);

  /// The cells of a shortest route from a start to a finish, both ends included; empty if there
  /// is none. The two ends of a link follow one another.
  [[nodiscard]] std::vector<Point> route(const Level& level);

 private:
  struct Buffers;
  std::unique_ptr<Buffers> buffers_;
};

/// `Search::length` for a single use.
[[nodiscard]] std::optional<int> route_length(const Level& level);

/// The same for any costs, however large the sum.
[[nodiscard]] std::optional<std::int64_t> route_length_64(const Level& level);

/// `Search::route` for a single use.
[[nodiscard]] std::vector<Point> shortest_route(const Level& level);

}  // namespace gridtune
