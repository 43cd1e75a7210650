// From top to bottom: title, figures, panels with their captions, legend.
#include "render/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

namespace gridtune {
namespace {

constexpr int margin = 24;
constexpr int narrowest = 520;
constexpr double text_size = 14;
constexpr double title_size = 19;

/// Takes out the first mark and those like it that touch it in a chain. Returns their bounds.
std::pair<Point, Point> take_group(std::set<std::pair<Symbol, Point>>& marks) {
  const auto [symbol, first] = marks.extract(marks.begin()).value();
  std::pair bounds{first, first};
  for (std::vector<Point> next{first}; !next.empty();) {
    const Point cell = next.back();
    next.pop_back();
    bounds = {{std::min(bounds.first.x, cell.x), std::min(bounds.first.y, cell.y)},
              {std::max(bounds.second.x, cell.x), std::max(bounds.second.y, cell.y)}};
    for (int around = 0; around < 9; ++around) {
      const Point other = cell + Point{around % 3 - 1, around / 3 - 1};
      if (marks.erase({symbol, other}) > 0) next.push_back(other);
    }
  }
  return bounds;
}

class Page {
 public:
  Page(const Scene& scene, const View& view) : scene_(&scene), view_(&view) {
    const Grid<Paint>& cells = view.panels.front().cells;
    const int side = std::max(cells.width(), cells.height());
    // A small map has no use for all the room, and its cells stop growing.
    const int room = std::min(view.longest_side, side <= 100 ? 640 : view.longest_side);
    block_ = (side - 1) / room + 1;
    cell_ = std::clamp(room / side, 1, 56);
    panel_ = {((cells.width() - 1) / block_ + 1) * cell_,
              ((cells.height() - 1) / block_ + 1) * cell_};
    column_ = std::max(panel_.x, view.panels.size() > 1 ? narrowest / 2 : narrowest);
    drawing_.width = static_cast<int>(view.panels.size()) * (column_ + margin) + margin;
  }

  Drawing draw() {
    add_paragraph(scene_->title, title_size, ink::text, true);
    const std::string scale = block_ == 1 ? ""
                                          : "; each pixel is " + std::to_string(block_) + "x" +
                                                std::to_string(block_) + " cells";
    add_paragraph(scene_->figures + scale + view_->remark, text_size, ink::text, false);
    y_ += view_->panels.front().caption.empty() ? 14 : 38;
    int left = margin;
    for (const Panel& panel : view_->panels) {
      add_panel(panel, {left, y_});
      left += column_ + margin;
    }
    y_ += panel_.y + 28;
    add_legend();
    drawing_.height = y_ + margin;
    return std::move(drawing_);
  }

 private:
  template <class Shape>
  void add(Shape shape) {
    drawing_.shapes.emplace_back(std::move(shape));
  }

  void add_paragraph(const std::string& text, double size, Colour colour, bool bold) {
    const auto room =
        static_cast<std::size_t>((drawing_.width - 2 * margin) / (size * Lettering::advance));
    const std::vector<std::string> characters = characters_of(text);
    for (std::size_t from = 0; from < characters.size();) {
      std::size_t to = std::min(from + room, characters.size());
      for (std::size_t space = to; to < characters.size() && space > from + room / 2; --space) {
        if (characters[space - 1] != " ") continue;
        to = space;
        break;
      }
      std::string line;
      for (; from < to; ++from) line += characters[from];
      y_ += static_cast<int>(size * 1.5);
      add(Label{{margin, static_cast<double>(y_)}, std::move(line), {size, colour, bold}});
    }
  }

  void add_route(std::vector<Xy> points, double width) {
    add(Stroke{points, width + std::max(2.0, width / 2), ink::paper});
    add(Stroke{std::move(points), width, ink::route, "route"});
  }

  void add_panel(const Panel& panel, Point corner) {
    if (!panel.caption.empty())
      add(Label{{static_cast<double>(corner.x), corner.y - 10.0},
                panel.caption,
                {text_size, ink::faint_text, true}});
    add(Mosaic{corner, {cell_, cell_}, shrink(*scene_, panel, block_)});
    const auto centre = [&](Point cell) {
      const Point tile{cell.x / block_, cell.y / block_};
      return Xy{corner.x + (tile.x + 0.5) * cell_, corner.y + (tile.y + 0.5) * cell_};
    };

    std::vector<Xy> turns;
    const std::vector<Point>& route = panel.route;
    for (std::size_t i = 0; i < route.size(); ++i) {
      const bool straight =
          i > 0 && i + 1 < route.size() && route[i] - route[i - 1] == route[i + 1] - route[i];
      const Xy at = centre(route[i]);
      if (!straight && (turns.empty() || at.x != turns.back().x || at.y != turns.back().y))
        turns.push_back(at);
    }
    if (turns.size() > 1) add_route(std::move(turns), std::clamp(cell_ / 4.5, 3.0, 7.0));

    std::set<std::pair<Symbol, Point>> edits;
    for (const Mark& mark : panel.marks) {
      if (mark.symbol == Symbol::open_edge) add_open_edge(mark.cell, centre(mark.cell), panel);
    }
    for (const Mark& mark : panel.marks) {
      if (mark.symbol == Symbol::opened || mark.symbol == Symbol::closed) {
        edits.emplace(mark.symbol, mark.cell);
      } else if (mark.symbol != Symbol::open_edge) {
        add_mark(mark, centre(mark.cell));
      }
    }
    while (!edits.empty()) {
      const Symbol symbol = edits.begin()->first;
      const auto [low, high] = take_group(edits);
      add_ring(symbol, centre(low), centre(high), std::max(cell_ * 0.5 + 5, 13.0), true);
    }
  }

  void add_mark(const Mark& mark, Xy at) {
    const double radius = cell_ * 0.42;
    if (mark.symbol == Symbol::pinch) at = {at.x + cell_ / 2.0, at.y + cell_ / 2.0};
    if (!mark.minor || cell_ >= 6) {
      add_symbol(mark.symbol, at, mark.minor ? radius : std::max(radius, 8.0), true);
    } else {
      add(Stroke{{at}, cell_ * 1.2, colour_of(mark.symbol)});
    }
  }

  /// Goes round the cells from `low` to `high`: rounded for opened cells, square for closed ones.
  void add_ring(Symbol symbol, Xy low, Xy high, double reach, bool on_map) {
    constexpr int facets = 8;
    const bool round = symbol == Symbol::opened;
    std::vector<Xy> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
      const Xy corner{quarter == 0 || quarter == 3 ? high.x : low.x, quarter < 2 ? high.y : low.y};
      for (int i = round ? 0 : facets / 2; i <= (round ? facets : facets / 2); ++i) {
        const double angle = (quarter + static_cast<double>(i) / facets) * std::numbers::pi / 2;
        const double radius = round ? reach : reach * 1.25;
        points.push_back(
            {corner.x + radius * std::cos(angle), corner.y + radius * std::sin(angle)});
      }
    }
    points.push_back(points.front());
    add(Stroke{points, 5, ink::text});
    add(Stroke{std::move(points), 3, colour_of(symbol),
               !on_map ? ""
               : round ? "opened"
                       : "closed"});
  }

  void add_open_edge(Point cell, Xy at, const Panel& panel) {
    const double half = cell_ / 2.0;
    for (const Point side : {Point{0, -1}, Point{1, 0}, Point{0, 1}, Point{-1, 0}}) {
      if (panel.cells.contains(cell + side)) continue;
      const Xy middle{at.x + side.x * (half + 3), at.y + side.y * (half + 3)};
      add(Stroke{{{middle.x - side.y * half, middle.y - side.x * half},
                  {middle.x + side.y * half, middle.y + side.x * half}},
                 3,
                 ink::fault});
    }
  }

  void add_symbol(Symbol symbol, Xy at, double radius, bool on_map) {
    const Colour colour = colour_of(symbol);
    const auto role = [on_map](std::string_view name) { return on_map ? name : ""; };
    const auto outline = [&](std::initializer_list<Xy> corners, double scale, double width,
                             Colour casing, std::string_view name) {
      std::vector<Xy> points;
      for (const Xy corner : corners)
        points.push_back({at.x + corner.x * scale, at.y + corner.y * scale});
      add(Stroke{points, width + 2.5, casing});
      add(Stroke{std::move(points), width, colour, role(name)});
    };
    const auto letter = [&](const char* text) {
      const double size = radius * 1.5;
      add(Label{{at.x - size * Lettering::advance / 2, at.y + size * 0.35},
                text,
                {size, ink::paper, true}});
    };
    const double pen = std::clamp(radius / 3, 1.0, 4.5);
    switch (symbol) {
      case Symbol::player: return outline({{0, 0}}, 0, 2 * radius, ink::paper, "player");
      case Symbol::start: outline({{0, 0}}, 0, 2 * radius, ink::paper, "start"); return letter("S");
      case Symbol::finish:
        outline({{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {0, 0}}, radius * 0.55, radius * 0.8,
                ink::paper, "finish");
        return letter("F");
      case Symbol::fire:
        return outline({{0, -1}, {0.9, 0.7}, {-0.9, 0.7}, {0, -1}, {0, 0.5}}, radius * 0.7,
                       radius * 0.6, ink::paper, "fire");
      case Symbol::fault:
        return outline({{-1, -1}, {1, 1}, {0, 0}, {1, -1}, {-1, 1}}, radius * 0.6, pen, ink::paper,
                       "fault");
      case Symbol::notable:
        return outline({{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}},
                       on_map ? std::max(radius * 1.1, 13.0) : radius, pen, ink::paper, "notable");
      case Symbol::pinch: return outline({{0, 0}}, 0, std::min(radius, 12.0), ink::paper, "pinch");
      case Symbol::open_edge: return outline({{0, -1}, {0, 1}}, radius, 3, ink::paper, "");
      case Symbol::closed:
      case Symbol::opened: return add_ring(symbol, at, at, radius * 0.85, on_map);
    }
  }

  void add_legend() {
    constexpr int icon = 16;
    int x = margin;
    for (const LegendEntry& entry : view_->legend) {
      const int steps = static_cast<int>(entry.swatch.size());
      const int step = steps > 2 ? 3 : icon;
      const int icon_width = std::max(icon, steps * step);
      const int width = icon_width + 8 +
                        static_cast<int>(static_cast<double>(entry.label.size()) * text_size *
                                         Lettering::advance);
      if (x > margin && x + width > drawing_.width - margin) {
        x = margin;
        y_ += 26;
      }
      const Xy middle{x + icon / 2.0, static_cast<double>(y_)};
      if (entry.symbol) {
        add_symbol(*entry.symbol, middle, icon / 2.0, false);
      } else if (steps == 0) {
        add(Stroke{{{middle.x - 7, middle.y}, {middle.x + 7, middle.y}}, 4, ink::route});
      } else {
        Pixels swatch(steps, 1);
        std::ranges::copy(entry.swatch, swatch.values().begin());
        add(Mosaic{
            {x - 1, y_ - icon / 2 - 1}, {icon_width + 2, icon + 2}, Pixels(1, 1, ink::faint_text)});
        add(Mosaic{{x, y_ - icon / 2}, {step, icon}, std::move(swatch)});
      }
      add(Label{{x + icon_width + 8.0, y_ + 5.0}, entry.label, {text_size, ink::text}});
      x += width + 20;
    }
  }

  const Scene* scene_;
  const View* view_;
  int block_;  ///< Cells to a tile's side.
  int cell_;   ///< Pixels to a tile's side.
  Point panel_;
  int column_;
  int y_ = margin / 2;
  Drawing drawing_;
};

}  // namespace

Drawing lay_out(const Scene& scene, const View& view) { return Page(scene, view).draw(); }

}  // namespace gridtune
