#include "render/symbols.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace gridtune {
namespace {

std::string_view role_of(Symbol symbol) {
  constexpr std::array<std::string_view, 20> roles{
      "start",         "finish", "fire",    "player",  "opened", "closed",   "fault",
      "notable",       "pinch",  "",        "key",     "door",   "waypoint", "place",
      "cut-off-place", "trap",   "terrain", "one-way", "fence",  "link"};
  return roles.at(static_cast<std::size_t>(symbol));
}

/// Draws a shape along the axes of `cell`, and moves it.
std::vector<Xy> laid(std::initializer_list<Xy> corners, Xy at, const CellShape& cell) {
  std::vector<Xy> points;
  for (const auto [x, y] : corners) {
    points.push_back(
        {at.x + x * cell.across.x + y * cell.down.x, at.y + x * cell.across.y + y * cell.down.y});
  }
  return points;
}

/// Turns a shape that points right to point along `ahead`, whose length scales it, and moves it.
std::vector<Xy> placed(std::initializer_list<Xy> corners, Xy at, Xy ahead) {
  return laid(corners, at, {ahead, {-ahead.y, ahead.x}});
}

}  // namespace

void SymbolPen::stroke(Symbol symbol, std::vector<Xy> points, double width) const {
  drawing_->shapes.emplace_back(
      Stroke{std::move(points), width, colour_of(symbol), on_map_ ? role_of(symbol) : ""});
}

void SymbolPen::cased(Symbol symbol, std::vector<Xy> points, double width) const {
  drawing_->shapes.emplace_back(Stroke{points, width + 2.5, ink::paper});
  stroke(symbol, std::move(points), width);
}

void SymbolPen::letter(const std::string& text, Xy at, double radius) const {
  const double size = radius * (text.size() == 1 ? 1.5 : 2.6 / static_cast<double>(text.size()));
  const double width = size * Lettering::advance * static_cast<double>(text.size());
  drawing_->shapes.emplace_back(
      Label{{at.x - width / 2, at.y + size * 0.35}, text, {size, ink::paper, true}});
}

void SymbolPen::ring(Symbol symbol, Xy low, Xy high, double reach) const {
  constexpr int facets = 8;
  const bool round = symbol == Symbol::opened;
  std::vector<Xy> points;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Xy corner{quarter == 0 || quarter == 3 ? high.x : low.x, quarter < 2 ? high.y : low.y};
    for (int i = round ? 0 : facets / 2; i <= (round ? facets : facets / 2); ++i) {
      const double angle = (quarter + static_cast<double>(i) / facets) * std::numbers::pi / 2;
      const double radius = round ? reach : reach * 1.25;
      points.push_back({corner.x + radius * std::cos(angle), corner.y + radius * std::sin(angle)});
    }
  }
  points.push_back(points.front());
  drawing_->shapes.emplace_back(Stroke{points, 5, ink::text});
  stroke(symbol, std::move(points), 3);
}

void SymbolPen::ground(const Mark& mark, Xy centre, const CellShape& shape) const {
  const double cell = shape.side();
  const auto [x, y] = mark.towards;
  const CellShape half{shape(x / 2.0, y / 2.0), shape(-y / 2.0, x / 2.0)};
  if (mark.symbol == Symbol::terrain) {
    stroke(mark.symbol, placed({{-1, 1}, {1, -1}}, centre, {cell * 0.3, 0}),
           std::clamp(cell / 12, 0.5, 2.0));
  } else if (mark.symbol == Symbol::fence) {
    stroke(mark.symbol, laid({{1, -1}, {1, 1}}, centre, half), std::clamp(cell / 5, 1.0, 5.0));
  } else {
    stroke(mark.symbol, laid({{0.7, -0.55}, {1.3, 0}, {0.7, 0.55}}, centre, half),
           std::clamp(cell / 7, 1.0, 4.0));
  }
}

void SymbolPen::link(Xy from, Xy to, double cell) const {
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  const double head = std::clamp(cell * 0.6, 7.0, 14.0);
  if (length == 0) return;
  const Xy ahead{(to.x - from.x) / length * head, (to.y - from.y) / length * head};
  cased(Symbol::link, {from}, head * 0.8);
  cased(Symbol::link, {from, to}, 2);
  cased(Symbol::link, placed({{-1, -0.5}, {0, 0}, {-1, 0.5}}, to, ahead), 2.5);
}

void SymbolPen::symbol(const Mark& mark, Xy at, double radius) const {
  const auto outline = [&](std::initializer_list<Xy> corners, double scale, double width) {
    cased(mark.symbol, placed(corners, at, {scale, 0}), width);
  };
  const auto disc = [&](const std::string& text) {
    outline({{0, 0}}, 0, 2 * radius);
    if (!text.empty()) letter(text, at, radius);
  };
  const auto square = [&](const std::string& text) {
    outline({{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}, {0, 0}}, radius * 0.55, radius * 0.8);
    letter(text, at, radius);
  };
  const std::string number = mark.number > 0 ? std::to_string(mark.number) : "";
  const double pen = std::clamp(radius / 3, 1.0, 4.5);
  switch (mark.symbol) {
    case Symbol::player: return disc("");
    case Symbol::start: return disc("S");
    case Symbol::key: return disc("K" + number);
    case Symbol::waypoint: return disc("W" + number);
    case Symbol::finish: return square("F");
    case Symbol::door: return square("D" + number);
    case Symbol::cut_off_place: return square("!");
    case Symbol::place:
      return outline({{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}, radius * 0.6, pen * 0.8);
    case Symbol::fire:
      return outline({{0, -1}, {0.9, 0.7}, {-0.9, 0.7}, {0, -1}, {0, 0.5}}, radius * 0.7,
                     radius * 0.6);
    case Symbol::trap:
      return outline({{0, 1}, {0.9, -0.7}, {-0.9, -0.7}, {0, 1}}, radius * 0.6, pen * 0.8);
    case Symbol::fault:
      return outline({{-1, -1}, {1, 1}, {0, 0}, {1, -1}, {-1, 1}}, radius * 0.6, pen);
    case Symbol::notable:
      return outline({{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}},
                     on_map_ ? std::max(radius * 1.1, 13.0) : radius, pen);
    case Symbol::pinch: return outline({{0, 0}}, 0, std::min(radius, 12.0));
    case Symbol::open_edge: return outline({{0, -1}, {0, 1}}, radius, 3);
    case Symbol::closed:
    case Symbol::opened: return ring(mark.symbol, at, at, radius * 0.85);
    case Symbol::link: return link({at.x - radius, at.y}, {at.x + radius, at.y}, radius);
    case Symbol::terrain: return ground(mark, at, CellShape::square(2 * radius));
    case Symbol::one_way:
    case Symbol::fence:
      return ground({.cell = {}, .symbol = mark.symbol, .towards = {1, 0}}, {at.x - radius, at.y},
                    CellShape::square(2 * radius));
  }
}

}  // namespace gridtune
