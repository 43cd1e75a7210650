#include "formats/tiled/tilesets.hpp"

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/tiled/terrain_sets.hpp"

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

/// Nothing in it is an error. Its count is what the declared size of the image has room for.
Tileset summarise(const File& file, const Element& tileset) {
  const auto number = [](const Element& element, std::string_view name) {
    return std::max(parse_number<int>(element.value(name)).value_or(0), 0);
  };
  const Element* const image = tileset.child("image");
  const std::string source = image != nullptr ? image->value("source") : tileset.value("image");
  Tileset summary{.name = source.empty() ? tileset.value("name")
                                         : source.substr(source.find_last_of("/\\") + 1),
                  .tile_size = {number(tileset, "tilewidth"), number(tileset, "tileheight")},
                  .terrain_sets = read_terrain_sets(tileset),
                  .image = source,
                  .file = file.path(),
                  .margin = number(tileset, "margin"),
                  .spacing = number(tileset, "spacing")};
  const auto fit = [&](const std::string& side, std::int64_t step) -> std::int64_t {
    const std::int64_t pixels =
        image != nullptr ? number(*image, side) : number(tileset, "image" + side);
    if (step == 0 || pixels <= summary.margin) return 0;
    return (pixels - summary.margin + summary.spacing) / (step + summary.spacing);
  };
  summary.columns = static_cast<int>(fit("width", summary.tile_size.x));
  summary.count =
      std::min<std::int64_t>(summary.columns * fit("height", summary.tile_size.y), Layer::gid_bits);
  for (const Element& tile : tileset.children) {
    if (tile.child("animation") != nullptr) summary.animated.insert(number(tile, "id"));
    const Element* const own = tile.child("image");
    const Point size = own != nullptr
                           ? Point{number(*own, "width"), number(*own, "height")}
                           : Point{number(tile, "imagewidth"), number(tile, "imageheight")};
    if (size != Point{}) summary.own_sizes[number(tile, "id")] = size;
  }
  return summary;
}

/// A point is no shape, but marks a spot on the tile, such as where a flame is drawn.
bool has_shapes(const Element& tile) {
  const Element* const group = tile.child("objectgroup");
  return group != nullptr && std::ranges::any_of(group->children, [](const Element& each) {
           return each.tag == "object" && each.child("point") == nullptr;
         });
}

/// Two tilesets of one map may have images of one name in two folders, or cut one image two ways.
void tell_namesakes_apart(std::vector<Tileset>& tilesets) {
  const auto full_name = [](const Tileset& tileset) {
    const std::filesystem::path image =
        normal_path(tileset.file.parent_path() / to_path(tileset.image));
    return to_name(image.parent_path().filename()) + "/" + tileset.name + " at " +
           to_string(tileset.tile_size);
  };
  std::map<std::string, std::vector<Tileset*>> by_name;
  for (Tileset& tileset : tilesets) by_name[tileset.name].push_back(&tileset);
  for (const auto& [name, namesakes] : by_name) {
    const auto differ = [&](const Tileset* a, const Tileset* b) {
      return full_name(*a) != full_name(*b);
    };
    if (std::ranges::adjacent_find(namesakes, differ) == namesakes.end()) continue;
    for (Tileset* const tileset : namesakes) tileset->name = full_name(*tileset);
  }
}

}  // namespace

File open_reference(const File& owner, const Element& element, std::string_view attribute,
                    const std::string& tag, LinkedFiles& linked) {
  const std::filesystem::path path =
      resolve(*linked.files(), owner.path(), element.value(attribute));
  SharedText text;
  try {
    text = std::make_shared<Text>(linked.read(path, tag));
  } catch (const Error& error) {
    throw owner.error(element, error.what());
  }
  File file(std::move(text), path);
  if (file.root().tag != tag) throw owner.error(element, to_name(path) + " is not a " + tag);
  return file;
}

Tilesets::Tilesets(const File& owner, const Classes& classes, LinkedFiles& linked,
                   TilesetCache* cache) {
  for (const Element& element : owner.root().children) {
    if (element.tag != "tileset") continue;
    SharedEntry& entry = by_first_gid_[std::max(owner.gid(element, "firstgid"), TileValue{1})];
    const auto read_external = [&] {
      const File external = open_reference(owner, element, "source", "tileset", linked);
      return read(external, external.root(), classes, entry);
    };
    if (element.find("source") == nullptr) {
      entry = read(owner, element, classes, entry);
    } else if (cache == nullptr || entry) {
      entry = read_external();
    } else {
      SharedEntry& known =
          cache->by_path[resolve(*linked.files(), owner.path(), element.value("source"))];
      if (!known) known = read_external();
      entry = known;
    }
  }
}

Tilesets::SharedEntry Tilesets::read(const File& file, const Element& element,
                                     const Classes& classes, const SharedEntry& earlier) {
  Entry tileset = earlier ? *earlier : Entry{};
  tileset.plain = {.size = {file.real(element, "tilewidth"), file.real(element, "tileheight")},
                   .pivot = read_alignment(element.value("objectalignment"))};
  if (const Element* offset = element.child("tileoffset"))
    tileset.plain.offset = {file.real(*offset, "x"), file.real(*offset, "y")};
  tileset.summary = summarise(file, element);
  // Tiled writes a count of 0 when it could not load the image, and never reads one: an image that
  // has grown since has that many more tiles.
  if (const TileValue count = file.gid(element, "tilecount"); count > 0)
    tileset.count = std::max(count, tileset.summary.count);

  for (const Element& each : element.children) {
    if (each.tag != "tile") continue;
    const TileValue id = file.gid(each, "id");
    Tile& tile = tileset.tiles.try_emplace(id, tileset.plain).first->second;
    if (tile.type.empty()) tile.type = class_of(each);
    tileset.has_classes |= !tile.type.empty();
    tile.size = {file.real(each, "imagewidth", tile.size.x),
                 file.real(each, "imageheight", tile.size.y)};
    if (const Element* image = each.child("image")) {
      tile.size = {file.real(*image, "width", tile.size.x),
                   file.real(*image, "height", tile.size.y)};
    }
    tile.has_shapes |= has_shapes(each);
    tile.properties = overlaid(std::move(tile.properties), classes.own_properties(each));
  }
  return std::make_shared<Entry>(std::move(tileset));
}

bool Tilesets::has_classes() const {
  return std::ranges::any_of(by_first_gid_,
                             [](const auto& each) { return each.second->has_classes; });
}

void Tilesets::describe_tiles(const Classes& classes, Model& model) const {
  for (const auto& [first, tileset] : by_first_gid_) {
    for (const auto& [id, tile] : tileset->tiles) {
      Properties all = overlaid(classes.defaults(tile.type), tile.properties);
      if (!all.empty()) model.tile_properties[first + id] = std::move(all);
      if (!tile.type.empty()) model.tile_classes[tile.type].insert(first + id);
      if (tile.has_shapes) model.shaped_tiles.insert(first + id);
    }
  }
}

std::vector<Tileset> Tilesets::summaries() const {
  std::vector<Tileset> all;
  for (const auto& [first, tileset] : by_first_gid_) {
    if (!all.empty()) all.back().count = std::min(all.back().count, first - all.back().first);
    const TileValue listed = tileset->tiles.empty() ? 0 : tileset->tiles.rbegin()->first + 1;
    all.emplace_back(tileset->summary).first = first;
    const TileValue in_image = all.back().count > 0 ? all.back().count : Layer::gid_bits;
    all.back().count = std::max(tileset->count.value_or(in_image), listed);
  }
  tell_namesakes_apart(all);
  return all;
}

const std::pair<const TileValue, Tilesets::SharedEntry>* Tilesets::find(TileValue gid) const {
  const auto above = by_first_gid_.upper_bound(gid);
  if (above == by_first_gid_.begin()) return nullptr;
  const auto& entry = *std::prev(above);
  const auto& [first, tileset] = entry;
  // A collection of images keeps its ids when tiles are deleted, so they may pass the count.
  const bool known =
      !tileset->count || gid - first < *tileset->count || tileset->tiles.contains(gid - first);
  return known ? &entry : nullptr;
}

const Tilesets::Tile& Tilesets::tile(TileValue gid) const {
  const auto& [first, tileset] = *find(gid);
  const auto own = tileset->tiles.find(gid - first);
  return own == tileset->tiles.end() ? tileset->plain : own->second;
}

}  // namespace gridtune::tiled
