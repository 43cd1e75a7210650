// A Godot scene as a level. A tile layer has no bounds, so the level is as large as its tiles.
#include "formats/godot/artwork.hpp"
#include "formats/godot/objects.hpp"
#include "formats/godot/tile_numbers.hpp"
#include "formats/layered/layered_source.hpp"
#include "formats/layered/sparse.hpp"

namespace gridtune {
namespace godot {
namespace {

namespace fs = std::filesystem;

ResourceText read_scene(SharedText text, const fs::path& path) {
  ResourceText scene(std::move(text), path);
  const Section& heading = scene.sections().front();
  if (heading.tag == "gd_scene") return scene;
  const std::string type = heading.attribute("type");
  throw scene.error(heading.tag, "this is a Godot " + (type.empty() ? "resource" : type) +
                                     ", not a scene; name a scene that uses it");
}

/// Where the corner of one layer's cell 0,0 lies among another's cells, if their cells are alike.
std::optional<Pixel> offset_from(const TileLayer& other, const TileLayer& layer) {
  constexpr double rounding = 1e-4;
  // As far as a layer's own coordinates reach.
  constexpr double farthest = 1 << 16;
  const auto [origin, across, down] = layer.to_scene().then(other.to_scene().inverse());
  const bool is_alike =
      std::hypot(across.x - 1, across.y) + std::hypot(down.x, down.y - 1) < rounding;
  return is_alike && std::hypot(origin.x, origin.y) < farthest ? std::optional(origin)
                                                               : std::nullopt;
}

/// An isometric tile is tall even if it stands on one cell.
bool is_large(const Atlas& atlas, const Tile& tile, const TileLayer& layer) {
  constexpr double over_a_cell = 1.5;
  return 1.0 * atlas.tile_size.x * tile.span.x > over_a_cell * layer.cell_size.x ||
         (layer.grid.across.y == 0 &&
          1.0 * atlas.tile_size.y * tile.span.y > over_a_cell * layer.cell_size.y);
}

class SceneSource final : public LayeredSource {
 public:
  /// The project is the one that a scene at `home` is in.
  SceneSource(SharedText text, const fs::path& path, fs::path home, SharedFiles files)
      : LayeredSource(path),
        home_(std::move(home)),
        scene_(read_scene(std::move(text), path)),
        project_(std::move(files), home_),
        nodes_(read_nodes(scene_, project_)),
        tiles_(read_tile_layers(nodes_, project_)),
        numbers_(tiles_),
        main_(find_main()),
        static_bodies_(count_static_bodies(nodes_, project_)) {
    numbers_.describe(tiles_, model_);
    if (count_tiles(*main_).first > 0) model_.own_walls = collision_shapes;
    model_.follows_floor = true;
    add_layers();
    add_objects(nodes_, to_level(), model_);
  }

  [[nodiscard]] std::vector<FileVersion> linked_files() const override {
    return project_.read_from();
  }

  [[nodiscard]] Notes remarks() const override {
    Notes notes;
    int large = 0;
    int scenes = 0;
    for (const TileLayer& layer : tiles_.layers) {
      const TileSet& set = tiles_.tile_sets[layer.tile_set];
      layer.cells.for_each([&](Point /*at*/, Cell cell) {
        const Tile* const tile = set.find(cell.key);
        if (tile == nullptr || !layer.collides) return;
        const Atlas& atlas = set.sources.at(cell.key.source);
        scenes += atlas.has_scenes ? 1 : 0;
        large += tile->has_shapes && is_large(atlas, *tile, layer) ? 1 : 0;
      });
    }
    if (large > 0)
      notes.emplace_back("a solid tile that is larger than a cell blocks only its own (" +
                         count_of(large, "tile") + ")");
    if (scenes > 0)
      notes.emplace_back("the collision of a tile that is a scene is not seen (" +
                         count_of(scenes, "tile") + ")");
    return notes;
  }

  [[nodiscard]] std::vector<Hint> hints() const override {
    std::vector<Hint> hints = LayeredSource::hints();
    for (const auto& [type, count] : static_bodies_)
      hints.push_back({{"walls", "object:" + type},
                       count_of(count, "static object") + ", to name as well as the tiles"});
    return hints;
  }

  [[nodiscard]] std::shared_ptr<const Source> reread(std::string bytes,
                                                     const fs::path& file) const override {
    return std::make_shared<SceneSource>(std::make_shared<Text>(std::move(bytes)), file, home_,
                                         project_.files());
  }

 private:
  [[nodiscard]] const Model& model() const override { return model_; }
  [[nodiscard]] Artwork artwork() const override { return read_artwork(tiles_, *main_, model_); }

  /// Those that are solid, and all.
  [[nodiscard]] std::pair<int, int> count_tiles(const TileLayer& layer) const {
    std::pair<int, int> count;
    layer.cells.for_each([&](Point /*at*/, Cell cell) {
      const Tile* const tile = tiles_.tile_sets[layer.tile_set].find(cell.key);
      count.first += layer.collides && tile != nullptr && tile->has_shapes ? 1 : 0;
      ++count.second;
    });
    return count;
  }

  /// The layer with the most solid tiles, or else with the most of any.
  [[nodiscard]] const TileLayer* find_main() const {
    const TileLayer* main = nullptr;
    std::pair<int, int> most;
    for (const TileLayer& layer : tiles_.layers) {
      if (const std::pair<int, int> count = count_tiles(layer); count > most)
        std::tie(main, most) = std::pair(&layer, count);
    }
    if (main == nullptr) throw Error("the scene has no TileMap or TileMapLayer with tiles on it");
    return main;
  }

  /// From the scene's pixels to the model's, in which the main layer's cells are upright.
  [[nodiscard]] Transform to_level() const {
    return main_->to_scene().inverse().then(Transform::scaling(main_->cell_size));
  }

  /// Layers whose cells are alike share a grid, and the coordinates of the first of them.
  void add_layers() {
    std::vector<const TileLayer*> leaders{main_};
    std::vector<Bounds> bounds(1);
    std::vector<std::size_t> grids;
    for (TileLayer& layer : tiles_.layers) {
      const auto is_alike = [&](const TileLayer* other) {
        return offset_from(*other, layer).has_value();
      };
      const std::size_t grid =
          grids.emplace_back(std::ranges::find_if(leaders, is_alike) - leaders.begin());
      if (grid == leaders.size()) leaders.push_back(&layer);
      // Each layer is compared with every grid, and real scenes have a few.
      constexpr std::size_t most_grids = 256;
      if (leaders.size() > most_grids)
        throw layer.node->error("goes past the limit of 256 different grids");
      bounds.resize(leaders.size());
      add_layer(layer, offset_from(*leaders[grid], layer).value_or(Pixel{}), bounds[grid]);
    }
    for (std::size_t i = 0; i < grids.size(); ++i)
      model_.layers[i].frame = frame_of(*leaders[grids[i]], bounds[grids[i]]);
    model_.frame = frame_of(*main_, bounds.front());
  }

  void add_layer(TileLayer& layer, Pixel offset, Bounds& bounds) {
    // Designers nudge a layer by a pixel or two to sort it, and that moves no wall.
    constexpr double nudge = 0.25;
    layer.shift = {static_cast<int>(std::lround(offset.x)),
                   static_cast<int>(std::lround(offset.y))};
    std::vector<PlacedTile> placed;
    layer.cells.for_each([&](Point at, Cell cell) {
      placed.push_back(
          {at + layer.shift, numbers_.value_of(layer.tile_set, cell.key).value() | cell.flips});
      bounds.add(placed.back().cell);
    });
    model_.layers.push_back(
        {.name = layer.name,
         .path = layer.path,
         .blocks = blocks_of(placed),
         .spelling = numbers_.spelling_for(layer),
         .shifted = std::hypot(offset.x - layer.shift.x, offset.y - layer.shift.y) > nudge,
         .grows = true,
         .visible = layer.visible,
         .collides = layer.collides,
         .is_elsewhere = layer.file != &scene_});
  }

  [[nodiscard]] Frame frame_of(const TileLayer& leader, Bounds bounds) const {
    if (bounds.empty()) bounds.add({});
    const auto [width, height] = bounds.size();
    checked_area(width, height);
    const auto [origin, across, down] = &leader == main_ ? Transform::scaling(main_->cell_size)
                                                         : leader.to_scene().then(to_level());
    return {
        width,    height,  bounds.first, std::hypot(across.x, across.y), std::hypot(down.x, down.y),
        origin.x, origin.y};
  }

  void rebase_paths(const fs::path& destination, Plan& plan, Splices& splices) const {
    const Rebaser rebased(*project_.files(), file(), destination);
    if (!rebased.moves()) return;
    for (const Section& section : scene_.sections()) {
      if (section.tag != "ext_resource") continue;
      if (const std::optional<std::string> moved = rebased(section.attribute("path")))
        splices.replace(Span::of(section.attributes.at("path"), scene_.text().view()),
                        '"' + json_escape(*moved) + '"');
    }
    const auto real_root = [&](const Project& project) {
      return project_.files()->real_path(project.root().value_or(""));
    };
    if (const Project there(project_.files(), destination);
        project_.root() && (!there.root() || real_root(there) != real_root(project_)))
      plan.warnings.emplace_back(
          "the new file is outside the Godot project, so its res:// paths lead nowhere until it is "
          "moved in");
  }

  [[nodiscard]] std::string write(Plan& plan, const fs::path& destination) const override {
    Splices splices;
    for (const auto& [index, values] : plan.tiles) {
      const TileLayer& layer = tiles_.layers[index];
      std::map<Point, std::optional<Cell>> changes;
      for (const auto& [at, value] : values)
        changes[at - layer.shift] =
            value == 0 ? std::nullopt : std::optional(numbers_.cell_of(value));
      layer.cells.write(changes, splices);
    }
    rebase_paths(destination, plan, splices);
    return scene_.text().encode(splices.apply(scene_.text().view()));
  }

  fs::path home_;
  ResourceText scene_;
  Project project_;
  std::vector<Node> nodes_;
  TileLayers tiles_;
  TileNumbers numbers_;
  const TileLayer* main_;
  std::map<std::string, int> static_bodies_;
  Model model_;
};

}  // namespace
}  // namespace godot

ParsedFile read_godot(SharedText text, const std::filesystem::path& file,
                      const SharedFiles& files) {
  auto source = std::make_shared<godot::SceneSource>(std::move(text), file, file, files);
  return {.format = Format::godot,
          .open = [source](std::size_t, const ReadOptions&) { return source; }};
}

}  // namespace gridtune
