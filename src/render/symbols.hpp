// The shape of each Symbol, as strokes.
#pragma once

#include "render/drawing.hpp"

namespace gridtune {

class SymbolPen {
 public:
  /// On the map each shape has a role, by which an SVG can be styled. In a legend none has.
  SymbolPen(Drawing& drawing, bool on_map) : drawing_(&drawing), on_map_(on_map) {}

  void symbol(const Mark& mark, Xy at, double radius) const;
  /// A mark that `is_ground`, on the cell with this centre and size.
  void ground(const Mark& mark, Xy centre, double cell) const;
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
