// Tiled's JSON, recast as the elements that its XML would have.
#include "formats/tiled/element.hpp"

namespace gridtune::tiled {
namespace {

Element convert(const Json& value, std::string tag);

Element bare(const Json& value, std::string tag) {
  return {.tag = std::move(tag), .span = value.span(), .opening = value.inside().begin};
}

/// From a list of name, type and value; or in old files, from an object of names and values.
Element convert_properties(const Json& value) {
  Element properties = bare(value, "properties");
  for (const Json& item : value.children()) {
    Element& property = properties.children.emplace_back(convert(item, "property"));
    if (value.is_object())
      property.attributes = {{"name", item.key(), {}}, {"value", item.text(), item.inside()}};
  }
  return properties;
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

void add_member(const Json& member, Element& element) {
  const std::string key = member.key();
  std::vector<Element>& children = element.children;
  if (!member.is_object() && !member.is_array()) {
    if (key != "data" && !member.is_null())
      element.attributes.push_back({key, member.text(), member.inside()});
    if ((key == "ellipse" || key == "point") && member.raw() == "true")
      children.push_back(bare(member, key));
  } else if (key == "layers") {
    for (const Json& layer : member.children()) {
      const std::string type = layer.at("type").text();
      children.push_back(convert(layer, type == "tilelayer" ? "layer" : type));
      if (type == "tilelayer") children.back().children.push_back(convert_data(layer));
    }
  } else if (key == "tilesets" || key == "objects") {
    for (const Json& item : member.children())
      children.push_back(convert(item, key.substr(0, key.size() - 1)));
  } else if (key == "tiles" || key == "tileproperties") {
    add_tiles(member, element);
  } else if (key == "properties") {
    children.push_back(convert_properties(member));
  } else if (key == "polygon" || key == "polyline") {
    children.push_back(convert_points(member));
  } else if ((key == "wangsets" || key == "terrains") && !member.children().empty()) {
    children.push_back(bare(member, "wangsets"));
  } else if (member.is_object()) {
    children.push_back(convert(member, key));
  }
}

Element convert(const Json& value, std::string tag) {
  Element element = bare(value, std::move(tag));
  if (!value.is_object()) return element;
  for (const Json& member : value.children()) add_member(member, element);
  return element;
}

std::string kind_of(const Json& root) {
  if (root.find("layers") || root.find("orientation")) return "map";
  if (const std::optional<Json> type = root.find("type")) return type->text();
  return root.find("tilewidth") ? "tileset" : "";
}

}  // namespace

Element parse_json(std::string_view text) {
  const JsonTree tree(text);
  return convert(tree.root(), kind_of(tree.root()));
}

}  // namespace gridtune::tiled
