// The cells that an edit may copy, and which of them is nearest.
#pragma once

#include <optional>

#include "grid/mask.hpp"

namespace gridtune {

class Donors {
 public:
  explicit Donors(Mask cells) : cells_(std::move(cells)), is_empty_(!cells_.first()) {}

  /// By Manhattan distance, and then in reading order. All calls together take time linear in the
  /// grid and in their number.
  [[nodiscard]] std::optional<Point> nearest_to(Point cell);

 private:
  [[nodiscard]] Point search_rings(Point from);
  void fill_table();

  Mask cells_;
  bool is_empty_;
  std::int64_t looked_at_ = 0;
  Grid<Point> table_;  ///< The answer for every cell, once searching has cost as much as this does.
};

}  // namespace gridtune
