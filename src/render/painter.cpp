#include "render/painter.hpp"

#include <algorithm>

#include "grid/level_storage.hpp"
#include "grid/thin_walls.hpp"
#include "render/lattice_panel.hpp"
#include "render/movement_marks.hpp"

namespace gridtune {

Painter::Painter(const PictureOptions& options, std::string figures)
    : Painter(options.title, std::move(figures)) {
  if (!options.art.empty())
    scene_.art = {options.art, options.art_after.empty() ? options.art : options.art_after};
}

Paint Painter::paint(Colour colour, std::string label, Cover cover) {
  const auto known =
      std::ranges::find(swatches_, label, [](const Entry& entry) { return entry.legend.label; });
  if (!label.empty() && known != swatches_.end()) return known->first;
  const auto index = static_cast<Paint>(scene_.palette.size());
  scene_.palette.push_back(colour);
  scene_.covers.push_back(cover);
  if (!label.empty()) swatches_.push_back({{std::move(label), {colour}, {}, cover}, index});
  return index;
}

Ramp Painter::ramp(std::span<const Colour> stops, std::int64_t least, std::int64_t most,
                   const std::string& label, Cover cover) {
  const Ramp made{static_cast<Paint>(scene_.palette.size()), least, most};
  std::vector<Colour> colours;
  for (int step = 0; step < (most > least ? Ramp::steps : 1); ++step) {
    const double along = step * static_cast<double>(stops.size() - 1) / (Ramp::steps - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    paint(colours.emplace_back(
              blend(stops[stop], stops[stop + 1], along - static_cast<double>(stop))),
          "", cover);
  }
  const std::string range =
      std::to_string(least) + (most > least ? " to " + std::to_string(most) : "");
  swatches_.push_back({{label + " " + range, std::move(colours), {}, cover}, made.first});
  return made;
}

Panel& Painter::add_level(const Level& level, Paint floor, std::string caption) {
  Panel& panel = add_panel(
      {std::move(caption), Grid<Paint>(level.width(), level.height(), paint(tone::wall, "wall"))});
  floor_of(level).for_each([&](Point cell) { panel.cells[cell] = floor; });
  mark(level.fires(), Symbol::fire, "fire");
  mark(level.starts(), Symbol::start, "start");
  mark(level.finishes(), Symbol::finish, "finish");
  mark_movement(*this, level);
  if (level.has_thin_walls()) lattices_.push_back(floor_of(bare_lattice(level)));
  return panel;
}

void Painter::mark(std::span<const Point> cells, Symbol symbol, const std::string& label) {
  std::vector<Mark> marks;
  marks.reserve(cells.size());
  for (const Point cell : cells) marks.push_back({cell});
  mark(std::move(marks), symbol, label);
}

void Painter::mark(std::vector<Mark> marks, Symbol symbol, const std::string& label) {
  constexpr std::size_t crowd = 40;
  for (Mark& each : marks) {
    each.symbol = symbol;
    each.minor = marks.size() > crowd || symbol == Symbol::trap;
    scene_.panels.back().marks.push_back(each);
  }
  if (!marks.empty() && std::ranges::count(symbols_, symbol, &LegendEntry::symbol) == 0) {
    symbols_.push_back({.label = label, .symbol = symbol});
  }
}

void Painter::mark(std::span<const Edit> edits, bool added, const std::string& label) {
  std::vector<Mark> marks;
  for (const auto [cell, to] : edits) {
    if (adds_wall(to) == added) marks.push_back({.cell = cell, .towards = step_across(to)});
  }
  mark(std::move(marks), added ? Symbol::closed : Symbol::opened, label);
}

Scene Painter::finish() {
  for (std::size_t i = 0; i < lattices_.size(); ++i) {
    scene_.panels[i] =
        spread_over(lattices_[i], std::move(scene_.panels[i]), paint(tone::wall, "wall"));
  }
  std::array<bool, 256> used{};
  bool has_route = false;
  for (const Panel& panel : scene_.panels) {
    for (const Paint each : panel.cells.values()) used[each] = true;
    has_route |= panel.route.size() > 1;
  }
  if (!scene_.art.empty()) scene_.art.resize(scene_.panels.size());
  scene_.legend = std::move(symbols_);
  if (has_route) scene_.legend.push_back({.label = "route"});
  for (Entry& entry : swatches_) {
    const auto paints = std::span(used).subspan(entry.first, entry.legend.swatch.size());
    if (std::ranges::count(paints, true) > 0) scene_.legend.push_back(std::move(entry.legend));
  }
  return std::move(scene_);
}

}  // namespace gridtune
