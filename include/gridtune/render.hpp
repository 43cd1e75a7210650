// A picture for every result. Part of gridtune::render.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "gridtune/art.hpp"
#include "gridtune/checkerboard.hpp"
#include "gridtune/escape.hpp"
#include "gridtune/measure.hpp"
#include "gridtune/rules.hpp"
#include "gridtune/tune.hpp"
#include "gridtune/what_if.hpp"

namespace gridtune {

struct PictureOptions {
  std::string title{};  ///< Such as the file's name. The figures go under it.
  Point origin{};       ///< Added to the cells that the text names.
  /// Of the level's Document, to go under the marks in PNG, SVG and GIF. Empty for plain cells.
  Art art{};
  Art art_after{};  ///< For the second panel of a tuning. If it is empty, that has `art` too.
};

struct TerminalOptions {
  int columns = 80;
  int rows = 24;
  bool true_colour = false;  ///< Otherwise the 256 standard colours.
};

struct Scene;

/// Cheap to copy. A map is drawn up to 1024 pixels a side, and a larger one is scaled down.
class Picture {
 public:
  /// The route over the distances from the start, with violations marked.
  Picture(const Level& level, const Inspection& inspection, const PictureOptions& options = {});
  /// The longest route over the distances from its first cell.
  Picture(const Level& level, const LongestRoute& longest, const PictureOptions& options = {});
  /// Each cell by what flipping it would do.
  Picture(const Level& level, const WhatIf& what_if, const PictureOptions& options = {});
  /// Before and after, with the edits ringed. `level` is the one that was tuned.
  Picture(const Level& level, const TuneResult& result, const PictureOptions& options = {});
  /// The route over the latest departures. Its GIF plays the run.
  Picture(const Level& level, const EscapeResult& result, const EscapeMap& map,
          const PictureOptions& options = {});
  /// The given and the filled cells, or the clash.
  Picture(std::span<const std::string_view> board, const CheckerboardResult& result,
          const PictureOptions& options = {});

  /// The bytes of a file. PNG and GIF letter Latin, Greek and Cyrillic, and show a box for a
  /// character that their font lacks.
  [[nodiscard]] std::string png() const;
  [[nodiscard]] std::string svg() const;
  /// At most 640 pixels a map and 120 frames.
  /// Throws Error in a build without GRIDTUNE_GIF, such as the one for Windows.
  [[nodiscard]] std::string gif() const;

  /// The map and its legend in ANSI colours, scaled to fit.
  [[nodiscard]] std::string terminal(const TerminalOptions& options = {}) const;

 private:
  std::shared_ptr<const Scene> scene_;
};

}  // namespace gridtune
