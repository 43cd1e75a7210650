// From top to bottom: title, figures, panels with their captions, legend.
#include "render/drawing.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "render/symbols.hpp"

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

  void add_route(std::span<const Point> route, const auto& centre) {
    std::vector<Xy> turns;
    for (std::size_t i = 0; i < route.size(); ++i) {
      const bool straight =
          i > 0 && i + 1 < route.size() && route[i] - route[i - 1] == route[i + 1] - route[i];
      const Xy at = centre(route[i]);
      if (!straight && (turns.empty() || at.x != turns.back().x || at.y != turns.back().y))
        turns.push_back(at);
    }
    if (turns.size() < 2) return;
    const double width = std::clamp(cell_ / 4.5, 3.0, 7.0);
    add(Stroke{turns, width + std::max(2.0, width / 2), ink::paper});
    add(Stroke{std::move(turns), width, ink::route, "route"});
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

    for (const Mark& mark : panel.marks) {
      if (is_ground(mark.symbol)) pen_.ground(mark, centre(mark.cell), cell_);
    }
    // A route is drawn in pieces, as the line of a link is there already.
    for (auto first = panel.route.begin(); first != panel.route.end();) {
      const auto last = std::adjacent_find(first, panel.route.end(), [](Point a, Point b) {
        return std::abs(a.x - b.x) > 1 || std::abs(a.y - b.y) > 1;
      });
      const std::span piece(first, last == panel.route.end() ? last : last + 1);
      add_route(piece, centre);
      first += std::ssize(piece);
    }

    std::set<std::pair<Symbol, Point>> edits;
    for (const Mark& mark : panel.marks) {
      if (mark.symbol == Symbol::open_edge) add_open_edge(mark.cell, centre(mark.cell), panel);
      if (mark.symbol == Symbol::place) add_mark(mark, centre(mark.cell));
      if (mark.symbol == Symbol::link)
        pen_.link(centre(mark.cell), centre(mark.cell + mark.towards), cell_);
    }
    for (const Mark& mark : panel.marks) {
      if (mark.symbol == Symbol::opened || mark.symbol == Symbol::closed) {
        edits.emplace(mark.symbol, mark.cell);
      } else if (!is_backdrop(mark.symbol)) {
        add_mark(mark, centre(mark.cell));
      }
    }
    while (!edits.empty()) {
      const Symbol symbol = edits.begin()->first;
      const auto [low, high] = take_group(edits);
      pen_.ring(symbol, centre(low), centre(high), std::max(cell_ * 0.5 + 5, 13.0));
    }
  }

  void add_mark(const Mark& mark, Xy at) {
    const double radius = cell_ * 0.42;
    if (mark.symbol == Symbol::pinch) at = {at.x + cell_ / 2.0, at.y + cell_ / 2.0};
    if (!mark.minor || cell_ >= 6) {
      pen_.symbol(mark, at, mark.minor ? radius : std::max(radius, 8.0));
    } else {
      add(Stroke{{at}, cell_ * 1.2, colour_of(mark.symbol)});
    }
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
        SymbolPen(drawing_, false)
            .symbol({.cell = {}, .symbol = *entry.symbol}, middle, icon / 2.0);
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
  SymbolPen pen_{drawing_, true};
};

}  // namespace

Drawing lay_out(const Scene& scene, const View& view) { return Page(scene, view).draw(); }

}  // namespace gridtune
