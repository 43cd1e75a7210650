// The regions of a floor with all their cells, for whatever has to go through them one by one.
#pragma once

#include "search/explorer.hpp"

namespace gridtune {

/// Keeps its buffers between uses. The regions are those of `Explorer::regions`, in that order.
class RegionMap {
 public:
  static constexpr int none = -1;

  explicit RegionMap(const Router& router) : explorer_(router) {}

  /// Leaves out each region whose cells are all `ignored`.
  void find(const Mask& floor, const Mask* ignored = nullptr);

  [[nodiscard]] int count() const { return static_cast<int>(firsts_.size()) - 1; }
  [[nodiscard]] int size(int region) const { return firsts_[region + 1] - firsts_[region]; }
  [[nodiscard]] std::span<const Cell> cells(int region) const {
    return std::span(cells_).subspan(firsts_[region], size(region));
  }
  /// Or `none`.
  [[nodiscard]] int region_at(Cell cell) const { return regions_[cell]; }

 private:
  Explorer explorer_;
  std::vector<Cell> cells_;
  std::vector<int> firsts_{0};  ///< Where each region begins in `cells_`, and where the last ends.
  std::vector<int> regions_;
};

/// Of several that are as large, the first.
[[nodiscard]] Mask largest_region(const Level& level);

}  // namespace gridtune
