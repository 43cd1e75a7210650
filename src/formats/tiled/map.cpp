// A Tiled map: its grid and its tree of layers.
#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/layered/layered_source.hpp"
#include "formats/tiled/artwork.hpp"
#include "formats/tiled/objects.hpp"
#include "formats/tiled/tile_data.hpp"

namespace gridtune {
namespace tiled {
namespace {

namespace fs = std::filesystem;

/// Outside the custom properties, which are the designer's own to name.
bool holds_path(const Element& element, const Attribute& attribute) {
  if (element.tag == "export") return attribute.name == "target";
  return attribute.name == "source" || attribute.name == "image" || attribute.name == "template";
}

/// What a layer takes from the groups that it is in.
struct Group {
  std::string prefix{};
  Pixel offset{};
  Properties properties{};
  bool visible = true;
};

class MapSource final : public LayeredSource {
 public:
  /// The project is the one that a map at `home` has.
  MapSource(SharedText text, const fs::path& path, const fs::path& home, SharedFiles files,
            TilesetCache* cache = nullptr)
      : LayeredSource(path),
        file_(std::move(text), path),
        projection_(file_),
        infinite_(file_.root().flag("infinite", false)),
        linked_(std::move(files)),
        classes_(home, linked_, notes_),
        tilesets_(file_, classes_, linked_, cache) {
    ObjectReader objects(file_, projection_, tilesets_, classes_, linked_);
    read_group(file_.root(), {}, objects);
    // Every declared size is checked before any data is inflated.
    model_.frame = measure();
    for (Layer& layer : model_.layers) layer.frame = model_.frame;
    std::int64_t excess = 0;
    for_each_tile_layer(
        [&](const TileData& data, Layer& layer) { data.require_fit(layer, excess); });
    for_each_tile_layer([](const TileData& data, Layer& layer) { data.fill(layer); });

    find_stray_gids();
    find_referred_objects();
    tilesets_.describe_tiles(classes_, model_);
    if (classes_.fault() && (tilesets_.has_classes() || has_classes()))
      model_.property_fault = [this] { return *classes_.fault(); };
    model_.tilesets = tilesets_.summaries();
    model_.writes_objects = true;
  }

  [[nodiscard]] bool is_json() const { return file_.is_json(); }

  [[nodiscard]] std::vector<FileVersion> linked_files() const override {
    return linked_.versions();
  }

  [[nodiscard]] Notes remarks() const override { return notes_; }

  [[nodiscard]] Rewrite rewrite(const WriteRequest& request) const override {
    Rewrite edited = LayeredSource::rewrite(request);
    if (const auto project = classes_.left_behind(*linked_.files(), request.destination)) {
      edited.warning_messages.emplace_back("the new file is outside the project " +
                                           to_name(*project) +
                                           ", and may read differently without its classes");
    }
    return edited;
  }

  // The classes stay those of the map's own project, wherever it is saved.
  [[nodiscard]] std::shared_ptr<const Source> reread(std::string bytes,
                                                     const fs::path& file) const override {
    return std::make_shared<MapSource>(std::make_shared<Text>(std::move(bytes)), file, this->file(),
                                       linked_.files());
  }

 private:
  [[nodiscard]] const Model& model() const override { return model_; }
  [[nodiscard]] Artwork artwork() const override {
    return read_artwork(
        {&file_, &projection_, &tilesets_, &classes_, &model_, layer_elements_, linked_.files()});
  }

  void read_group(const Element& group, const Group& outer, ObjectReader& objects) {
    for (const Element& element : group.children) {
      if (element.tag != "group" && element.tag != "layer" && element.tag != "objectgroup")
        continue;
      const Pixel offset{outer.offset.x + file_.real(element, "offsetx"),
                         outer.offset.y + file_.real(element, "offsety")};
      // In JSON a layer's `type` is its kind, so only `class` names its class.
      const Properties own =
          overlaid(classes_.defaults(element.value("class")), classes_.own_properties(element));
      Layer layer{.name = element.value("name"),
                  .path = outer.prefix + element.value("name"),
                  .type = element.value("class"),
                  .shifted = offset.x != 0 || offset.y != 0,
                  .visible = outer.visible && element.flag("visible", true),
                  .properties = overlaid(outer.properties, own)};
      if (element.tag == "group") {
        read_group(element, {layer.path + "/", offset, layer.properties, layer.visible}, objects);
        continue;
      }
      if (element.tag == "layer") {
        const TileData data(file_, element);
        layer.blocks = data.declared_blocks(infinite_);
        layer.grows = data.has_chunks() || layer.blocks.empty();
      } else {
        layer.kind = Layer::Kind::objects;
        read_objects(element, projection_.from_screen(offset), objects);
      }
      model_.layers.push_back(std::move(layer));
      layer_elements_.push_back(&element);
    }
  }

  void read_objects(const Element& layer, Pixel offset, ObjectReader& objects) {
    for (const Element& element : layer.children) {
      if (element.tag != "object") continue;
      model_.objects.push_back(objects.read(element, offset));
      model_.objects.back().layer = model_.layers.size();
      object_places_.push_back({&element, &layer});
      if (const Element* const properties = element.child("properties")) {
        for (const Element& property : properties->children) {
          if (property.value("type") == "object")
            model_.reference_properties.insert(property.value("name"));
        }
      }
    }
  }

  // An infinite map is as large as its chunks, whatever size it declares.
  [[nodiscard]] Frame measure() const {
    std::optional<std::pair<Point, Point>> bounds;
    for (const Layer& layer : infinite_ ? std::span(model_.layers) : std::span<const Layer>()) {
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
    return {size.x, size.y, bounds->first, projection_.cell().x, projection_.cell().y};
  }

  template <class Visit>
  void for_each_tile_layer(Visit visit) {
    for (std::size_t i = 0; i < model_.layers.size(); ++i) {
      if (model_.layers[i].kind == Layer::Kind::tiles)
        visit(TileData(file_, *layer_elements_[i]), model_.layers[i]);
    }
  }

  void find_stray_gids() {
    for (std::size_t i = 0; i < model_.layers.size(); ++i) {
      Layer& layer = model_.layers[i];
      layer.for_each_tile([&](Point cell, TileValue gid) {
        if (layer.fault || tilesets_.knows(gid)) return;
        layer.fault = [this, i, cell, gid] {
          return file_.error(*layer_elements_[i], "the layer " + in_quotes(model_.layers[i].name) +
                                                      " has the GID " + std::to_string(gid) +
                                                      " at " + to_string(cell) +
                                                      ", which is in no tileset");
        };
      });
    }
  }

  [[nodiscard]] bool has_classes() const {
    return std::ranges::any_of(model_.objects,
                               [](const Object& each) { return !each.type.empty(); }) ||
           std::ranges::any_of(layer_elements_,
                               [](const Element* each) { return each->find("class") != nullptr; });
  }

  void find_referred_objects() {
    std::set<std::string> ids;
    for_each_element(file_.root(), true, [&](const Element& element) {
      if (element.tag == "properties")
        classes_.for_each_value(element, "object",
                                [&](const Attribute& id) { ids.insert(id.value); });
    });
    ids.erase("0");
    ids.erase("");
    for (Object& object : model_.objects) object.is_referred_to = ids.contains(object.id);
  }

  /// Visits an element and those below it, but not tile data or what is inside properties.
  void for_each_element(const Element& element, bool with_objects,
                        const std::function<void(const Element&)>& visit) const {
    visit(element);
    if (element.tag == "properties") return;
    const bool skips_objects = !with_objects && element.tag == "objectgroup" &&
                               std::ranges::count(layer_elements_, &element) > 0;
    for (const Element& child : element.children) {
      if (child.tag != "data" && !(skips_objects && child.tag == "object"))
        for_each_element(child, with_objects, visit);
    }
  }

  /// Leaves out the objects below `top`, whose writer asks for its own.
  void rebase_paths(const Element& top, const Rebaser& rebased, Splices& splices) const {
    const auto rebase = [&](const Attribute& path) {
      if (const auto moved = rebased(path.value)) splices.replace(path.span, file_.escape(*moved));
    };
    for_each_element(top, false, [&](const Element& element) {
      if (element.tag == "properties") classes_.for_each_value(element, "file", rebase);
      for (const Attribute& attribute : element.attributes) {
        if (holds_path(element, attribute)) rebase(attribute);
      }
    });
  }

  [[nodiscard]] std::string write(Plan& plan, const fs::path& destination) const override {
    Splices splices;
    for (const auto& [layer, cells] : plan.tiles) {
      TileData(file_, *layer_elements_[layer]).write(model_.layers[layer], cells, splices);
    }
    const Rebaser rebased(*linked_.files(), file(), destination);
    const auto rebase = [&](const Element& element, Splices& into) {
      if (rebased.moves()) rebase_paths(element, rebased, into);
    };
    rebase(file_.root(), splices);
    write_objects(file_, model_, object_places_, plan, rebase, splices);
    return file_.text().encode(splices.apply(file_.text().view()));
  }

  File file_;
  Projection projection_;
  bool infinite_;
  LinkedFiles linked_;
  Notes notes_;
  Classes classes_;
  Tilesets tilesets_;
  Model model_;
  std::vector<const Element*> layer_elements_;
  std::vector<ObjectPlace> object_places_;
};

}  // namespace
}  // namespace tiled

ParsedFile read_tiled(SharedText text, const std::filesystem::path& file, const SharedFiles& files,
                      tiled::TilesetCache* cache) {
  auto source = std::make_shared<tiled::MapSource>(std::move(text), file, file, files, cache);
  return {.format = source->is_json() ? Format::tiled_json : Format::tiled_xml,
          .open = [source](std::size_t, const ReadOptions&) { return source; }};
}

}  // namespace gridtune
