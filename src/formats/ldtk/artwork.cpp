#include "formats/ldtk/artwork.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include "base/hex.hpp"
#include "base/strings.hpp"

namespace gridtune::ldtk {
namespace {

class LevelArtist {
 public:
  LevelArtist(const Project& project, Pixel size, Easel& easel)
      : project_(&project), size_(size), easel_(&easel) {
    const Json definitions = project.file->tree.root().at("defs");
    for (const auto& [list, by_uid] :
         {std::pair{"tilesets", &tilesets_}, {"layers", &layers_}, {"entities", &entities_}}) {
      for (const Json& each : definitions.list(list)) {
        if (const auto uid = each.find("uid")) by_uid->emplace(uid->integer(), each);
      }
    }
  }

  void draw(const Json& level) {
    draw_background(level);
    const std::vector<Json> instances = level.list("layerInstances");
    for (const Json& instance : std::views::reverse(instances)) draw_layer(instance);
  }

 private:
  using Definitions = std::map<int, Json>;

  /// What all that is on a layer has in common.
  struct Look {
    Transform offset;
    double opacity;
  };

  static double number(const std::optional<Json>& owner, std::string_view key, double fallback) {
    const std::optional<Json> value = owner ? owner->find(key) : std::nullopt;
    return value ? value->real() : fallback;
  }
  static std::string word(const std::optional<Json>& owner, std::string_view key) {
    const std::optional<Json> value = owner ? owner->find(key) : std::nullopt;
    return value ? value->text() : "";
  }
  template <std::size_t count>
  static std::array<Json, count> items(const Json& list) {
    const std::vector<Json> all = list.children();
    if (all.size() != count) throw list.error("expected " + count_of(count, "number"));
    return [&]<std::size_t... i>(std::index_sequence<i...>) {
      return std::array{all[i]...};
    }(std::make_index_sequence<count>());
  }
  static Pixel pair(const Json& list) {
    const auto [x, y] = items<2>(list);
    return {x.real(), y.real()};
  }
  static std::optional<Json> definition(const Definitions& all, const std::optional<Json>& uid) {
    const auto found = uid ? all.find(uid->integer()) : all.end();
    return found == all.end() ? std::nullopt : std::optional(found->second);
  }

  [[nodiscard]] const Bitmap* open(const Json& path) const {
    return easel_->open({resolve(*project_->files, project_->file->path, path.text())});
  }

  [[nodiscard]] const Bitmap* open_tileset(const std::optional<Json>& tileset) const {
    if (const auto path = tileset ? tileset->find("relPath") : std::nullopt) return open(*path);
    easel_->leave_out(word(tileset, "embedAtlas").empty() ? "tiles whose tileset has no image"
                                                          : "the icons that are built into LDtk");
    return nullptr;
  }

  void draw_background(const Json& level) const {
    if (const auto colour = parse_colour(word(level, "__bgColor")))
      easel_->draw({.place = Transform::scaling(size_), .tint = *colour});
    const std::optional<Json> path = level.find("bgRelPath");
    const std::optional<Json> position = level.find("__bgPos");
    const Bitmap* const image = path && position ? open(*path) : nullptr;
    if (image == nullptr) return;

    const Cutout all = Cutout::all_of(*image);
    if (word(level, "bgPos") == "Repeat") {
      const Pixel corner{number(level, "bgPivotX", 0) * (size_.x - all.extent().x),
                         number(level, "bgPivotY", 0) * (size_.y - all.extent().y)};
      return easel_->draw({all, Transform::moving(corner), opaque_white,
                           Box{-corner.x, -corner.y, size_.x, size_.y}});
    }
    const auto [left, top, width, height] = items<4>(position->at("cropRect"));
    easel_->draw({all,
                  Transform::moving({-left.real(), -top.real()})
                      .then(Transform::scaling(pair(position->at("scale"))))
                      .then(Transform::moving(pair(position->at("topLeftPx")))),
                  opaque_white, Box{left.real(), top.real(), width.real(), height.real()}});
  }

  void draw_layer(const Json& instance) const {
    const Look look{Transform::moving({number(instance, "__pxTotalOffsetX", 0),
                                       number(instance, "__pxTotalOffsetY", 0)}),
                    number(instance, "__opacity", 1)};
    if (word(instance, "visible") == "false" || look.opacity <= 0) return;
    const std::optional<Json> layer = definition(layers_, instance.find("layerDefUid"));
    std::optional<Json> tileset = definition(tilesets_, instance.find("__tilesetDefUid"));
    // Early files name it only in the layer's definition.
    for (const char* key : {"tilesetDefUid", "autoTilesetDefUid"}) {
      if (!tileset && layer) tileset = definition(tilesets_, layer->find(key));
    }
    if (layer && !tileset) draw_values(instance, *layer, look);
    draw_tiles(instance.list("autoLayerTiles"), tileset, look);
    draw_tiles(instance.list("gridTiles"), tileset, look);
    for (const Json& entity : instance.list("entityInstances")) draw_entity(entity, look);
  }

  void draw_values(const Json& instance, const Json& layer, const Look& look) const {
    std::map<double, Rgba> colours;
    for (const Json& each : layer.list("intGridValues")) {
      // Old projects number their values by position.
      const double value = number(each, "value", static_cast<double>(colours.size() + 1));
      colours[value] =
          tinted(parse_colour(word(each, "color")).value_or(0), faded_white(look.opacity));
    }
    const double side = instance.at("__gridSize").real();
    const int columns = instance.at("__cWid").integer();
    const Transform cells = Transform::scaling({side, side}).then(look.offset);
    const std::vector<Json> values = instance.list("intGridCsv");
    for (int i = 0; i < std::ssize(values); ++i) {
      const auto colour = colours.find(values[i].real());
      if (colour == colours.end()) continue;
      const auto [row, column] = std::pair(i / columns, i % columns);
      const Pixel cell{static_cast<double>(column), static_cast<double>(row)};
      easel_->draw({.place = Transform::moving(cell).then(cells), .tint = colour->second});
    }
  }

  void draw_tiles(std::span<const Json> tiles, const std::optional<Json>& tileset,
                  const Look& look) const {
    const Bitmap* const image = tiles.empty() ? nullptr : open_tileset(tileset);
    if (image == nullptr) return;
    const int side = tileset->at("tileGridSize").integer();
    for (const Json& tile : tiles) {
      const auto [x, y] = items<2>(tile.at("src"));
      const Cutout cutout{image, {x.integer(), y.integer()}, {side, side}};
      const Pixel size = cutout.extent();
      const Pixel at = look.offset(pair(tile.at("px")));
      const int bits = tile.find("f") ? tile.at("f").integer() : 0;
      const TileValue flips =
          ((bits & 1) != 0 ? flipped_across : 0) | ((bits & 2) != 0 ? flipped_down : 0);
      easel_->draw({cutout, Transform::fitting(size, {at.x, at.y, size.x, size.y}, flips),
                    faded_white(look.opacity * number(tile, "a", 1))});
    }
  }

  void draw_entity(const Json& entity, const Look& look) const {
    const std::optional<Json> tile = entity.find("__tile");
    const Bitmap* const image =
        tile ? open_tileset(definition(tilesets_, tile->find("tilesetUid"))) : nullptr;
    if (image == nullptr) return;
    const auto [x, y, width, height] =
        tile->find("srcRect")
            ? items<4>(tile->at("srcRect"))
            : std::array{tile->at("x"), tile->at("y"), tile->at("w"), tile->at("h")};
    const Cutout cutout{image, {x.integer(), y.integer()}, {width.integer(), height.integer()}};
    const std::optional<Json> kind = definition(entities_, entity.find("defUid"));
    const Shape shape{.anchor = look.offset(pair(entity.at("px"))),
                      .size = {number(entity, "width", number(kind, "width", width.real())),
                               number(entity, "height", number(kind, "height", height.real()))},
                      .pivot = entity.find("__pivot") ? pair(entity.at("__pivot")) : Pixel{}};
    const Rgba tint = faded_white(look.opacity * number(kind, "tileOpacity", 1));
    const std::string mode = word(kind, "tileRenderMode");
    if (mode == "NineSlice" && kind->list("nineSliceBorders").size() == 4) {
      draw_nine_slices(cutout, shape.box(), kind->at("nineSliceBorders"), tint);
    } else {
      easel_->draw(fitted(cutout, shape, mode, tint));
    }
  }

  static Sprite fitted(const Cutout& cutout, Shape shape, const std::string& mode, Rgba tint) {
    const Pixel own = cutout.extent();
    Pixel scale{shape.size.x / own.x, shape.size.y / own.y};
    if (mode == "FitInside") scale.x = scale.y = std::min(scale.x, scale.y);
    if (mode == "Cover") scale.x = scale.y = std::max(scale.x, scale.y);
    if (mode == "Repeat" || mode.starts_with("FullSize")) scale = {1, 1};
    Pixel part{shape.size.x / scale.x, shape.size.y / scale.y};
    if (mode != "Repeat") part = {std::min(part.x, own.x), std::min(part.y, own.y)};
    if (mode == "FullSizeUncropped") part = own;
    shape.size = {part.x * scale.x, part.y * scale.y};
    return {cutout, Transform::fitting(part, shape.box()), tint, Box{0, 0, part.x, part.y}};
  }

  /// The corners keep their size, and the rest repeats to fill the box.
  void draw_nine_slices(const Cutout& cutout, const Box& box, const Json& borders,
                        Rgba tint) const {
    struct Slice {
      std::int64_t source, source_size;
      double at, size;
    };
    const auto slices = [](std::int64_t source, int size, const Json& head, const Json& tail,
                           double at, double room) {
      const int first = std::clamp(head.integer(), 0, std::max(size, 0));
      const int last = std::clamp(tail.integer(), 0, std::max(size, 0) - first);
      return std::array{
          Slice{source, first, at, static_cast<double>(first)},
          Slice{source + first, size - first - last, at + first, room - first - last},
          Slice{source + size - last, last, at + room - last, static_cast<double>(last)}};
    };
    const auto [up, right, down, left] = items<4>(borders);
    for (const Slice& y : slices(cutout.corner.y, cutout.size.y, up, down, box.top, box.height)) {
      for (const Slice& x :
           slices(cutout.corner.x, cutout.size.x, left, right, box.left, box.width)) {
        const Cutout slice{cutout.image,
                           {static_cast<int>(x.source), static_cast<int>(y.source)},
                           {static_cast<int>(x.source_size), static_cast<int>(y.source_size)}};
        easel_->draw({slice, Transform::moving({x.at, y.at}), tint, Box{0, 0, x.size, y.size}});
      }
    }
  }

  const Project* project_;
  Pixel size_;
  Easel* easel_;
  Definitions tilesets_;
  Definitions layers_;
  Definitions entities_;
};

}  // namespace

Artwork read_artwork(const Project& project, const Json& level) {
  const Pixel size{level.at("pxWid").real(), level.at("pxHei").real()};
  return {.size = size, .draw = [&project, level, size](Easel& easel) {
            LevelArtist(project, size, easel).draw(level);
          }};
}

}  // namespace gridtune::ldtk
