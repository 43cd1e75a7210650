#include "formats/layered/model.hpp"

#include "gridtune/error.hpp"

#include "formats/strings.hpp"

namespace gridtune {
namespace {

using Indices = std::vector<std::size_t>;

template <class Test>
Indices layers_where(const Model& model, Test test) {
  Indices found;
  for (std::size_t i = 0; i < model.layers.size(); ++i) {
    if (test(model.layers[i])) found.push_back(i);
  }
  return found;
}

/// The layers with this path; else the one whose path ends so; else all in a group of this name.
Indices find_layers(const Model& model, const std::string& name) {
  Indices found = layers_where(model, [&](const Layer& layer) { return layer.path == name; });
  if (!found.empty()) return found;

  found = layers_where(model, [&](const Layer& layer) { return layer.path.ends_with("/" + name); });
  std::set<std::string> twins;
  for (const std::size_t index : found) twins.insert("layer:" + model.layers[index].path);
  if (twins.size() > 1) {
    throw Error("several layers are named " + in_quotes(name) + "; choose from " +
                list_of(std::vector(twins.begin(), twins.end())));
  }
  if (!found.empty()) return found;
  return layers_where(model,
                      [&](const Layer& layer) { return layer.path.starts_with(name + "/"); });
}

std::optional<Pick> pick_layer(const Model& model, const std::string& argument) {
  Indices layers = find_layers(model, argument);
  const std::size_t equals = layers.empty() ? argument.rfind('=') : std::string::npos;
  if (equals != std::string::npos) layers = find_layers(model, argument.substr(0, equals));
  if (layers.empty()) return std::nullopt;

  Pick picked;
  for (const std::size_t index : layers) {
    const Layer& layer = model.layers[index];
    Pick::Tiles tiles{index};
    if (equals != std::string::npos) {
      tiles.values.emplace();
      for (const std::string_view text :
           split_list(std::string_view(argument).substr(equals + 1))) {
        tiles.values->insert(layer.bare(parse_tile(layer, text)));
      }
    }
    if (layer.kind != Layer::Kind::objects) picked.tiles.push_back(std::move(tiles));
  }
  for (std::size_t i = 0; i < model.objects.size(); ++i) {
    if (std::ranges::binary_search(layers, model.objects[i].layer)) picked.objects.insert(i);
  }
  return picked;
}

std::optional<Pick> pick_property(const Model& model, const std::string& name) {
  const auto property = model.properties.find(name);
  if (property == model.properties.end()) return std::nullopt;
  Pick picked;
  for (const std::size_t index :
       layers_where(model, [](const Layer& layer) { return layer.kind == Layer::Kind::tiles; })) {
    picked.tiles.push_back({index, property->second, true});
  }
  return picked;
}

std::optional<Pick> pick_objects(const Model& model, const std::string& name) {
  Pick picked;
  for (std::size_t i = 0; i < model.objects.size(); ++i) {
    if (model.objects[i].name == name || model.objects[i].type == name) picked.objects.insert(i);
  }
  if (picked.objects.empty() && !model.defined_objects.contains(name)) return std::nullopt;
  return picked;
}

}  // namespace

TileValue parse_tile(const Layer& layer, std::string_view text) {
  if (layer.kind == Layer::Kind::objects || layer.kind == Layer::Kind::art) {
    throw Error("the layer " + in_quotes(layer.path) + " has no values to choose from");
  }
  std::vector<std::string> known;
  const std::optional<TileValue> number = parse_number<TileValue>(text);
  for (const auto& [value, name] : layer.value_names) {
    if (value == number || (!name.empty() && name == text)) return value;
    known.push_back(std::to_string(value) + (name.empty() ? "" : " (" + name + ")"));
  }
  if (number && known.empty()) return *number;
  throw Error("the layer " + in_quotes(layer.path) + " has no value " + in_quotes(text) +
              (known.empty() ? "" : "; it has " + list_of(known)));
}

std::optional<Pick> pick(const Model& model, const Selector& selector) {
  switch (selector.kind) {
    case Selector::Kind::layer: return pick_layer(model, selector.argument);
    case Selector::Kind::property: return pick_property(model, selector.argument);
    case Selector::Kind::object: return pick_objects(model, selector.argument);
    default: return std::nullopt;
  }
}

Pick pick_all(const Model& model, std::span<const Selector> selectors) {
  Pick all;
  for (const Selector& selector : selectors) {
    if (std::optional<Pick> picked = pick(model, selector)) {
      all.tiles.insert(all.tiles.end(), picked->tiles.begin(), picked->tiles.end());
      all.objects.merge(picked->objects);
    }
  }
  return all;
}

Mask cells_of(const Model& model, const Pick& picked, const Frame& frame) {
  Mask cells(frame.width, frame.height);
  const std::function<void(Point)> add = [&](Point cell) {
    if (cells.contains(cell)) cells.set(cell);
  };
  for (const Pick::Tiles& tiles : picked.tiles) {
    const Layer& layer = model.layers[tiles.layer];
    const bool same_grid = layer.frame == frame;
    layer.for_each_tile([&](Point cell, TileValue value) {
      if (!tiles.holds(value)) return;
      if (same_grid) return add(cell - frame.origin);
      const Box box = box_of(layer.frame, cell - layer.frame.origin);
      for_each_cell({.anchor = {box.left, box.top}, .size = {box.width, box.height}}, frame, add);
    });
  }
  for (const std::size_t index : picked.objects)
    for_each_cell(model.objects[index].shape, frame, add);
  return cells;
}

std::string selector_for(const Model& model, const Layer& layer) {
  const bool has_twin = std::ranges::count(model.layers, layer.name, &Layer::name) > 1;
  return "layer:" + (has_twin ? layer.path : layer.name);
}

}  // namespace gridtune
