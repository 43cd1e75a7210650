// A Tiled map: its grid and its tree of layers.
#include "formats/layered/layered_source.hpp"
#include "formats/paths.hpp"
#include "formats/strings.hpp"
#include "formats/tiled/objects.hpp"
#include "formats/tiled/tile_data.hpp"

namespace gridtune {
namespace tiled {
namespace {

namespace fs = std::filesystem;

bool holds_path(const Element& element, const Attribute& attribute) {
  if (element.tag == "property")
    return attribute.name == "value" && element.value("type") == "file";
  if (element.tag == "export") return attribute.name == "target";
  return attribute.name == "source" || attribute.name == "image" || attribute.name == "template";
}

File require_square_map(File file) {
  const Element& root = file.root();
  if (root.tag == "tileset" || root.tag == "template") {
    throw file.error(root, "this is a Tiled " + root.tag + ", not a map; name a map that uses it");
  }
  if (root.tag != "map") throw file.error(root, "this is neither a Tiled map nor an LDtk project");
  const std::string orientation = root.value("orientation");
  if (!orientation.empty() && orientation != "orthogonal" && orientation != "isometric") {
    throw file.error(root, "this map is " + in_quotes(orientation) +
                               "; only orthogonal and isometric maps are square grids");
  }
  return file;
}

class MapSource final : public LayeredSource {
 public:
  MapSource(SharedText text, const fs::path& path)
      : LayeredSource(path),
        file_(require_square_map(File(std::move(text), path))),
        isometric_(file_.root().value("orientation") == "isometric"),
        infinite_(file_.root().value("infinite") == "1" ||
                  file_.root().value("infinite") == "true"),
        tile_{static_cast<double>(file_.integer(file_.root(), "tilewidth")),
              static_cast<double>(file_.integer(file_.root(), "tileheight"))} {
    if (tile_.x <= 0 || tile_.y <= 0)
      throw file_.error(file_.root(), "the tile size must be positive");
    if (!infinite_) measure();
    const Tilesets tilesets(file_);
    ObjectReader objects(file_, tilesets, isometric_);
    read_group(file_.root(), "", {}, tilesets, objects);
    if (infinite_) measure();

    for (Layer& layer : model_.layers) layer.frame = model_.frame;
    model_.properties = tilesets.properties();
    model_.has_terrain = tilesets.has_terrain();
    model_.writes_objects = true;
  }

  [[nodiscard]] bool is_json() const { return file_.is_json(); }

  [[nodiscard]] std::shared_ptr<const Source> reread(std::string bytes,
                                                     const fs::path& file) const override {
    return std::make_shared<MapSource>(std::make_shared<Text>(std::move(bytes)), file);
  }

 private:
  [[nodiscard]] const Model& model() const override { return model_; }

  // An infinite map is as large as its chunks, whatever size it declares.
  void measure() {
    std::optional<std::pair<Point, Point>> bounds;
    for (const Layer& layer : model_.layers) {
      for (const Block& block : layer.blocks) {
        const Point end = block.corner + Point{block.width, block.height};
        const auto [low, high] = bounds.value_or(std::pair(block.corner, end));
        bounds = {{std::min(low.x, block.corner.x), std::min(low.y, block.corner.y)},
                  {std::max(high.x, end.x), std::max(high.y, end.y)}};
      }
    }
    const Element& root = file_.root();
    if (!bounds) bounds = {{}, {file_.integer(root, "width"), file_.integer(root, "height")}};
    const Point size = bounds->second - bounds->first;
    try {
      checked_area(size.x, size.y);
    } catch (const Error& error) {
      throw file_.error(root, error.message());
    }
    model_.frame = {size.x, size.y, bounds->first, isometric_ ? tile_.y : tile_.x, tile_.y};
  }

  /// A layer's offset is in pixels of the screen, which on an isometric map are not its objects'.
  [[nodiscard]] Pixel to_object_space(Pixel offset) const {
    if (!isometric_) return offset;
    const double across = offset.x * tile_.y / tile_.x;
    return {offset.y + across, offset.y - across};
  }

  void read_group(const Element& group, const std::string& prefix, Pixel offset,
                  const Tilesets& tilesets, ObjectReader& objects) {
    for (const Element& element : group.children) {
      if (element.tag != "group" && element.tag != "layer" && element.tag != "objectgroup")
        continue;
      const Pixel moved{offset.x + file_.real(element, "offsetx"),
                        offset.y + file_.real(element, "offsety")};
      Layer layer{.name = element.value("name"),
                  .path = prefix + element.value("name"),
                  .shifted = moved.x != 0 || moved.y != 0};
      if (element.tag == "group") {
        read_group(element, layer.path + "/", moved, tilesets, objects);
        continue;
      }
      if (element.tag == "layer") {
        read_tiles(element, tilesets, layer);
      } else {
        layer.kind = Layer::Kind::objects;
        read_objects(element, to_object_space(moved), objects);
      }
      model_.layers.push_back(std::move(layer));
      layer_elements_.push_back(&element);
    }
  }

  void read_tiles(const Element& element, const Tilesets& tilesets, Layer& layer) const {
    layer.blocks = TileData(file_, element).read(infinite_);
    layer.for_each_tile([&](Point cell, TileValue gid) {
      if (tilesets.knows(gid)) return;
      throw file_.error(element, "the layer " + in_quotes(layer.name) + " has the GID " +
                                     std::to_string(gid) + " at " + to_string(cell) +
                                     ", which is in no tileset");
    });
  }

  void read_objects(const Element& layer, Pixel offset, ObjectReader& objects) {
    for (const Element& element : layer.children) {
      if (element.tag != "object") continue;
      model_.objects.push_back(objects.read(element, offset));
      model_.objects.back().layer = model_.layers.size();
      object_places_.push_back({&element, &layer});
    }
  }

  /// Rebases the paths in an element and below it, except in objects, whose writer asks for its
  /// own.
  void rebase_paths(const Element& element, const fs::path& destination, Splices& splices) const {
    for (const Attribute& attribute : element.attributes) {
      if (!holds_path(element, attribute)) continue;
      if (const auto moved = rebase(file(), attribute.value, destination))
        splices.replace(attribute.span, file_.escape(*moved));
    }
    const bool is_layer = std::ranges::find(layer_elements_, &element) != layer_elements_.end();
    for (const Element& child : element.children) {
      if (child.tag != "data" && !(is_layer && child.tag == "object"))
        rebase_paths(child, destination, splices);
    }
  }

  [[nodiscard]] std::string write(const Plan& plan, const fs::path& destination) const override {
    Splices splices;
    for (const auto& [layer, cells] : plan.tiles) {
      TileData(file_, *layer_elements_[layer]).write(model_.layers[layer], cells, splices);
    }
    const auto rebase = [&](const Element& element, Splices& into) {
      rebase_paths(element, destination, into);
    };
    rebase(file_.root(), splices);
    write_objects(file_, model_, object_places_, plan, rebase, splices);
    return file_.text().encode(splices.apply(file_.text().view()));
  }

  File file_;
  bool isometric_;
  bool infinite_;
  Pixel tile_;
  Model model_;
  std::vector<const Element*> layer_elements_;
  std::vector<ObjectPlace> object_places_;
};

}  // namespace
}  // namespace tiled

Book read_tiled(SharedText text, const std::filesystem::path& file) {
  auto source = std::make_shared<tiled::MapSource>(std::move(text), file);
  return {.format = source->is_json() ? Format::tiled_json : Format::tiled_xml,
          .open = [source](std::size_t, const ReadOptions&) { return source; }};
}

}  // namespace gridtune
