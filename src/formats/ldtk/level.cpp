// One level of an LDtk project. An edit changes IntGrid values, or tiles that are walls or
// repainted.
#include <mutex>

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/layered/layered_source.hpp"
#include "formats/ldtk/art_layer.hpp"
#include "formats/ldtk/artwork.hpp"
#include "formats/ldtk/auto_tiles.hpp"
#include "formats/ldtk/legacy_grid.hpp"
#include "formats/ldtk/project.hpp"

namespace gridtune::ldtk {
namespace {

namespace fs = std::filesystem;

SharedJson parse(std::string bytes, const fs::path& path) {
  auto text = std::make_shared<const Text>(std::move(bytes));
  return std::make_shared<JsonFile>(JsonFile{path, text, JsonTree(text->view())});
}

Frame read_frame(const Json& instance) {
  const auto offset = [&](std::string_view key) {
    return instance.find(key) ? instance.at(key).real() : 0;
  };
  const double size = instance.at("__gridSize").integer();
  const Frame frame{
      instance.at("__cWid").integer(), instance.at("__cHei").integer(), {}, size, size,
      offset("__pxTotalOffsetX"),      offset("__pxTotalOffsetY")};
  if (size <= 0) throw instance.at("__gridSize").error("the grid size must be positive");
  try {
    checked_area(frame.width, frame.height);
  } catch (const Error& error) {
    throw instance.at("__cWid").error(error.message());
  }
  return frame;
}

class LevelSource final : public LayeredSource {
 public:
  /// `holder` is the project's file, or the level's own.
  LevelSource(std::shared_ptr<const Project> project, std::size_t index, SharedJson holder,
              std::vector<FileVersion> linked = {})
      : LayeredSource(holder->path),
        project_(std::move(project)),
        index_(index),
        holder_(std::move(holder)),
        linked_(std::move(linked)) {
    const Json level = json();
    if (const std::optional<Json> iid = level.find("iid")) iid_ = iid->text();
    model_.top_layer_is_first = true;
    for (const auto& [name, entity] : project_->entities) model_.defined_objects.insert(name);
    for (const TileSheet& sheet : project_->sheets) model_.tilesets.push_back(sheet.tileset);
    model_.tile_tags = project_->tile_data.tags;
    model_.tile_properties = project_->tile_data.properties;
    model_.follows_floor = true;
    ArtLayerReader art(*project_, level);
    for (const Json& instance : level.at("layerInstances").children()) add_layer(instance, art);

    const auto grid = std::ranges::find(model_.layers, Layer::Kind::int_grid, &Layer::kind);
    if (model_.layers.empty()) throw level.error("the level has no layers, and so no grid");
    model_.frame = (grid == model_.layers.end() ? model_.layers.front() : *grid).frame;
  }

  [[nodiscard]] std::vector<FileVersion> linked_files() const override { return linked_; }

  // The rest of a level says where it lies among the others, which changes when they do.
  [[nodiscard]] std::optional<std::string> own_version() const override {
    return version_of(project_->file->tree.root().at("defs").raw()) + "-" +
           version_of(json().at("layerInstances").raw());
  }

  [[nodiscard]] std::optional<std::string> with_level_of(const Source& other) const override {
    const Json theirs = dynamic_cast<const LevelSource&>(other).json().at("layerInstances");
    Splices splices;
    splices.replace(json().at("layerInstances").span(), std::string(theirs.raw()));
    return holder_->text->encode(splices.apply(holder_->text->view()));
  }

  [[nodiscard]] std::shared_ptr<const Source> reread(std::string bytes,
                                                     const fs::path& file) const override {
    if (is_external())
      return std::make_shared<LevelSource>(project_, index_, parse(std::move(bytes), file));
    return parse_file(std::move(bytes), file, project_->files).open(index_, {});
  }

  [[nodiscard]] bool redraws(std::size_t layer, Point cell, TileValue value) const override {
    try {
      return std::ranges::any_of(auto_layers(), [&](const AutoLayer& each) {
        return each.source == layer && model_.layers[each.index].visible &&
               looks_different(model_, each, cell, value);
      });
    } catch (const Error& error) {
      throw error.in_file(to_name(file()));
    }
  }

 private:
  [[nodiscard]] bool is_external() const { return holder_ != project_->file; }
  [[nodiscard]] Json json() const {
    return is_external() ? holder_->tree.root() : project_->levels[index_];
  }
  [[nodiscard]] const Model& model() const override { return model_; }
  [[nodiscard]] Artwork artwork() const override { return read_artwork(*project_, json()); }

  void add_layer(const Json& instance, ArtLayerReader& art) {
    Layer layer{.name = instance.at("__identifier").text(), .frame = read_frame(instance)};
    layer.path = layer.name;
    layer.visible = instance.flag("visible", true);
    const std::string type = instance.at("__type").text();
    if (type == "IntGrid") {
      read_int_grid(instance, layer);
    } else if (type == "Entities") {
      layer.kind = Layer::Kind::objects;
      for (const Json& entity : instance.list("entityInstances")) add_entity(entity, layer.frame);
    } else {
      art.read(instance, layer);
    }
    art.read_fixed_tiles(instance, layer);
    model_.layers.push_back(std::move(layer));
  }

  void read_int_grid(const Json& instance, Layer& layer) {
    const std::optional<Json> values = instance.find("intGridCsv");
    if (!values) {
      throw instance.error("the layer " + in_quotes(layer.name) +
                           " has no intGridCsv, as in files older than LDtk 0.8; "
                           "open the project in a newer LDtk and re-save it");
    }
    const auto [width, height] = Point{layer.frame.width, layer.frame.height};
    layer.kind = Layer::Kind::int_grid;
    layer.blocks.push_back(
        {{},
         width,
         height,
         read_values(holder_->text->view(), values->inside(), checked_area(width, height),
                     "the layer " + in_quotes(layer.name))});

    const auto& definitions = project_->layers;
    if (const auto found = definitions.find(instance.at("layerDefUid").integer());
        found != definitions.end()) {
      layer.value_names = found->second.values;
      layer.value_groups = found->second.groups;
      layer.derived_art = found->second.derived_art;
    }
    if (!instance.list("autoLayerTiles").empty()) layer.derived_art.push_back(layer.name);
  }

  void add_entity(const Json& entity, const Frame& frame) {
    const auto extent = [&](std::string_view key) {
      return entity.find(key) ? entity.at(key).real() : frame.cell_width;
    };
    const Pixel at = read_pair(entity.at("px"));
    Object object{
        .name = entity.at("__identifier").text(),
        .layer = model_.layers.size(),
        .shape = {.anchor = {at.x + frame.left, at.y + frame.top},
                  .size = {extent("width"), extent("height")},
                  .pivot = entity.find("__pivot") ? read_pair(entity.at("__pivot")) : Pixel{}}};
    const auto definition = project_->entities.find(object.name);
    if (definition != project_->entities.end() && !definition->second.resizable) {
      // As for LDtk's `__grid`, a pivot on the far side belongs to the last pixel within.
      const Shape& shape = object.shape;
      object.marker_point = {shape.anchor.x - (shape.pivot.x == 1 ? 1 : 0),
                             shape.anchor.y - (shape.pivot.y == 1 ? 1 : 0)};
    }
    for (const Json& field : entity.list("fieldInstances")) add_field(field, object);
    if (const std::optional<Json> id = entity.find("iid")) object.id = id->text();
    object.error = [this, entity](std::string message) {
      return entity.error(std::move(message)).in_file(to_name(file()));
    };
    model_.objects.push_back(std::move(object));
  }

  // A reference into another level is left out, as no route within this one follows it.
  void add_field(const Json& field, Object& object) {
    const std::optional<Json> name = field.find("__identifier");
    const std::optional<Json> type = field.find("__type");
    const std::optional<Json> value = field.find("__value");
    if (!name) return;
    if (type && contains(type->text(), "EntityRef"))
      model_.reference_properties.insert(name->text());
    if (!value) return;

    std::string items;
    for (const Json& item : value->is_array() ? value->children() : std::vector{*value}) {
      const std::optional<Json> target = item.find("entityIid");
      if (item.is_object() && !target) return;
      const std::optional<Json> home = item.find("levelIid");
      if (item.is_null() || (home && home->text() != iid_)) continue;
      items += (items.empty() ? "" : ",") + target.value_or(item).text();
    }
    object.properties[name->text()] = items;
  }

  [[nodiscard]] std::string write(Plan& plan, const fs::path& destination) const override {
    Splices splices;
    const LevelInFile level = in_file();
    std::map<std::size_t, Occupancy> hand_placed;
    for (const auto& [layer, cells] : plan.tiles) {
      if (model_.layers[layer].kind == Layer::Kind::int_grid) {
        write_int_grid(level.instances[layer], model_.layers[layer].blocks[0], cells, splices);
      } else {
        hand_placed[layer] = write_grid_tiles(level, layer, cells, splices);
      }
    }
    if (plan.repaints && !plan.tiles.empty()) {
      for (const AutoLayer& layer : auto_layers())
        write_auto_tiles(level, layer, hand_placed, plan, splices);
    }
    // The paths in a level's own file are relative to the project, which does not move.
    if (!is_external())
      rebase_paths(*project_, Rebaser(*project_->files, file(), destination), splices);
    return holder_->text->encode(splices.apply(holder_->text->view()));
  }

  void write_int_grid(const Json& instance, const Block& grid,
                      const std::map<Point, TileValue>& cells, Splices& splices) const {
    const std::string_view text = holder_->text->view();
    std::map<std::size_t, TileValue> values;
    for (const auto& [cell, value] : cells) values[grid.index_of(cell).value()] = value;
    write_values(text, instance.at("intGridCsv").inside(), values, splices);
    if (const auto legacy = instance.find("intGrid"))
      write_legacy_grid(text, *legacy, values, splices);
  }

  [[nodiscard]] LevelInFile in_file() const {
    return {project_.get(), holder_.get(), json(), json().list("layerInstances"), &model_};
  }

  /// Read when first asked for, so that a fault in a rule stops nothing but repainting.
  [[nodiscard]] const std::vector<AutoLayer>& auto_layers() const {
    const std::scoped_lock lock(auto_layers_mutex_);
    if (!auto_layers_) auto_layers_ = read_auto_layers(in_file());
    return *auto_layers_;
  }

  std::shared_ptr<const Project> project_;
  std::size_t index_;
  SharedJson holder_;
  std::vector<FileVersion> linked_;
  std::string iid_;
  Model model_;
  mutable std::mutex auto_layers_mutex_;
  mutable std::optional<std::vector<AutoLayer>> auto_layers_;
};

}  // namespace

std::shared_ptr<const Source> open_level(const std::shared_ptr<const Project>& project,
                                         std::size_t index) {
  const Json& level = project->levels[index];
  if (level.find("layerInstances"))
    return std::make_shared<LevelSource>(project, index, project->file);

  LinkedFiles linked(project->files);
  const fs::path path =
      resolve(*project->files, project->file->path, level.at("externalRelPath").text());
  std::string bytes = linked.read(path, "level file");
  try {
    return std::make_shared<LevelSource>(project, index, parse(std::move(bytes), path),
                                         linked.versions());
  } catch (const Error& error) {
    throw error.in_file(to_name(path));
  }
}

}  // namespace gridtune::ldtk
