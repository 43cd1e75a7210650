// Tiled's JSON, recast as the elements that its XML would have.
#include "base/strings.hpp"
#include "formats/tiled/element.hpp"

namespace gridtune::tiled {
namespace {

Element convert(const Json& value, std::string tag);
Element convert_typed_value(const Json& typed, std::string tag);

Element bare(const Json& value, std::string tag) {
  return {.tag = std::move(tag), .span = value.span(), .opening = value.inside().begin};
}

/// Gives a property or an item of a list its value: an attribute, a class's members, or items.
void add_value(const Json& value, Element& element) {
  if (value.is_object()) {
    element.children.push_back(convert_properties(value));
  } else if (!value.is_array()) {
    element.attributes.push_back({"value", value.text(), value.inside()});
  } else {
    for (const Json& item : value.children())
      element.children.push_back(convert_typed_value(item, "item"));
  }
}

Element convert_typed_value(const Json& typed, std::string tag) {
  Element element = bare(typed, std::move(tag));
  // A project spells `propertyType` as maps do not.
  for (const char* key : {"name", "type", "propertytype", "propertyType"}) {
    if (const auto text = typed.find(key))
      element.attributes.push_back({to_lower(key), text->text(), {}});
  }
  if (const std::optional<Json> value = typed.find("value")) add_value(*value, element);
  return element;
}

/// Old files keep the types of their properties apart, under the same names.
void add_types(const std::optional<Json>& types, Element& properties) {
  for (Element& property : properties.children) {
    if (const auto type = types ? types->find(property.value("name")) : std::nullopt)
      property.attributes.push_back({"type", type->text(), {}});
  }
}

Element convert_points(const Json& value) {
  std::string points;
  for (const Json& point : value.children())
    points += point.at("x").text() + "," + point.at("y").text() + " ";
  Element element = bare(value, value.key());
  element.attributes.push_back({"points", points, {}});
  return element;
}

void take_data(const Json& owner, Element& element) {
  if (const std::optional<Json> data = owner.find("data")) {
    element.content = data->inside();
    if (data->is_string()) element.text = data->text();
  }
}

Element convert_data(const Json& layer) {
  Element data = bare(layer, "data");
  const auto setting = [&](std::string_view key, const char* fallback) {
    return layer.find(key) ? layer.at(key).text() : fallback;
  };
  data.attributes = {{"encoding", setting("encoding", "csv"), {}},
                     {"compression", setting("compression", ""), {}}};
  take_data(layer, data);
  if (const std::optional<Json> chunks = layer.find("chunks")) {
    data.content = {chunks->inside().begin, chunks->inside().begin};
    for (const Json& chunk : chunks->children())
      take_data(chunk, data.children.emplace_back(convert(chunk, "chunk")));
  }
  return data;
}

/// Old files keep tiles in objects whose keys are the ids.
void add_tiles(const Json& tiles, Element& tileset) {
  for (const Json& item : tiles.children()) {
    const bool only_properties = tiles.key() == "tileproperties";
    Element& tile =
        tileset.children.emplace_back(only_properties ? bare(item, "tile") : convert(item, "tile"));
    if (only_properties) tile.children.push_back(convert_properties(item));
    if (tiles.is_object()) tile.attributes.push_back({"id", item.key(), {}});
  }
}

void add_items(const Json& list, const std::string& tag, Element& element) {
  for (const Json& item : list.children()) element.children.push_back(convert(item, tag));
}

void add_member(const Json& owner, const Json& member, Element& element) {
  const std::string key = member.key();
  std::vector<Element>& children = element.children;
  if (!member.is_object() && !member.is_array()) {
    if (key != "data" && !member.is_null())
      element.attributes.push_back({key, member.text(), member.inside()});
    if ((key == "ellipse" || key == "capsule" || key == "point") && member.raw() == "true")
      children.push_back(bare(member, key));
  } else if (key == "layers") {
    for (const Json& layer : member.children()) {
      const std::string type = layer.at("type").text();
      children.push_back(convert(layer, type == "tilelayer" ? "layer" : type));
      if (type == "tilelayer") children.back().children.push_back(convert_data(layer));
    }
  } else if (key == "tilesets" || key == "objects") {
    add_items(member, key.substr(0, key.size() - 1), element);
  } else if (key == "tiles" || key == "tileproperties") {
    add_tiles(member, element);
  } else if (key == "properties") {
    add_types(owner.find("propertytypes"), children.emplace_back(convert_properties(member)));
  } else if (key == "polygon" || key == "polyline") {
    children.push_back(convert_points(member));
  } else if (key == "wangsets" || key == "animation") {
    add_items(member, key == "wangsets" ? "wangset" : "frame",
              children.emplace_back(bare(member, key)));
  } else if (key == "colors" || key == "wangtiles") {
    add_items(member, key == "colors" ? "wangcolor" : "wangtile", element);
  } else if (key == "wangid" || key == "terrain") {
    element.attributes.push_back(
        {key, std::string(member.raw().substr(1, member.raw().size() - 2)), {}});
  } else if (member.is_object() && !key.ends_with("propertytypes")) {
    children.push_back(convert(member, key));
  }
}

Element convert(const Json& value, std::string tag) {
  Element element = bare(value, std::move(tag));
  if (!value.is_object()) return element;
  for (const Json& member : value.children()) add_member(value, member, element);
  return element;
}

std::string kind_of(const Json& root) {
  if (root.find("layers") || root.find("orientation")) return "map";
  if (const std::optional<Json> type = root.find("type")) return type->text();
  return root.find("tilewidth") ? "tileset" : "";
}

}  // namespace

// The members of a class value, and the properties in old files, are bare names and values.
Element convert_properties(const Json& list) {
  Element properties = bare(list, "properties");
  for (const Json& item : list.children()) {
    Element& property = properties.children.emplace_back(
        list.is_object() ? bare(item, "property") : convert_typed_value(item, "property"));
    if (!list.is_object()) continue;
    property.attributes.push_back({"name", item.key(), {}});
    add_value(item, property);
  }
  return properties;
}

Element parse_json(std::string_view text) {
  const JsonTree tree(text);
  return convert(tree.root(), kind_of(tree.root()));
}

}  // namespace gridtune::tiled
