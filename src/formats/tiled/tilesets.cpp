#include "formats/tiled/tilesets.hpp"

#include "formats/paths.hpp"
#include "formats/strings.hpp"

namespace gridtune::tiled {
namespace {

std::optional<Pixel> read_alignment(std::string_view name) {
  if (name.empty() || name == "unspecified") return std::nullopt;
  return Pixel{name.ends_with("left")    ? 0
               : name.ends_with("right") ? 1
                                         : 0.5,
               name.starts_with("top")      ? 0
               : name.starts_with("bottom") ? 1
                                            : 0.5};
}

}  // namespace

File open_reference(const File& owner, const Element& element, std::string_view attribute,
                    const std::string& tag) {
  const std::filesystem::path path = resolve(owner.path(), element.value(attribute));
  SharedText text;
  try {
    text = std::make_shared<Text>(read_reference(path, tag));
  } catch (const Error& error) {
    throw owner.error(element, error.what());
  }
  File file(std::move(text), path);
  if (file.root().tag != tag) throw owner.error(element, path.string() + " is not a " + tag);
  return file;
}

std::string class_of(const Element& element) {
  const std::string type = element.value("type");
  return type.empty() ? element.value("class") : type;
}

Tilesets::Tilesets(const File& owner) {
  for (const Element& element : owner.root().children) {
    if (element.tag != "tileset") continue;
    const TileValue first = std::max(owner.gid(element, "firstgid"), TileValue{1});
    if (element.find("source") == nullptr) {
      add(first, owner, element);
    } else {
      const File external = open_reference(owner, element, "source", "tileset");
      add(first, external, external.root());
    }
  }
}

void Tilesets::add(TileValue first, const File& file, const Element& element) {
  Tileset& tileset = by_first_gid_[first];
  tileset.plain = {.size = {file.real(element, "tilewidth"), file.real(element, "tileheight")},
                   .pivot = read_alignment(element.value("objectalignment"))};
  // Tiled writes a count of 0 when it could not load the image.
  if (const TileValue count = file.gid(element, "tilecount"); count > 0) tileset.count = count;
  has_terrain_ |= element.child("wangsets") != nullptr || element.child("terraintypes") != nullptr;

  for (const Element& each : element.children) {
    if (each.tag != "tile") continue;
    const TileValue id = file.gid(each, "id");
    Tile& tile = tileset.tiles.try_emplace(id, tileset.plain).first->second;
    if (tile.type.empty()) tile.type = class_of(each);
    tile.size = {file.real(each, "imagewidth", tile.size.x),
                 file.real(each, "imageheight", tile.size.y)};
    if (const Element* image = each.child("image")) {
      tile.size = {file.real(*image, "width", tile.size.x),
                   file.real(*image, "height", tile.size.y)};
    }
    const Element* const properties = each.child("properties");
    if (properties == nullptr) continue;
    for (const Element& property : properties->children) {
      std::set<TileValue>& gids = properties_[property.value("name")];
      if (to_lower(property.find("value") != nullptr ? property.value("value") : property.text) ==
          "true")
        gids.insert(first + id);
    }
  }
}

const std::pair<const TileValue, Tilesets::Tileset>* Tilesets::find(TileValue gid) const {
  const auto above = by_first_gid_.upper_bound(gid);
  if (above == by_first_gid_.begin()) return nullptr;
  const auto& entry = *std::prev(above);
  const auto& [first, tileset] = entry;
  // A collection of images keeps its ids when tiles are deleted, so they may pass the count.
  const bool known =
      !tileset.count || gid - first < *tileset.count || tileset.tiles.contains(gid - first);
  return known ? &entry : nullptr;
}

Tilesets::Tile Tilesets::tile(TileValue gid) const {
  const auto& [first, tileset] = *find(gid);
  const auto own = tileset.tiles.find(gid - first);
  return own == tileset.tiles.end() ? tileset.plain : own->second;
}

}  // namespace gridtune::tiled
