#include "formats/layered/pick_walls.hpp"

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "formats/layered/layered_source.hpp"

namespace gridtune {
namespace {

/// For some layers, the values on each that are walls.
using WallValues = std::map<std::size_t, std::set<TileValue>>;

/// `cell` is in the editor's coordinates.
void add_top_tile(const Model& model, const Frame& frame, Point cell, WallValues& walls) {
  for (std::size_t i = 0; i < model.layers.size(); ++i) {
    const std::size_t index = model.top_layer_is_first ? i : model.layers.size() - 1 - i;
    const Layer& layer = model.layers[index];
    // An IntGrid is often hidden behind the art that is drawn from it.
    const bool has_values =
        layer.kind == Layer::Kind::int_grid || (layer.kind == Layer::Kind::tiles && layer.visible);
    if (!has_values || layer.frame != frame || layer.bare(layer.at(cell)) == 0) continue;
    walls[index].insert(layer.bare(layer.at(cell)));
    return;
  }
}

std::string selector_of_values(const Model& model, std::size_t layer,
                               const std::set<TileValue>& values) {
  std::string selector = selector_for(model, model.layers[layer]);
  for (const TileValue value : values)
    selector += (value == *values.begin() ? "=" : ",") + model.layers[layer].spelling.spell(value);
  return selector;
}

}  // namespace

std::vector<std::string> pick_walls(const Source& source, const Reading& reading,
                                    std::span<const Point> cells) {
  if (source.layered() == nullptr) throw Error("only an editor's levels have tiles to pick");
  for (const Point cell : cells) {
    if (!reading.level.contains(cell)) throw Error(to_string(cell) + " is off the map");
  }
  const Model& model = source.layered()->model();
  const Frame& frame = reading.walls.frame;
  std::vector<std::string> selectors;
  WallValues picked;
  for (const Selector& selector : reading.walls.selectors) {
    const Parts parts = parts_named_by(model, {&selector, 1});
    if (selector.kind == Selector::Kind::layer && parts.tiles.size() == 1 &&
        parts.tiles[0].values) {
      picked[parts.tiles[0].layer].merge(std::set(*parts.tiles[0].values));
    } else if (selector.kind != Selector::Kind::none) {
      selectors.push_back(selector.text);
    }
  }

  const WallValues before = picked;
  const bool lifts = !cells.empty() && reading.level.is_wall(cells.front());
  for (const Point cell : cells) {
    if (reading.level.is_wall(cell) != lifts) continue;
    if (!lifts) {
      add_top_tile(model, frame, cell + frame.origin, picked);
      continue;
    }
    for (auto& [index, values] : picked)
      values.erase(model.layers[index].bare(model.layers[index].at(cell + frame.origin)));
  }
  if (picked == before && !lifts) throw Error("there is no tile there to pick");
  if (picked == before) {
    throw Error("that wall was not picked by its tile; it comes from " +
                suggest_each("walls", selectors));
  }

  for (const auto& [layer, values] : picked) {
    if (!values.empty()) selectors.push_back(selector_of_values(model, layer, values));
  }
  if (selectors.empty()) selectors.emplace_back(no_cells);
  return selectors;
}

}  // namespace gridtune
