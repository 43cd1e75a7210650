// The JSON that Sprite Fusion exports: layers from the top down, each an unordered list of tiles.
#include "base/file_names.hpp"
#include "formats/layered/layered_source.hpp"
#include "formats/layered/sheet_art.hpp"
#include "formats/layered/sparse.hpp"
#include "formats/readers.hpp"

namespace gridtune {
namespace {

/// Its ids count from 0, where a model's values keep that for no tile.
TileSpelling fusion_spelling() {
  const auto parse = [](std::string_view text) -> std::optional<TileValue> {
    const std::optional<TileValue> id = parse_number<TileValue>(text);
    return id && *id < Layer::gid_bits ? std::optional(*id + 1) : std::nullopt;
  };
  return {parse, [](TileValue value) { return std::to_string(value - 1); }, "tile"};
}

class FusionSource final : public LayeredSource {
 public:
  /// The image lies beside the export at `home`.
  FusionSource(SharedText text, JsonTree tree, std::filesystem::path file,
               std::filesystem::path home, SharedFiles files)
      : LayeredSource(std::move(file)),
        text_(std::move(text)),
        tree_(std::move(tree)),
        home_(std::move(home)),
        files_(std::move(files)) {
    const Json root = tree_.root();
    const int side = root.at("tileSize").integer();
    if (side <= 0) throw root.at("tileSize").error("the tile size must be positive");
    model_.frame = {
        root.at("mapWidth").integer(), root.at("mapHeight").integer(), {}, 1.0 * side, 1.0 * side};
    checked_area(model_.frame.width, model_.frame.height);
    model_.tilesets = {
        {.name = "spritesheet.png", .count = Layer::gid_bits, .tile_size = {side, side}}};
    model_.top_layer_is_first = model_.follows_floor = true;
    const std::vector<Json> layers = root.list("layers");
    for (const Json& layer : layers) add_layer(layer, layers.size());
    if (!model_.objects.empty())
      model_.layers.push_back({.kind = Layer::Kind::objects,
                               .name = "attributes",
                               .path = "attributes",
                               .frame = model_.frame});
  }

  [[nodiscard]] std::shared_ptr<const Source> reread(
      std::string bytes, const std::filesystem::path& file) const override {
    auto text = std::make_shared<const Text>(std::move(bytes));
    return std::make_shared<FusionSource>(text, JsonTree(text->view()), file, home_, files_);
  }

 private:
  [[nodiscard]] const Model& model() const override { return model_; }

  [[nodiscard]] Artwork artwork() const override {
    const auto draw = [this](Easel& easel) {
      const Tileset& sheet = model_.tilesets.front();
      for (std::size_t index = model_.layers.size(); index-- > 0;) {
        if (easel.wants(index))
          draw_from_sheet(model_.layers[index], sheet, {resolve(*files_, home_, sheet.name)},
                          easel);
      }
    };
    const Frame& frame = model_.frame;
    return {.size = {frame.width * frame.cell_width, frame.height * frame.cell_height},
            .draw = draw};
  }

  static Point cell_of(const Json& tile) {
    return {tile.at("x").integer(), tile.at("y").integer()};
  }

  /// A tile with attributes is also an object, on the layer of that index.
  void add_layer(const Json& json, std::size_t object_layer) {
    Layer layer{.name = json.at("name").text(),
                .frame = model_.frame,
                .spelling = fusion_spelling(),
                .grows = true};
    layer.path = layer.name;
    layer.properties["collider"] = json.flag("collider", false) ? "true" : "false";
    if (json.flag("collider", false)) model_.own_walls = "property:collider";
    std::vector<PlacedTile> placed;
    for (const Json& tile : json.at("tiles").children()) {
      const Point cell = cell_of(tile);
      const std::optional<TileValue> value = layer.spelling.parse(tile.at("id").text());
      if (!value)
        throw tile.at("id").error(in_quotes(tile.at("id").text()) + " is not the id of a tile");
      if (cell.x < 0 || cell.y < 0 || cell.x >= layer.frame.width || cell.y >= layer.frame.height)
        continue;
      placed.push_back({cell, *value});
      if (const std::optional<Json> attributes = tile.find("attributes");
          attributes && !attributes->children().empty())
        add_object(*attributes, cell, object_layer);
    }
    layer.blocks = blocks_of(placed);
    model_.layers.push_back(std::move(layer));
  }

  void add_object(const Json& attributes, Point cell, std::size_t layer) {
    const Box box = box_of(model_.frame, cell);
    Object object{.layer = layer,
                  .shape = {.anchor = {box.left, box.top}, .size = {box.width, box.height}},
                  .properties = flatten(attributes)};
    if (const auto name = attributes.find("name")) object.name = name->text();
    if (const auto type = attributes.find("type")) object.type = type->text();
    object.error = [this, attributes](std::string message) {
      return attributes.error(std::move(message)).in_file(to_name(file()));
    };
    model_.objects.push_back(std::move(object));
  }

  /// Spelt and spaced like a tile that has no more than it needs.
  [[nodiscard]] std::string new_tile(const std::optional<Json>& like, Point cell,
                                     const std::string& id) const {
    const std::string x = std::to_string(cell.x);
    const std::string y = std::to_string(cell.y);
    if (!like) return R"({"id":")" + id + R"(","x":)" + x + R"(,"y":)" + y + "}";
    Splices splices;
    splices.replace(like->at("id").inside(), id);
    splices.replace(like->at("x").span(), x);
    splices.replace(like->at("y").span(), y);
    return splices.apply(text_->view(), like->span());
  }

  void write_layer(const Json& json, const Layer& layer, const std::map<Point, TileValue>& cells,
                   Splices& splices) const {
    constexpr std::size_t needed_keys = 3;
    ListEdit list(text_->view(), json.at("tiles").inside());
    std::optional<Json> plain;
    std::set<Point> listed;
    for (const Json& tile : json.list("tiles")) {
      if (!plain && tile.children().size() == needed_keys) plain = tile;
      if (const auto change = cells.find(cell_of(tile)); change != cells.end()) {
        listed.insert(change->first);
        change->second == 0 ? void(list.removed.insert(list.items.size()))
                            : splices.replace(tile.at("id").inside(),
                                              layer.spelling.spell(layer.bare(change->second)));
      }
      list.items.push_back(tile.span());
    }
    for (const auto& [cell, value] : cells) {
      if (value != 0 && !listed.contains(cell))
        list.added.push_back(new_tile(plain, cell, layer.spelling.spell(layer.bare(value))));
    }
    list.write(splices);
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
  std::filesystem::path home_;
  SharedFiles files_;
  Model model_;
};

}  // namespace

ParsedFile read_sprite_fusion(SharedText text, JsonTree tree, const std::filesystem::path& file,
                              const SharedFiles& files) {
  auto source = std::make_shared<FusionSource>(std::move(text), std::move(tree), file, file, files);
  return {.format = Format::sprite_fusion,
          .open = [source](std::size_t, const ReadOptions&) { return source; }};
}

}  // namespace gridtune
