// Shows a whole set of edits in a level's tiles.
#pragma once

#include "art/canvas.hpp"

namespace gridtune::art {

/// Lays patches on a clear canvas. Returns the edits that none shows, in reading order.
[[nodiscard]] std::vector<Edit> paint_edits(Canvas& canvas, std::span<const Edit> edits);

/// Answers a search that asks about many sets of edits, most of which share their parts.
class PaintTester {
 public:
  explicit PaintTester(Canvas& canvas) : canvas_(&canvas) {}

  /// If so, `paint_edits` shows them all. It may also show some sets that this turns down.
  [[nodiscard]] bool can_paint(std::span<const Edit> edits);

 private:
  Canvas* canvas_;
  std::set<std::vector<Point>> failures_;  ///< Clusters that could not be mended.
};

}  // namespace gridtune::art
