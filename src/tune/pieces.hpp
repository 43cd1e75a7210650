// The regions of a draft that have to become one, as a graph. Joining them with the fewest opened
// walls is a Steiner tree problem, with a prize on each region that could be filled in instead.
#pragma once

#include "search/region_map.hpp"
#include "tune/draft.hpp"

namespace gridtune {

class Pieces {
 public:
  static constexpr int none = RegionMap::none;
  /// The cost of filling a piece that has to stay.
  static constexpr int unfillable = unreached;

  explicit Pieces(Draft& draft) : draft_(&draft), map_(draft.router()) {}

  /// What follows is of the draft as it is now.
  void find();

  [[nodiscard]] int count() const { return map_.count(); }
  [[nodiscard]] int piece_at(Cell cell) const { return map_.region_at(cell); }
  [[nodiscard]] std::span<const Cell> cells(int piece) const { return map_.cells(piece); }
  /// The walls beside a piece that can be opened.
  [[nodiscard]] std::span<const Cell> rim(int piece) const {
    return std::span(rims_).subspan(rim_firsts_[piece],
                                    rim_firsts_[piece + 1] - rim_firsts_[piece]);
  }
  [[nodiscard]] int cost_to_fill(int piece) const { return costs_to_fill_[piece]; }
  /// The piece that is likeliest to stay: the dearest to fill, and then the largest.
  [[nodiscard]] int main_piece() const { return main_; }

  /// Calls `visit(other, heading)` for each cell that `cell` is joined to when both are open.
  void for_each_neighbour(Cell cell, const auto& visit) const {
    const MoveTable* const moves = draft_->router().table();
    const FourWayMoves grid(draft_->layout());
    // Any other diagonal has floor beside it, by which its ends are joined already.
    const bool cuts_corners = moves != nullptr && moves->movement().diagonals == Diagonals::always;
    for (int heading = 0; heading < headings; heading += cuts_corners ? 1 : 2) {
      const Cell other = cell + grid.offset(heading);
      if (moves == nullptr || moves->sides_allow(cell, heading) ||
          moves->sides_allow(other, opposite(heading)))
        visit(other, heading);
    }
  }
  /// Whether pieces can be joined in no other way. The floor beside a diagonal may have closed
  /// sides.
  [[nodiscard]] bool knows_every_join() const;

 private:
  Draft* draft_;
  RegionMap map_;
  std::vector<Cell> rims_;
  std::vector<std::size_t> rim_firsts_;
  std::vector<int> last_rim_at_;  ///< For each cell, so that no rim lists a wall twice.
  std::vector<int> costs_to_fill_;
  int main_ = none;
};

}  // namespace gridtune
