// A level of Ogmo 3: layers from the top down, of tiles, of a grid of keys, or of entities.
#include "base/file_names.hpp"
#include "formats/layered/layered_source.hpp"
#include "formats/layered/sheet_art.hpp"
#include "formats/layered/sparse.hpp"
#include "formats/ogmo/cell_array.hpp"
#include "formats/ogmo/project.hpp"
#include "formats/readers.hpp"

namespace gridtune {
namespace ogmo {
namespace {

/// A level does not say how large a tileset is, so each gets a square of values this wide.
constexpr TileValue sheet_side = 1 << 10;
/// `tileFlags` has the top three bits of a GID.
constexpr int flags_shift = 29;

/// A tile is its id, or in a layer that is exported by coordinates, `X:Y`.
TileSpelling tile_spelling(TileValue first, bool by_place) {
  const auto parse = [=](std::string_view text) -> std::optional<TileValue> {
    const std::size_t colon = by_place ? text.find(':') : 0;
    if (colon == std::string_view::npos) return std::nullopt;
    const auto x = parse_number<TileValue>(by_place ? text.substr(0, colon) : text);
    const auto y = by_place ? parse_number<TileValue>(text.substr(colon + 1)) : 0;
    if (!x || !y || *y >= sheet_side || *x >= sheet_side * (by_place ? 1 : sheet_side))
      return std::nullopt;
    return first + *y * sheet_side + *x;
  };
  const auto spell = [=](TileValue value) {
    const TileValue id = value - first;
    return by_place ? std::to_string(id % sheet_side) + ":" + std::to_string(id / sheet_side)
                    : std::to_string(id);
  };
  return {parse, spell, "tile"};
}

/// A grid's value is the place of its key among these.
TileSpelling key_spelling(std::vector<std::string> all) {
  const auto keys = std::make_shared<const std::vector<std::string>>(std::move(all));
  const auto parse = [keys](std::string_view text) -> std::optional<TileValue> {
    const auto found = std::ranges::find(*keys, text);
    return found == keys->end() ? std::nullopt
                                : std::optional(static_cast<TileValue>(found - keys->begin()));
  };
  return {parse, [keys](TileValue value) { return keys->at(value); }, "key"};
}

Frame frame_of(const Json& layer) {
  const auto offset = [&](std::string_view key) {
    return layer.find(key) ? layer.at(key).real() : 0;
  };
  const Frame frame{layer.at("gridCellsX").integer(),
                    layer.at("gridCellsY").integer(),
                    {},
                    1.0 * layer.at("gridCellWidth").integer(),
                    1.0 * layer.at("gridCellHeight").integer(),
                    offset("offsetX"),
                    offset("offsetY")};
  if (frame.cell_width <= 0 || frame.cell_height <= 0)
    throw layer.at("gridCellWidth").error("the grid size must be positive");
  try {
    checked_area(frame.width, frame.height);
  } catch (const Error& error) {
    throw layer.at("gridCellsX").error(error.message());
  }
  return frame;
}

class OgmoSource final : public LayeredSource {
 public:
  OgmoSource(SharedText text, JsonTree tree, std::filesystem::path file, Project project)
      : LayeredSource(std::move(file)),
        text_(std::move(text)),
        tree_(std::move(tree)),
        project_(std::move(project)) {
    model_.top_layer_is_first = model_.follows_floor = model_.mixes_walls_and_floor = true;
    for (const auto& [name, size] : project_.entity_sizes) model_.defined_objects.insert(name);
    for (const Json& layer : tree_.root().list("layers")) add_layer(layer);
    if (model_.layers.empty()) throw tree_.root().error("the level has no layers, and so no grid");
    const auto has_cells = [](const Layer& layer) { return layer.kind != Layer::Kind::objects; };
    const auto grid = std::ranges::find_if(model_.layers, has_cells);
    model_.frame = (grid == model_.layers.end() ? model_.layers.front() : *grid).frame;
  }

  [[nodiscard]] std::vector<FileVersion> linked_files() const override {
    return project_.read_from;
  }

  [[nodiscard]] std::shared_ptr<const Source> reread(
      std::string bytes, const std::filesystem::path& file) const override {
    auto text = std::make_shared<const Text>(std::move(bytes));
    return std::make_shared<OgmoSource>(text, JsonTree(text->view()), file, project_);
  }

 private:
  [[nodiscard]] const Model& model() const override { return model_; }

  [[nodiscard]] Artwork artwork() const override {
    const auto draw = [this](Easel& easel) {
      for (std::size_t index = model_.layers.size(); index-- > 0;) {
        const Layer& layer = model_.layers[index];
        if (layer.kind != Layer::Kind::tiles || !easel.wants(index)) continue;
        const Tileset& tileset = model_.tilesets[layer.only_tileset.value()];
        const auto sheet = project_.sheets.find(tileset.name);
        if (sheet == project_.sheets.end())
          throw Error("no .ogmo project beside or above the level has the tileset " +
                      in_quotes(tileset.name));
        draw_from_sheet(layer, tileset, sheet->second.image, easel);
      }
    };
    return {.size = {tree_.root().at("width").real(), tree_.root().at("height").real()},
            .draw = draw};
  }

  void add_layer(const Json& json) {
    Layer layer{.name = json.at("name").text(), .frame = frame_of(json), .grows = true};
    layer.path = layer.name;
    if (const auto keys = CellArray::find(json, "grid", layer.frame)) {
      read_grid(*keys, layer);
    } else if (const auto ids = CellArray::find(json, "data", layer.frame)) {
      read_tiles(json, *ids, false, layer);
    } else if (const auto places = CellArray::find(json, "dataCoords", layer.frame)) {
      read_tiles(json, *places, true, layer);
    } else if (json.find("tileset")) {
      throw json.error("the layer " + in_quotes(layer.name) + " has neither data nor dataCoords");
    } else {
      layer.kind = Layer::Kind::objects;
      for (const Json& entity : json.list("entities")) add_entity(entity, layer.frame);
    }
    model_.layers.push_back(std::move(layer));
  }

  // Keys that only the level has are added to the legend, so that they outlast an edit.
  void read_grid(const CellArray& cells, Layer& layer) {
    std::vector<std::string>& keys = project_.legends[layer.name];
    if (keys.empty()) keys = {"0"};
    std::map<std::string, TileValue> values;
    for (const std::string& key : keys) values.try_emplace(key, values.size());
    std::vector<PlacedTile> placed;
    cells.for_each([&](Point cell, const Json& key) {
      const auto [entry, is_new] = values.try_emplace(key.text(), keys.size());
      if (is_new) keys.push_back(entry->first);
      if (entry->second != 0) placed.push_back({cell, entry->second});
    });
    layer.kind = Layer::Kind::int_grid;
    layer.blocks = blocks_of(placed);
    layer.spelling = key_spelling(keys);
    for (TileValue value = 1; value < keys.size(); ++value)
      layer.value_names[value] = keys[value].size() > 1 ? keys[value] : "";
  }

  std::size_t tileset_for(const Json& layer, bool by_place) {
    const std::string label = layer.find("tileset") ? layer.at("tileset").text() : "";
    const int columns = by_place ? sheet_side : 0;
    const auto known = std::ranges::find_if(model_.tilesets, [&](const Tileset& each) {
      return each.name == label && each.columns == columns;
    });
    if (known != model_.tilesets.end()) return known - model_.tilesets.begin();
    Tileset tileset =
        project_.sheets.contains(label) ? project_.sheets.at(label).tileset : Tileset{};
    tileset.name = label;
    tileset.columns = columns;
    tileset.count = sheet_side * sheet_side;
    tileset.first = 1 + static_cast<TileValue>(model_.tilesets.size()) * tileset.count;
    if (tileset.first + tileset.count > Layer::gid_bits)
      throw layer.error("the level goes past the limit of 255 tilesets");
    model_.tilesets.push_back(std::move(tileset));
    return model_.tilesets.size() - 1;
  }

  void read_tiles(const Json& json, const CellArray& cells, bool by_place, Layer& layer) {
    layer.only_tileset = tileset_for(json, by_place);
    layer.spelling = tile_spelling(model_.tilesets[*layer.only_tileset].first, by_place);
    std::map<Point, TileValue> flips;
    if (const auto flags = CellArray::find(json, "tileFlags", layer.frame)) {
      flags->for_each([&](Point cell, const Json& bits) {
        if (bits.integer() > 0) flips[cell] = static_cast<TileValue>(bits.integer()) << flags_shift;
      });
    }
    std::vector<PlacedTile> placed;
    cells.for_each([&](Point cell, const Json& tile) {
      std::string name(by_place ? "" : tile.raw());
      for (const Json& part : tile.children())
        name.append(name.empty() ? "" : ":").append(part.raw());
      if (name.starts_with("-1") || tile.is_null()) return;
      const std::optional<TileValue> value = layer.spelling.parse(name);
      if (!value)
        throw tile.error("the layer " + in_quotes(layer.name) + " holds " + in_quotes(tile.raw()) +
                         ", which is not a tile");
      placed.push_back({cell, *value | (flips.contains(cell) ? flips[cell] : 0)});
    });
    layer.blocks = blocks_of(placed);
  }

  void add_entity(const Json& entity, const Frame& frame) {
    const auto number = [&](std::string_view key, double otherwise) {
      return entity.find(key) ? entity.at(key).real() : otherwise;
    };
    Object object{.name = entity.at("name").text(), .layer = model_.layers.size()};
    const auto usual = project_.entity_sizes.find(object.name);
    const Pixel size = usual == project_.entity_sizes.end()
                           ? Pixel{frame.cell_width, frame.cell_height}
                           : usual->second;
    object.shape = {.anchor = {entity.at("x").real() - number("originX", 0) + frame.left,
                               entity.at("y").real() - number("originY", 0) + frame.top},
                    .size = {number("width", size.x), number("height", size.y)}};
    // One that cannot be resized has no size in the level, and as a marker is a single cell.
    if (!entity.find("width") && !entity.find("height"))
      object.marker_point = {object.shape.anchor.x + size.x / 2,
                             object.shape.anchor.y + size.y / 2};
    if (const std::optional<Json> values = entity.find("values"))
      object.properties = flatten(*values);
    object.error = [this, entity](std::string message) {
      return entity.error(std::move(message)).in_file(to_name(file()));
    };
    model_.objects.push_back(std::move(object));
  }

  void write_layer(const Json& json, const Layer& layer, const std::map<Point, TileValue>& cells,
                   Splices& splices) const {
    const auto write_array = [&](const std::string& key, const auto& spell) {
      const std::optional<CellArray> array = CellArray::find(json, key, layer.frame);
      if (!array) return;
      std::map<Point, std::string> values;
      for (const auto& [cell, value] : cells) values[cell] = spell(value);
      array->write(text_->view(), values, spell(0), splices);
    };
    if (layer.kind == Layer::Kind::int_grid)
      return write_array("grid", [&](TileValue value) {
        return '"' + json_escape(layer.spelling.spell(value)) + '"';
      });
    const auto id = [&](TileValue value) {
      return value == 0 ? "-1" : layer.spelling.spell(layer.bare(value));
    };
    write_array("data", id);
    const char* const comma = contains(json.raw(), ", ") ? ", " : ",";
    write_array("dataCoords", [&](TileValue value) {
      std::string place = id(value);
      if (value != 0) place.replace(std::min(place.find(':'), place.size()), 1, comma);
      return "[" + place + "]";
    });
    write_array("tileFlags", [](TileValue value) { return std::to_string(value >> flags_shift); });
  }

  [[nodiscard]] std::string write(Plan& plan,
                                  const std::filesystem::path& /*destination*/) const override {
    const std::vector<Json> layers = tree_.root().list("layers");
    Splices splices;
    for (const auto& [index, cells] : plan.tiles)
      write_layer(layers[index], model_.layers[index], cells, splices);
    return text_->encode(splices.apply(text_->view()));
  }

  SharedText text_;
  JsonTree tree_;
  Project project_;
  Model model_;
};

}  // namespace
}  // namespace ogmo

ParsedFile read_ogmo(SharedText text, JsonTree tree, const std::filesystem::path& file,
                     const SharedFiles& files) {
  auto source = std::make_shared<ogmo::OgmoSource>(std::move(text), std::move(tree), file,
                                                   ogmo::find_project(files, file));
  return {.format = Format::ogmo,
          .open = [source](std::size_t, const ReadOptions&) { return source; }};
}

}  // namespace gridtune
