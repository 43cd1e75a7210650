// A scene laid out in pixels, as a list of shapes that a canvas or an SVG can draw.
#pragma once

#include <span>
#include <variant>

#include "image/font.hpp"
#include "render/underlay.hpp"

namespace gridtune {

struct Xy {
  double x = 0;
  double y = 0;
};

struct Mosaic {
  Point corner;
  Point tile;  ///< The pixels across and down of each colour.
  Pixels colours;
};

/// With round ends and joins; a single point is a disc.
struct Stroke {
  std::vector<Xy> points;
  double width = 1;
  Colour colour = 0;
  std::string_view role{};
};

struct Label {
  Xy baseline;
  std::string text;
  Lettering lettering;
};

struct Drawing {
  int width = 0;
  int height = 0;
  std::vector<std::variant<Mosaic, Stroke, Label>> shapes;
};

/// What to draw of a scene: its own panels and legend, or a frame of its animation.
struct View {
  std::span<const Panel> panels;
  std::span<const LegendEntry> legend;
  int longest_side = 0;  ///< Of a panel, in pixels.
  std::string remark{};  ///< Follows the figures.
  /// The scene's art at that size. It is made once, since every frame has the same.
  std::vector<Underlay> underlays{};
};

/// The scene's own panels and legend.
[[nodiscard]] View view_of(const Scene& scene, int longest_side = 1024);

[[nodiscard]] Drawing lay_out(const Scene& scene, const View& view);

}  // namespace gridtune
