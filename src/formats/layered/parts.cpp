#include "formats/layered/parts.hpp"

#include "gridtune/error.hpp"

#include "base/strings.hpp"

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

/// One value, or failing that a group of them.
std::set<TileValue> values_named(const Layer& layer, std::string_view text) {
  const auto group = layer.value_groups.find(std::string(text));
  const auto names_it = [&](const auto& value) { return value.second == text; };
  if (group != layer.value_groups.end() && std::ranges::none_of(layer.value_names, names_it))
    return group->second;
  return {layer.bare(parse_tile(layer, text))};
}

std::optional<Parts> layer_parts(const Model& model, const std::string& argument) {
  Indices layers = find_layers(model, argument);
  const std::size_t equals = layers.empty() ? argument.rfind('=') : std::string::npos;
  if (equals != std::string::npos) layers = find_layers(model, argument.substr(0, equals));
  if (layers.empty()) return std::nullopt;

  Parts parts;
  for (const std::size_t index : layers) {
    const Layer& layer = model.layers[index];
    Parts::Tiles tiles{index};
    if (equals != std::string::npos) {
      tiles.values.emplace();
      for (const std::string_view text :
           split_list(std::string_view(argument).substr(equals + 1))) {
        tiles.values->merge(values_named(layer, text));
      }
    }
    if (layer.kind != Layer::Kind::objects) parts.tiles.push_back(std::move(tiles));
  }
  for (std::size_t i = 0; i < model.objects.size(); ++i) {
    if (std::ranges::binary_search(layers, model.objects[i].layer)) parts.objects.insert(i);
  }
  return parts;
}

std::optional<Parts> parts_with_property(const Model& model, const std::string& name,
                                         const std::string& wanted) {
  bool known = false;
  const auto has_it = [&](const Properties& properties) {
    const auto found = properties.find(name);
    known |= found != properties.end();
    return found != properties.end() && is_same_value(found->second, wanted);
  };
  std::set<TileValue> gids;
  for (const auto& [gid, properties] : model.tile_properties) {
    if (has_it(properties)) gids.insert(gid);
  }
  const bool tiles_know_it = known;

  Parts parts;
  const Indices whole_layers =
      layers_where(model, [&](const Layer& layer) { return has_it(layer.properties); });
  for (std::size_t index = 0; index < model.layers.size(); ++index) {
    if (model.layers[index].kind != Layer::Kind::tiles) continue;
    if (std::ranges::binary_search(whole_layers, index)) {
      parts.tiles.push_back({index});
    } else if (tiles_know_it) {
      parts.tiles.push_back({index, gids, true});
    }
  }
  for (std::size_t index = 0; index < model.objects.size(); ++index) {
    const Object& object = model.objects[index];
    const bool by_layer = std::ranges::binary_search(whole_layers, object.layer);
    if (!has_it(object.properties) && !by_layer) continue;
    parts.objects.insert(index);
    if (!by_layer) parts.by_own_property.insert(index);
  }
  return known ? std::optional(std::move(parts)) : std::nullopt;
}

/// A name may itself have an equals sign in it, and so may a value.
std::optional<Parts> property_parts(const Model& model, const std::string& argument) {
  std::optional<Parts> parts = parts_with_property(model, argument, "true");
  for (std::size_t equals = argument.find('='); !parts && equals != std::string::npos;
       equals = argument.find('=', equals + 1)) {
    parts = parts_with_property(model, argument.substr(0, equals), argument.substr(equals + 1));
  }
  return parts;
}

std::optional<Parts> object_parts(const Model& model, const std::string& name) {
  Parts parts;
  for (std::size_t i = 0; i < model.objects.size(); ++i) {
    if (model.objects[i].name == name || model.objects[i].type == name) parts.objects.insert(i);
  }
  if (parts.objects.empty() && !model.defined_objects.contains(name)) return std::nullopt;
  return parts;
}

}  // namespace

bool is_same_value(const std::string& value, const std::string& wanted) {
  if (wanted == "true" || wanted == "false") return to_lower(value) == wanted;
  const std::optional<double> number = parse_number<double>(wanted);
  return value == wanted || (number && number == parse_number<double>(value));
}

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

std::optional<Parts> parts_named(const Model& model, const Selector& selector) {
  switch (selector.kind) {
    case Selector::Kind::layer: return layer_parts(model, selector.argument);
    case Selector::Kind::property: return property_parts(model, selector.argument);
    case Selector::Kind::object: return object_parts(model, selector.argument);
    default: return std::nullopt;
  }
}

Parts parts_named_by(const Model& model, std::span<const Selector> selectors) {
  Parts all;
  for (const Selector& selector : selectors) {
    if (std::optional<Parts> parts = parts_named(model, selector)) {
      all.tiles.insert(all.tiles.end(), parts->tiles.begin(), parts->tiles.end());
      for (const std::size_t index : parts->objects) {
        const bool is_new = all.objects.insert(index).second;
        if (!parts->by_own_property.contains(index)) {
          all.by_own_property.erase(index);
        } else if (is_new) {
          all.by_own_property.insert(index);
        }
      }
    }
  }
  return all;
}

Parts without_markers(const Model& model, Parts parts, const Walls& walls) {
  if (parts.by_own_property.empty()) return parts;
  for (const std::size_t index : parts_named_by(model, walls.markers).objects) {
    if (parts.by_own_property.erase(index) > 0) parts.objects.erase(index);
  }
  return parts;
}

Parts wall_parts(const Model& model, const Walls& walls) {
  return without_markers(model, parts_named_by(model, walls.selectors), walls);
}

bool is_more_than_wall(const Model& model, const Parts& walls, std::size_t object) {
  const Object& each = model.objects[object];
  return walls.by_own_property.contains(object) &&
         (!each.name.empty() || !each.type.empty() || each.properties.size() > 1);
}

Mask cells_of(const Model& model, const Parts& parts, const Frame& frame, Role role) {
  Mask cells(frame.width, frame.height);
  const std::function<void(Point)> add = [&](Point cell) {
    if (cells.contains(cell)) cells.set(cell);
  };
  for (const Parts::Tiles& tiles : parts.tiles) {
    const Layer& layer = model.layers[tiles.layer];
    const bool same_grid = layer.frame == frame;
    layer.for_each_tile([&](Point cell, TileValue value) {
      if (!tiles.holds(value)) return;
      if (same_grid) return add(cell - frame.origin);
      const Box box = box_of(layer.frame, cell - layer.frame.origin);
      for_each_cell({.anchor = {box.left, box.top}, .size = {box.width, box.height}}, frame, add);
    });
  }
  for (const std::size_t index : parts.objects) {
    const Object& object = model.objects[index];
    if (is_marker(role) && object.marker_point) {
      for_each_cell({.kind = Shape::Kind::point, .anchor = *object.marker_point}, frame, add);
    } else {
      for_each_cell(object.shape, frame, add);
    }
  }
  return cells;
}

std::string selector_for(const Model& model, const Layer& layer) {
  const bool has_twin = std::ranges::count(model.layers, layer.name, &Layer::name) > 1;
  return "layer:" + (has_twin ? layer.path : layer.name);
}

}  // namespace gridtune
