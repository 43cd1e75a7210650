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

/// The layers with this path; else the one whose path ends so; else all in a group of this name;
/// else those that it matches as a pattern.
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
  found =
      layers_where(model, [&](const Layer& layer) { return layer.path.starts_with(name + "/"); });
  if (!found.empty() || !has_wildcards(name)) return found;
  return layers_where(model, [&](const Layer& layer) {
    return matches_wildcards(name, layer.name) || matches_wildcards(name, layer.path);
  });
}

/// One value; failing that a group of them; failing that, those that a pattern matches.
std::set<TileValue> values_named(const Layer& layer, std::string_view text) {
  const auto group = layer.value_groups.find(std::string(text));
  const auto names_it = [&](const auto& value) { return value.second == text; };
  if (group != layer.value_groups.end() && std::ranges::none_of(layer.value_names, names_it))
    return group->second;
  if (has_wildcards(text) && std::ranges::none_of(layer.value_names, names_it)) {
    std::set<TileValue> values;
    for (const auto& [value, name] : layer.value_names) {
      if (matches_wildcards(text, name)) values.insert(value);
    }
    std::set<TileValue> used;
    layer.for_each_tile([&](Point /*cell*/, TileValue value) { used.insert(value); });
    std::ranges::copy_if(used, std::inserter(values, values.end()), [&](TileValue value) {
      return matches_wildcards(text, layer.spelling.spell(value));
    });
    return values;
  }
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

bool has_any(const Layer& layer, const std::set<TileValue>& values) {
  bool found = false;
  layer.for_each_tile([&](Point /*cell*/, TileValue value) { found |= values.contains(value); });
  return found;
}

/// Those tiles wherever they lie. A layer that has none counts too, as a place to put one, unless
/// it is on another grid than those that have.
Parts tile_parts(const Model& model, const std::set<TileValue>& values) {
  Parts parts;
  for (std::size_t index = 0; index < model.layers.size(); ++index) {
    const Layer& layer = model.layers[index];
    const auto is_named = [&](const PlacedTile& tile) { return values.contains(tile.value); };
    if (layer.is_placed_by_hand()) parts.tiles.push_back({index, values, true});
    if (std::ranges::any_of(layer.fixed_tiles, is_named))
      parts.fixed_tiles.push_back({index, values, true});
  }
  const auto is_on_another_grid = [&](const Layer& layer) { return layer.frame != model.frame; };
  if (std::ranges::any_of(model.layers, is_on_another_grid)) {
    std::erase_if(parts.tiles, [&](const Parts::Tiles& tiles) {
      return !has_any(model.layers[tiles.layer], values);
    });
  }
  return parts;
}

/// Adds some layers, with all that is on them, and the other objects that pass a test.
void add_layers_and_objects(const Model& model, const Indices& layers, const auto& test,
                            Parts& parts) {
  for (const std::size_t index : layers) {
    if (model.layers[index].kind != Layer::Kind::tiles) continue;
    std::erase_if(parts.tiles, [&](const Parts::Tiles& tiles) { return tiles.layer == index; });
    parts.tiles.push_back({index});
  }
  std::ranges::sort(parts.tiles, {}, &Parts::Tiles::layer);
  for (std::size_t index = 0; index < model.objects.size(); ++index) {
    const Object& object = model.objects[index];
    const bool by_layer = std::ranges::binary_search(layers, object.layer);
    if (!test(object) && !by_layer) continue;
    parts.objects.insert(index);
    if (!by_layer) parts.by_own_property.insert(index);
  }
}

bool is_any_property(const Model& model, const auto& test) {
  const auto has_one = [&](const Properties& all) { return std::ranges::any_of(all, test); };
  return std::ranges::any_of(model.tile_properties,
                             [&](const auto& tile) { return has_one(tile.second); }) ||
         std::ranges::any_of(model.layers, has_one, &Layer::properties) ||
         std::ranges::any_of(model.objects, has_one, &Object::properties);
}

std::optional<Parts> parts_with_property(const Model& model, const std::string& name,
                                         const std::string& wanted) {
  const bool any_name = has_wildcards(name) && !is_any_property(model, [&](const Property& each) {
                          return each.first == name;
                        });
  const auto is_named = [&](const Property& each) {
    return any_name ? matches_wildcards(name, each.first) : each.first == name;
  };
  const bool any_value =
      has_wildcards(wanted) && !is_any_property(model, [&](const Property& each) {
        return is_named(each) && each.second == wanted;
      });
  bool known = false;
  const auto has_it = [&](const Properties& properties) {
    return std::ranges::any_of(properties, [&](const Property& each) {
      if (!is_named(each)) return false;
      known = true;
      return any_value ? matches_wildcards(wanted, each.second)
                       : is_same_value(each.second, wanted);
    });
  };
  std::set<TileValue> gids;
  for (const auto& [gid, properties] : model.tile_properties) {
    if (has_it(properties)) gids.insert(gid);
  }
  Parts parts = known ? tile_parts(model, gids) : Parts{};
  add_layers_and_objects(
      model, layers_where(model, [&](const Layer& layer) { return has_it(layer.properties); }),
      [&](const Object& object) { return has_it(object.properties); }, parts);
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

/// What `find` gives for the things of just that name, or failing that, for those that it matches.
std::optional<Parts> by_name_or_pattern(const std::string& name, const auto& find) {
  std::optional<Parts> parts = find([&](const std::string& each) { return each == name; });
  if (parts || !has_wildcards(name)) return parts;
  return find([&](const std::string& each) { return matches_wildcards(name, each); });
}

std::optional<Parts> object_parts(const Model& model, const std::string& name) {
  return by_name_or_pattern(name, [&](const auto& is_name) -> std::optional<Parts> {
    Parts parts;
    for (std::size_t i = 0; i < model.objects.size(); ++i) {
      if (is_name(model.objects[i].name) || is_name(model.objects[i].type)) parts.objects.insert(i);
    }
    if (parts.objects.empty() && std::ranges::none_of(model.defined_objects, is_name))
      return std::nullopt;
    return parts;
  });
}

std::optional<Parts> group_parts(const Model& model, const TileGroups& groups,
                                 const auto& is_name) {
  std::optional<std::set<TileValue>> values;
  for (const auto& [name, members] : groups) {
    if (is_name(name)) (values ? *values : values.emplace()).insert(members.begin(), members.end());
  }
  return values ? std::optional(tile_parts(model, *values)) : std::nullopt;
}

std::optional<Parts> tag_parts(const Model& model, const std::string& name) {
  return by_name_or_pattern(
      name, [&](const auto& is_name) { return group_parts(model, model.tile_tags, is_name); });
}

std::optional<Parts> class_parts(const Model& model, const std::string& name) {
  return by_name_or_pattern(name, [&](const auto& is_name) -> std::optional<Parts> {
    const auto is_of_it = [&](const auto& thing) {
      return !thing.type.empty() && is_name(thing.type);
    };
    const std::optional<Parts> tiles = group_parts(model, model.tile_classes, is_name);
    const Indices layers = layers_where(model, is_of_it);
    Parts parts = tiles.value_or(Parts{});
    add_layers_and_objects(model, layers, is_of_it, parts);
    parts.by_own_property.clear();
    if (!tiles && layers.empty() && parts.objects.empty()) return std::nullopt;
    return parts;
  });
}

std::optional<Parts> shape_parts(const Model& model) {
  if (model.shaped_tiles.empty()) return std::nullopt;
  Parts parts = tile_parts(model, model.shaped_tiles);
  std::erase_if(parts.tiles,
                [&](const Parts::Tiles& tiles) { return !model.layers[tiles.layer].collides; });
  add_layers_and_objects(model, {}, std::mem_fn(&Object::has_shapes), parts);
  return parts;
}

Shape shape_of(const Object& object, Role role) {
  if (!is_marker(role) || !object.marker_point) return object.shape;
  return {.kind = Shape::Kind::point, .anchor = *object.marker_point};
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
  const std::optional<TileValue> number = layer.spelling.parse(text);
  for (const auto& [value, name] : layer.value_names) {
    if (value == number || (!name.empty() && name == text)) return value;
    known.push_back(layer.spelling.spell(value) + (name.empty() ? "" : " (" + name + ")"));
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
    case Selector::Kind::of_class: return class_parts(model, selector.argument);
    case Selector::Kind::tag: return tag_parts(model, selector.argument);
    case Selector::Kind::shapes: return shape_parts(model);
    default: return std::nullopt;
  }
}

Parts parts_named_by(const Model& model, std::span<const Selector> selectors) {
  Parts all;
  for (const Selector& selector : selectors) {
    if (std::optional<Parts> parts = parts_named(model, selector)) {
      all.tiles.insert(all.tiles.end(), parts->tiles.begin(), parts->tiles.end());
      std::ranges::move(parts->fixed_tiles, std::back_inserter(all.fixed_tiles));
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

Parts only_walls(const Model& model, Parts parts, const Walls& walls) {
  std::erase_if(parts.objects, [&](std::size_t index) {
    return has_side_list(model.objects[index].properties, walls);
  });
  if (parts.by_own_property.empty()) return parts;
  for (const std::size_t index : parts_named_by(model, walls.markers).objects) {
    if (parts.by_own_property.erase(index) > 0) parts.objects.erase(index);
  }
  return parts;
}

Parts wall_parts(const Model& model, const Walls& walls) {
  return only_walls(model, parts_named_by(model, walls.selectors), walls);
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
  const auto adder_of = [&](const Parts::Tiles& tiles) {
    const Frame& own = model.layers[tiles.layer].frame;
    return [&, same_grid = own == frame](Point cell, TileValue value) {
      if (!tiles.holds(value)) return;
      if (same_grid) return add(cell - frame.origin);
      const Box box = box_of(own, cell - own.origin);
      for_each_cell({.anchor = {box.left, box.top}, .size = {box.width, box.height}}, frame, add);
    };
  };
  for (const Parts::Tiles& tiles : parts.tiles)
    model.layers[tiles.layer].for_each_tile(adder_of(tiles));
  for (const Parts::Tiles& tiles : parts.fixed_tiles) {
    const auto add_tile = adder_of(tiles);
    for (const auto& [cell, value] : model.layers[tiles.layer].fixed_tiles) add_tile(cell, value);
  }
  for (const std::size_t index : parts.objects) {
    if (role != Role::place_tiles) for_each_cell(shape_of(model.objects[index], role), frame, add);
  }
  return cells;
}

std::vector<Point> cells_under(const Object& object, const Frame& frame, Role role) {
  std::vector<Point> cells;
  for_each_cell(shape_of(object, role), frame, [&](Point cell) { cells.push_back(cell); });
  return cells;
}

std::vector<const Object*> objects_from_the_bottom(const Model& model) {
  std::vector<const Object*> objects;
  objects.reserve(model.objects.size());
  for (const Object& object : model.objects) objects.push_back(&object);
  if (model.top_layer_is_first) std::ranges::stable_sort(objects, std::greater{}, &Object::layer);
  return objects;
}

const Property* find_property(const Properties& properties, std::span<const std::string> names) {
  for (const std::string& name : names) {
    auto found = properties.find(name);
    if (found == properties.end() && has_wildcards(name)) {
      found = std::ranges::find_if(
          properties, [&](const Property& each) { return matches_wildcards(name, each.first); });
    }
    if (found != properties.end()) return &*found;
  }
  return nullptr;
}

bool has_side_list(const Properties& properties, const Walls& walls) {
  const Property* const exits = find_property(properties, walls.exit_sides);
  return find_property(properties, walls.entry_sides) != nullptr ||
         (exits != nullptr && parse_sides(exits->second) != SideSet{});
}

std::string selector_for(const Model& model, const Object& object) {
  return name_of(object).empty() ? selector_for(model, model.layers[object.layer])
                                 : "object:" + name_of(object);
}

std::string selector_for(const Model& model, const Layer& layer) {
  const bool has_twin = std::ranges::count(model.layers, layer.name, &Layer::name) > 1;
  return "layer:" + (has_twin ? layer.path : layer.name);
}

}  // namespace gridtune
