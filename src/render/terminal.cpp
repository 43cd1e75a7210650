// A cell is two characters wide where the map fits so. Otherwise each character shows two squares,
// one above the other, and each square as many cells as it must.
#include <algorithm>
#include <array>

#include "gridtune/render.hpp"

#include "render/scene.hpp"

namespace gridtune {
namespace {

constexpr std::string_view reset = "\x1B[0m";
constexpr std::string_view route_glyphs = "••";

std::string glyphs_of(const Mark& mark) {
  constexpr std::array<std::string_view, 20> glyphs{"S ", "F ", "/\\", "@ ", "()", "[]", "><",
                                                    "<>", "%%", "||",  "k ", "D ", "W ", "P ",
                                                    "P!", "!!", "~~",  "→ ", " ▕", "=>"};
  std::string text(glyphs.at(static_cast<std::size_t>(mark.symbol)));
  if (mark.number > 0 && mark.number <= 9) text.back() = static_cast<char>('0' + mark.number);
  if (mark.symbol == Symbol::fence && mark.towards.y != 0) return "▁▁";
  if (mark.symbol != Symbol::one_way || mark.towards == Point{}) return text;
  return mark.towards.x < 0 ? "← " : mark.towards.y < 0 ? "↑ " : mark.towards.y > 0 ? "↓ " : text;
}

/// The nearest of the standard colours, which are a 6x6x6 cube and then 24 greys.
int standard_colour(Colour colour) {
  const std::array rgb{static_cast<int>(colour >> 16), static_cast<int>(colour >> 8 & 0xFF),
                       static_cast<int>(colour & 0xFF)};
  const auto [least, most] = std::ranges::minmax(rgb);
  if (most - least < 20) return 232 + std::clamp(((least + most) / 2 - 3) / 10, 0, 23);
  int index = 0;
  for (const int value : rgb)
    index = 6 * index + (value < 48 ? 0 : value < 115 ? 1 : (value - 35) / 40);
  return 16 + index;
}

/// A cell shows only its last mark. The markers were made first, and matter most.
std::vector<Mark> in_drawing_order(const Panel& panel) {
  std::vector<Mark> marks(panel.marks.rbegin(), panel.marks.rend());
  std::ranges::stable_partition(marks, [](const Mark& mark) { return is_backdrop(mark.symbol); });
  return marks;
}

class Screen {
 public:
  Screen(const Scene& scene, const TerminalOptions& options) : scene_(&scene), options_(options) {}

  [[nodiscard]] std::string draw() const {
    const std::vector<std::string> legend = legend_lines();
    const int columns = std::max(options_.columns, 8);
    const int rows = std::max(options_.rows - static_cast<int>(legend.size()), 4);
    const Grid<Paint>& cells = scene_->panels.back().cells;
    const auto fits = [&](int panels) {
      return panels * (2 * cells.width() + 2) - 2 <= columns && cells.height() <= rows;
    };

    std::vector<std::string> lines;
    if (fits(1)) {
      lines.resize(cells.height());
      const auto panels = std::span(scene_->panels);
      for (const Panel& panel : fits(static_cast<int>(panels.size())) ? panels : panels.last(1))
        append_wide(panel, lines);
    } else {
      lines =
          halves(scene_->panels.back(),
                 std::max((cells.width() - 1) / columns, (cells.height() - 1) / (2 * rows)) + 1);
    }
    lines.insert(lines.end(), legend.begin(), legend.end());
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return text;
  }

 private:
  [[nodiscard]] std::string code(Colour colour) const {
    if (!options_.true_colour) return "5;" + std::to_string(standard_colour(colour));
    return "2;" + std::to_string(colour >> 16) + ";" + std::to_string(colour >> 8 & 0xFF) + ";" +
           std::to_string(colour & 0xFF);
  }
  [[nodiscard]] std::string styled(std::string_view text, Colour ink, Colour paper) const {
    return "\x1B[38;" + code(ink) + ";48;" + code(paper) + "m" + std::string(text);
  }
  [[nodiscard]] std::string symbol(const Mark& mark, Colour ground = ink::paper) const {
    const Colour colour = colour_of(mark.symbol);
    if (is_ground(mark.symbol)) return styled(glyphs_of(mark), colour, ground);
    return styled(glyphs_of(mark), colour == ink::edit ? ink::text : ink::paper, colour);
  }

  void append_wide(const Panel& panel, std::vector<std::string>& lines) const {
    const Pixels colours = shrink(*scene_, panel, 1);
    Grid<std::string> shown(colours.width(), colours.height());
    for (const Mark& mark : in_drawing_order(panel))
      shown[mark.cell] = symbol(mark, colours[mark.cell]);
    for (const Point cell : panel.route) {
      if (shown[cell].empty() ||
          shown[cell] == symbol({.cell = cell, .symbol = Symbol::terrain}, colours[cell]))
        shown[cell] = styled(route_glyphs, ink::route, colours[cell]);
    }
    for (int y = 0; y < colours.height(); ++y) {
      if (!lines[y].empty()) lines[y] += "  ";
      for (int x = 0; x < colours.width(); ++x) {
        lines[y] +=
            shown[{x, y}].empty() ? styled("  ", ink::text, colours[{x, y}]) : shown[{x, y}];
      }
      lines[y] += reset;
    }
  }

  [[nodiscard]] std::vector<std::string> halves(const Panel& panel, int block) const {
    Pixels colours = shrink(*scene_, panel, block);
    for (const Point cell : panel.route) colours[{cell.x / block, cell.y / block}] = ink::route;
    for (const Mark& mark : in_drawing_order(panel)) {
      if (!is_ground(mark.symbol) && (!mark.minor || block == 1))
        colours[{mark.cell.x / block, mark.cell.y / block}] = colour_of(mark.symbol);
    }
    std::vector<std::string> lines;
    for (int y = 0; y < colours.height(); y += 2) {
      std::string& line = lines.emplace_back();
      for (int x = 0; x < colours.width(); ++x) {
        line += y + 1 < colours.height() ? styled("▀", colours[{x, y}], colours[{x, y + 1}])
                                         : "\x1B[38;" + code(colours[{x, y}]) + "m▀";
      }
      line += reset;
    }
    return lines;
  }

  [[nodiscard]] std::vector<std::string> legend_lines() const {
    std::vector<std::string> lines;
    int used = 0;
    for (const LegendEntry& entry : scene_->legend) {
      const int width = static_cast<int>(entry.label.size()) + 5;
      if (lines.empty() || used + width > options_.columns) {
        lines.emplace_back();
        used = 0;
      }
      used += width;
      lines.back() += entry.symbol           ? symbol({.cell = {}, .symbol = *entry.symbol})
                      : entry.swatch.empty() ? styled(route_glyphs, ink::route, ink::paper)
                                             : styled(" ", ink::text, entry.swatch.front()) +
                                                   styled(" ", ink::text, entry.swatch.back());
      lines.back().append(reset).append(" " + entry.label + "  ");
    }
    return lines;
  }

  const Scene* scene_;
  TerminalOptions options_;
};

}  // namespace

std::string Picture::terminal(const TerminalOptions& options) const {
  return Screen(*scene_, options).draw();
}

}  // namespace gridtune
