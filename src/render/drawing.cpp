// From top to bottom: title, figures, panels with their captions, legend.
#include "render/drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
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
    if (!has_art()) size_plain_cells();
    for (const Underlay& underlay : view.underlays)
      panel_ = {std::max(panel_.x, underlay.size().x), std::max(panel_.y, underlay.size().y)};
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
    for (std::size_t i = 0; i < view_->panels.size(); ++i) {
      add_ground(i, {left, y_});
      add_marks(view_->panels[i]);
      left += column_ + margin;
    }
    y_ += panel_.y + 28;
    add_legend();
    drawing_.height = y_ + margin;
    return std::move(drawing_);
  }

 private:
  [[nodiscard]] bool has_art() const { return !view_->underlays.empty(); }

  void size_plain_cells() {
    const Grid<Paint>& cells = view_->panels.front().cells;
    const int side = std::max(cells.width(), cells.height());
    // A small map has no use for all the room, and its cells stop growing.
    const int room = std::min(view_->longest_side, side <= 100 ? 640 : view_->longest_side);
    block_ = (side - 1) / room + 1;
    const int cell = std::clamp(room / side, 1, largest_cell);
    shape_ = CellShape::square(cell);
    panel_ = {((cells.width() - 1) / block_ + 1) * cell,
              ((cells.height() - 1) / block_ + 1) * cell};
  }

  [[nodiscard]] Xy centre(Point cell) const {
    const Point tile{cell.x / block_, cell.y / block_};
    const Xy offset = shape_(tile.x + 0.5, tile.y + 0.5);
    return {corner_.x + offset.x, corner_.y + offset.y};
  }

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

  void add_route(std::span<const Point> route) {
    std::vector<Xy> turns;
    for (std::size_t i = 0; i < route.size(); ++i) {
      const bool straight =
          i > 0 && i + 1 < route.size() && route[i] - route[i - 1] == route[i + 1] - route[i];
      const Xy at = centre(route[i]);
      if (!straight && (turns.empty() || at.x != turns.back().x || at.y != turns.back().y))
        turns.push_back(at);
    }
    if (turns.size() < 2) return;
    const double width = has_art() ? std::clamp(shape_.side() / 8, 2.0, 4.0)
                                   : std::clamp(shape_.side() / 4.5, 3.0, 7.0);
    add(Stroke{turns, width + std::max(2.0, width / 2), ink::paper});
    add(Stroke{std::move(turns), width, ink::route, "route"});
  }

  /// The caption and the cells of a panel, on which the marks that follow will stand.
  void add_ground(std::size_t index, Point corner) {
    const Panel& panel = view_->panels[index];
    if (!panel.caption.empty())
      add(Label{{static_cast<double>(corner.x), corner.y - 10.0},
                panel.caption,
                {text_size, ink::faint_text, true}});
    corner_ = {static_cast<double>(corner.x), static_cast<double>(corner.y)};
    if (!has_art()) {
      const int cell = static_cast<int>(shape_.side());
      return add(Mosaic{corner, {cell, cell}, shrink(*scene_, panel, block_)});
    }
    const Underlay& underlay = view_->underlays[index];
    add(Mosaic{corner, {underlay.zoom(), underlay.zoom()}, underlay.veiled(*scene_, panel)});
    const auto [origin, across, down] = underlay.from_cells();
    corner_ = {corner_.x + origin.x, corner_.y + origin.y};
    shape_ = {{across.x, across.y}, {down.x, down.y}};
  }

  void add_marks(const Panel& panel) {
    for (const Mark& mark : panel.marks) {
      if (is_ground(mark.symbol)) pen_.ground(mark, centre(mark.cell), shape_);
    }
    // A route is drawn in pieces, as the line of a link is there already.
    for (auto first = panel.route.begin(); first != panel.route.end();) {
      const auto last = std::adjacent_find(first, panel.route.end(), [](Point a, Point b) {
        return std::abs(a.x - b.x) > 1 || std::abs(a.y - b.y) > 1;
      });
      const std::span piece(first, last == panel.route.end() ? last : last + 1);
      add_route(piece);
      first += std::ssize(piece);
    }

    std::set<std::pair<Symbol, Point>> edits;
    for (const Mark& mark : panel.marks) {
      if (mark.symbol == Symbol::open_edge) add_open_edge(mark.cell, centre(mark.cell), panel);
      if (mark.symbol == Symbol::place) add_mark(mark, centre(mark.cell));
      if (mark.symbol == Symbol::link)
        pen_.link(centre(mark.cell), centre(mark.cell + mark.towards), shape_.side());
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
      add_ring(symbol, low, high);
    }
  }

  void add_ring(Symbol symbol, Point low, Point high) {
    const std::array corners{centre(low), centre(high), centre({low.x, high.y}),
                             centre({high.x, low.y})};
    const auto [left, right] = std::ranges::minmax(corners, {}, &Xy::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Xy::y);
    const double side = shape_.side();
    const Xy spare{(shape_.extent().x - side) / 2, (shape_.extent().y - side) / 2};
    // Over art it clears even the corners of the cells, since they show what the edit did.
    const double reach = has_art() ? side / std::numbers::sqrt2 + 4 : side * 0.5 + 5;
    pen_.ring(symbol, {left.x - spare.x, top.y - spare.y}, {right.x + spare.x, bottom.y + spare.y},
              std::max(reach, 13.0));
  }

  void add_mark(const Mark& mark, Xy at) {
    const double radius = shape_.side() * 0.42;
    const Xy to_corner = shape_(0.5, 0.5);
    if (mark.symbol == Symbol::pinch) at = {at.x + to_corner.x, at.y + to_corner.y};
    if (!mark.minor || shape_.side() >= 6) {
      pen_.symbol(mark, at, mark.minor ? radius : std::max(radius, 8.0));
    } else {
      add(Stroke{{at}, std::max(shape_.side(), 1.0) * 1.2, colour_of(mark.symbol)});
    }
  }

  void add_open_edge(Point cell, Xy at, const Panel& panel) {
    for (const Point side : {Point{0, -1}, Point{1, 0}, Point{0, 1}, Point{-1, 0}}) {
      if (panel.cells.contains(cell + side)) continue;
      const Xy out = shape_(side.x / 2.0, side.y / 2.0);
      const Xy along = shape_(side.y / 2.0, side.x / 2.0);
      const double length = std::hypot(out.x, out.y);
      const Xy middle{at.x + out.x + out.x / length * 3, at.y + out.y + out.y / length * 3};
      add(Stroke{
          {{middle.x - along.x, middle.y - along.y}, {middle.x + along.x, middle.y + along.y}},
          3,
          ink::fault});
    }
  }

  void add_legend() {
    constexpr int icon = 16;
    int x = margin;
    for (const LegendEntry& entry : view_->legend) {
      const int steps = static_cast<int>(entry.swatch.size());
      if (has_art() && steps > 0 && entry.cover == Cover::none) continue;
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
        std::ranges::transform(entry.swatch, swatch.values().begin(), [&](Colour colour) {
          return has_art() ? view_->underlays.front().veiled(colour, entry.cover) : colour;
        });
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
  int block_ = 1;    ///< Cells to a tile's side.
  CellShape shape_;  ///< Of a tile.
  Xy corner_;        ///< Of cell 0,0, in the panel that is being drawn.
  Point panel_;
  int column_;
  int y_ = margin / 2;
  Drawing drawing_;
  SymbolPen pen_{drawing_, true};
};

}  // namespace

View view_of(const Scene& scene, int longest_side) {
  View view{scene.panels, scene.legend, longest_side};
  for (const Art& picture : scene.art) view.underlays.emplace_back(picture, longest_side);
  return view;
}

Drawing lay_out(const Scene& scene, const View& view) { return Page(scene, view).draw(); }

}  // namespace gridtune
