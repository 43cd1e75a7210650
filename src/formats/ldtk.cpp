// LDtk projects. Only IntGrid values are ever written; the editor redraws the rest from them.
#include "formats/layered/layered_source.hpp"
#include "formats/paths.hpp"
#include "formats/readers.hpp"
#include "formats/strings.hpp"

namespace gridtune {
namespace {

namespace fs = std::filesystem;

struct JsonFile {
  fs::path path;
  SharedText text;
  JsonTree tree;
};
using SharedJson = std::shared_ptr<const JsonFile>;

SharedJson parse(std::string bytes, const fs::path& path) {
  auto text = std::make_shared<const Text>(std::move(bytes));
  return std::make_shared<JsonFile>(JsonFile{path, text, JsonTree(text->view())});
}

/// What the project says of all its levels.
struct Definitions {
  struct LayerDefinition {
    std::map<TileValue, std::string> values;
    std::vector<std::string> derived_art;
  };
  std::map<int, LayerDefinition> layers;
  std::set<std::string> entities;

  explicit Definitions(const Json& definitions) {
    for (const Json& layer : definitions.list("layers")) {
      std::map<TileValue, std::string>& values = layers[layer.at("uid").integer()].values;
      for (const Json& value : layer.list("intGridValues")) {
        const auto number = value.find("value");
        const auto name = value.find("identifier");
        const std::size_t key = number ? number->integer() : values.size() + 1;
        values[static_cast<TileValue>(key)] = name ? name->text() : "";
      }
      if (const auto source = layer.find("autoSourceLayerDefUid")) {
        layers[source->integer()].derived_art.push_back(layer.at("identifier").text());
      }
    }
    for (const Json& entity : definitions.list("entities"))
      entities.insert(entity.at("identifier").text());
  }
};

struct Project {
  SharedJson file;
  Definitions definitions;
  std::vector<Json> levels;
};

Pixel read_pair(const Json& pair) {
  const std::vector<Json> numbers = pair.children();
  if (numbers.size() != 2) throw pair.error("expected two numbers");
  return {numbers[0].real(), numbers[1].real()};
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

/// Each tile as a block of one cell, since these layers list only the cells that they use.
std::vector<Block> read_art(const Json& instance, const Frame& frame) {
  std::set<Point> cells;
  for (const std::string_view key : {"gridTiles", "autoLayerTiles"}) {
    for (const Json& tile : instance.list(key)) {
      const Pixel at = read_pair(tile.at("px"));
      const Pixel cell{at.x / frame.cell_width, at.y / frame.cell_height};
      if (cell.x >= 0 && cell.y >= 0 && cell.x < frame.width && cell.y < frame.height) {
        cells.insert({static_cast<int>(cell.x), static_cast<int>(cell.y)});
      }
    }
  }
  std::vector<Block> blocks;
  blocks.reserve(cells.size());
  for (const Point cell : cells) blocks.push_back({cell, 1, 1, {1}});
  return blocks;
}

void rebase_paths(const Json& value, bool is_path, const fs::path& owner,
                  const fs::path& destination, Splices& splices) {
  if (value.is_string() && is_path) {
    if (const auto moved = rebase(owner, value.text(), destination))
      splices.replace(value.inside(), json_escape(*moved));
  }
  const std::optional<Json> type = value.find("__type");
  const bool path_field = is_path || (type && type->text().find("FilePath") != std::string::npos);
  for (const Json& child : value.children()) {
    const std::string key = child.key();
    const bool holds_value =
        key.empty() || key == "__value" || key == "realEditorValues" || key == "params";
    rebase_paths(child, key == "relPath" || key.ends_with("RelPath") || (path_field && holds_value),
                 owner, destination, splices);
  }
}

class LdtkSource final : public LayeredSource {
 public:
  /// `holder` is the project's file, or the level's own.
  LdtkSource(std::shared_ptr<const Project> project, std::size_t index, SharedJson holder)
      : LayeredSource(holder->path),
        project_(std::move(project)),
        index_(index),
        holder_(std::move(holder)) {
    const Json level = is_external() ? holder_->tree.root() : project_->levels[index];
    model_.defined_objects = project_->definitions.entities;
    for (const Json& instance : level.at("layerInstances").children()) add_layer(instance);

    const auto grid = std::ranges::find(model_.layers, Layer::Kind::int_grid, &Layer::kind);
    if (model_.layers.empty()) throw level.error("the level has no layers, and so no grid");
    model_.frame = (grid == model_.layers.end() ? model_.layers.front() : *grid).frame;
  }

  [[nodiscard]] std::shared_ptr<const Source> reread(std::string bytes,
                                                     const fs::path& file) const override {
    if (is_external())
      return std::make_shared<LdtkSource>(project_, index_, parse(std::move(bytes), file));
    return read_book(std::move(bytes), file).open(index_, {});
  }

 private:
  [[nodiscard]] bool is_external() const { return holder_ != project_->file; }
  [[nodiscard]] const Model& model() const override { return model_; }

  void add_layer(const Json& instance) {
    Layer layer{.name = instance.at("__identifier").text(), .frame = read_frame(instance)};
    layer.path = layer.name;
    const std::string type = instance.at("__type").text();
    if (type == "IntGrid") {
      read_int_grid(instance, layer);
    } else if (type == "Entities") {
      layer.kind = Layer::Kind::objects;
      for (const Json& entity : instance.list("entityInstances")) add_entity(entity, layer.frame);
    } else {
      layer.kind = Layer::Kind::art;
      layer.blocks = read_art(instance, layer.frame);
    }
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
    lists_[model_.layers.size()] = values->inside();

    const auto& definitions = project_->definitions.layers;
    if (const auto found = definitions.find(instance.at("layerDefUid").integer());
        found != definitions.end()) {
      layer.value_names = found->second.values;
      layer.derived_art = found->second.derived_art;
    }
    if (!instance.list("autoLayerTiles").empty()) layer.derived_art.push_back(layer.name);
  }

  void add_entity(const Json& entity, const Frame& frame) {
    const auto extent = [&](std::string_view key) {
      return entity.find(key) ? entity.at(key).real() : frame.cell_width;
    };
    const Pixel at = read_pair(entity.at("px"));
    model_.objects.push_back(
        {.name = entity.at("__identifier").text(),
         .layer = model_.layers.size(),
         .shape = {.anchor = {at.x + frame.left, at.y + frame.top},
                   .size = {extent("width"), extent("height")},
                   .pivot = entity.find("__pivot") ? read_pair(entity.at("__pivot")) : Pixel{}}});
  }

  [[nodiscard]] std::string write(const Plan& plan, const fs::path& destination) const override {
    const std::string_view text = holder_->text->view();
    Splices splices;
    for (const auto& [layer, cells] : plan.tiles) {
      std::map<std::size_t, TileValue> values;
      for (const auto& [cell, value] : cells)
        values[model_.layers[layer].blocks[0].index_of(cell).value()] = value;
      write_values(text, lists_.at(layer), values, splices);
    }
    // The paths in a level's own file are relative to the project, which does not move.
    if (!is_external() && destination != file())
      rebase_paths(holder_->tree.root(), false, file(), destination, splices);
    return holder_->text->encode(splices.apply(text));
  }

  std::shared_ptr<const Project> project_;
  std::size_t index_;
  SharedJson holder_;
  Model model_;
  std::map<std::size_t, Span> lists_;  ///< Where each IntGrid layer's values stand.
};

std::shared_ptr<const Source> open_level(const std::shared_ptr<const Project>& project,
                                         std::size_t index) {
  const Json& level = project->levels[index];
  if (level.find("layerInstances"))
    return std::make_shared<LdtkSource>(project, index, project->file);

  const fs::path path = resolve(project->file->path, level.at("externalRelPath").text());
  std::string bytes = read_reference(path, "level file");
  try {
    return std::make_shared<LdtkSource>(project, index, parse(std::move(bytes), path));
  } catch (const Error& error) {
    throw error.in_file(path.string());
  }
}

}  // namespace

Book read_ldtk(SharedText text, JsonTree tree, const fs::path& file) {
  const auto json =
      std::make_shared<const JsonFile>(JsonFile{file, std::move(text), std::move(tree)});
  const Json root = json->tree.root();
  auto project =
      std::make_shared<Project>(Project{json, Definitions(root.at("defs")), root.list("levels")});

  std::vector<std::string> worlds(project->levels.size());
  for (const Json& world : root.list("worlds")) {
    for (const Json& level : world.list("levels")) {
      project->levels.push_back(level);
      worlds.push_back(world.at("identifier").text() + "/");
    }
  }
  if (project->levels.empty()) throw root.error("the project has no levels");

  Book book{.format = Format::ldtk, .names = {}};
  std::map<std::string, int> uses;
  for (const Json& level : project->levels)
    ++uses[book.names.emplace_back(level.at("identifier").text())];
  for (std::size_t i = 0; i < worlds.size(); ++i) {
    if (uses[book.names[i]] > 1) book.names[i].insert(0, worlds[i]);
  }
  book.open = [project = std::shared_ptr<const Project>(project)](
                  std::size_t index, const ReadOptions&) { return open_level(project, index); };
  return book;
}

}  // namespace gridtune
