#pragma once

#include "gridtune/measure.hpp"

#include "search/region_map.hpp"

namespace gridtune {

/// As `shortest_route` gives them.
[[nodiscard]] std::vector<Point> cells_of(const LongestRoute& route, const Level& level);

/// Finds the longest route of one floor after another, and keeps its buffers between them.
class LongestSearch {
 public:
  /// Takes the size and the movement of `level`. In a lattice, routes go from room to room.
  explicit LongestSearch(const Level& level, OnWork on_work = {});
  LongestSearch(const LongestSearch&) = delete;
  LongestSearch& operator=(const LongestSearch&) = delete;

  struct Result {
    int regions = 0;
    std::optional<LongestRoute> route{};  ///< Nothing if no route has anywhere to begin.

    [[nodiscard]] int length() const { return route ? route->length : 0; }
  };
  [[nodiscard]] Result find(const Mask& floor) { return find(floor, floor); }
  /// Of the routes that begin and end on `ends`.
  [[nodiscard]] Result find(const Mask& floor, const Mask& ends);

 private:
  /// What is known of a cell's eccentricity, which is its longest route.
  struct Bounds {
    std::int32_t lower = 0;
    std::int32_t upper = 0;
  };
  struct Farthest {
    std::int32_t distance = 0;
    Cell cell = 0;
  };

  /// Nobody sets out from a door.
  [[nodiscard]] std::optional<Point> first_source(const Mask& cells) const;
  Result find_on_board(const Mask& floor, const Mask& ends, LongestRoute longest);
  Result find_by_fields(const Mask& floor, const Mask& ends, LongestRoute longest);
  void raise_within(std::span<const Cell> region, const Mask& floor, const Mask& ends,
                    LongestRoute& longest);
  void search_from(Cell source, std::span<const Cell> region, const Mask& floor);
  void clear(Field& field, std::span<const Cell> region) const;
  [[nodiscard]] std::int32_t distance_to(Cell cell) const;
  void spend(std::int64_t cells) const;

  Level rules_;  ///< Without the waypoints.
  Router router_;
  bool is_reversible_;  ///< Every route is as long in the other direction.
  OnWork on_work_;
  std::optional<Mask> rooms_;
  RegionMap regions_;
  Field from_source_;
  Field to_source_;
  std::vector<Seed> settled_;
  std::vector<Bounds> bounds_;  ///< In the order of the region's cells.
};

}  // namespace gridtune
