#include "gridtune/render.hpp"
#include "gridtune/text.hpp"

namespace gridtune {

std::string draw_terminal(const Level& level, std::span<const Point> route,
                          std::span<const Edit> edits) {
  constexpr std::string_view reset = "\x1B[0m";
  Grid<std::string_view> styles(level.width(), level.height());
  for (const Point cell : route) styles[cell] = "\x1B[30;46m";
  for (const Edit& edit : edits) styles[edit.cell] = "\x1B[30;43m";

  std::string drawing;
  auto style = styles.values().begin();
  for (const char glyph : to_text(level)) {
    const std::string_view colour = glyph == '\n' ? "" : *style++;
    drawing.append(colour).append(1, glyph).append(colour.empty() ? "" : reset);
  }
  return drawing;
}

}  // namespace gridtune
