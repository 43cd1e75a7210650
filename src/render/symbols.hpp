// The shape of each Symbol, as strokes.
#pragma once

#include <algorithm>
#include <cmath>

#include "render/drawing.hpp"

namespace gridtune {

/// How a cell is drawn: as a square, or over art as any parallelogram.
struct CellShape {
  Xy across;
  Xy down;

  [[nodiscard]] static CellShape square(double side) { return {{side, 0}, {0, side}}; }

  /// A distance in cells, in pixels.
  [[nodiscard]] Xy operator()(double x, double y) const {
    return {x * across.x + y * down.x, x * across.y + y * down.y};
  }
  /// The width and height of the box round it.
  [[nodiscard]] Xy extent() const {
    return {std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)};
  }
  /// What sets the size of the marks on it.
  [[nodiscard]] double side() const {
    return std::min({extent().x, extent().y, 1.0 * largest_cell});
  }
};

class SymbolPen {
 public:
  /// On the map each shape has a role, by which an SVG can be styled. In a legend none has.
  SymbolPen(Drawing& drawing, bool on_map) : drawing_(&drawing), on_map_(on_map) {}

  void symbol(const Mark& mark, Xy at, double radius) const;
  /// A mark that `is_ground`, on the cell with this centre and shape.
  void ground(const Mark& mark, Xy centre, const CellShape& shape) const;
  void link(Xy from, Xy to, double cell) const;
  /// Goes round the cells from `low` to `high`: rounded for opened cells, square for closed ones.
  void ring(Symbol symbol, Xy low, Xy high, double reach) const;

 private:
  /// A stroke in the symbol's colour, on a wider one of the paper's.
  void cased(Symbol symbol, std::vector<Xy> points, double width) const;
  void stroke(Symbol symbol, std::vector<Xy> points, double width) const;
  void letter(const std::string& text, Xy at, double radius) const;

  Drawing* drawing_;
  bool on_map_;
};

}  // namespace gridtune
