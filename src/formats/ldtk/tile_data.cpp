#include "formats/ldtk/tile_data.hpp"

namespace gridtune::ldtk {
namespace {

void add_items(std::string_view text, Properties& properties) {
  const auto bare = [](std::string_view part) {
    constexpr std::string_view wrapping = " \t\r\"'{}";
    part.remove_prefix(std::min(part.find_first_not_of(wrapping), part.size()));
    return std::string(part.substr(0, part.find_last_not_of(wrapping) + 1));
  };
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find_first_of(",;\n");
    const std::string_view item = text.substr(0, end);
    const std::size_t sign = item.find_first_of("=:");
    const std::string name = bare(item.substr(0, sign));
    // A remark has several words.
    if (name.empty() || contains(name, " ")) continue;
    properties[name] = sign == std::string_view::npos ? "true" : bare(item.substr(sign + 1));
  }
}

Properties read_custom_data(const std::string& text) {
  Properties properties;
  try {
    if (const JsonTree tree(text); tree.root().is_object()) return flatten(tree.root());
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): LDtk takes any text.
  }
  add_items(text, properties);
  return properties;
}

}  // namespace

TileData read_tile_data(std::span<const TileSheet> sheets) {
  TileData data;
  for (const TileSheet& sheet : sheets) {
    const auto value_of = [&](const std::optional<Json>& id) -> std::optional<TileValue> {
      const auto number = id ? parse_number<TileValue>(id->raw()) : std::nullopt;
      if (!number || *number >= sheet.tileset.count) return std::nullopt;
      return *data.described.insert(sheet.tileset.first + *number).first;
    };
    for (const Json& tag : sheet.json.list("enumTags")) {
      const std::optional<Json> name = tag.find("enumValueId");
      if (!name || name->text().empty()) continue;
      std::set<TileValue>& members = data.tags[name->text()];
      for (const Json& id : tag.list("tileIds")) {
        if (const auto value = value_of(id)) members.insert(*value);
      }
    }
    for (const Json& entry : sheet.json.list("customData")) {
      const std::optional<Json> text = entry.find("data");
      Properties properties = text ? read_custom_data(text->text()) : Properties{};
      if (properties.empty()) continue;
      if (const auto value = value_of(entry.find("tileId")))
        data.properties[*value] = std::move(properties);
    }
  }
  return data;
}

}  // namespace gridtune::ldtk
