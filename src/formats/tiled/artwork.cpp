// The picture is the one that tmxrasterizer makes, without its outlines of objects.
#include "formats/tiled/artwork.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/tiled/tile_pictures.hpp"

namespace gridtune::tiled {
namespace {

/// A layer that is no group, with what its groups add to it.
struct ShownLayer {
  const Element* element = nullptr;
  const Layer* contents = nullptr;  ///< Null for an image layer.
  Pixel offset{};
  Rgba tint = opaque_white;
  double opacity = 1;  ///< 0 if it is hidden.

  [[nodiscard]] Rgba faded(double more = 1) const {
    return tinted(tint, faded_white(opacity * more));
  }
};

/// `in_model` counts the layers of the model, which come in the same order.
void list_layers(const MapParts& map, const ShownLayer& group, std::size_t& in_model,
                 std::vector<ShownLayer>& layers) {
  for (const Element& element : group.element->children) {
    const bool is_image = element.tag == "imagelayer";
    const bool has_contents =
        in_model < map.layer_elements.size() && map.layer_elements[in_model] == &element;
    if (!is_image && !has_contents && element.tag != "group") continue;
    const auto offset = [&](const std::string& axis) {
      // Before layers had offsets, an image had a position.
      return map.file->real(element, "offset" + axis, is_image ? map.file->real(element, axis) : 0);
    };
    const ShownLayer layer{
        &element,
        has_contents ? &map.model->layers[in_model++] : nullptr,
        {group.offset.x + offset("x"), group.offset.y + offset("y")},
        tinted(group.tint, colour_in(element, "tintcolor").value_or(opaque_white)),
        element.flag("visible", true) ? group.opacity * map.file->real(element, "opacity", 1) : 0};
    if (element.tag == "group") {
      list_layers(map, layer, in_model, layers);
    } else {
      layers.push_back(layer);
    }
  }
}

/// The grid on the screen, with room for it to move by the offset of any layer, hidden or not.
Box picture_bounds(const MapParts& map, std::span<const ShownLayer> layers) {
  const Frame& frame = map.model->frame;
  const Box grid = map.projection->to_screen().bounds(
      {frame.origin.x * frame.cell_width, frame.origin.y * frame.cell_height,
       frame.width * frame.cell_width, frame.height * frame.cell_height});
  Pixel before;
  Pixel after;
  for (const ShownLayer& layer : layers) {
    const auto [x, y] = layer.offset;
    before = {std::max(before.x, std::ceil(-x)), std::max(before.y, std::ceil(-y))};
    after = {std::max(after.x, std::ceil(x)), std::max(after.y, std::ceil(y))};
  }
  return {grid.left - before.x, grid.top - before.y, std::round(grid.width) + before.x + after.x,
          std::round(grid.height) + before.y + after.y};
}

class MapArtist {
 public:
  MapArtist(const MapParts& map, const Box& bounds, Easel& easel)
      : map_(&map),
        bounds_(bounds),
        easel_(&easel),
        linked_(map.files),
        objects_(*map.file, *map.projection, *map.tilesets, *map.classes, linked_) {}

  void draw(const ShownLayer& layer) {
    if (alpha_of(layer.faded()) == 0) return;
    if (layer.contents == nullptr) {
      draw_image(layer);
    } else if (layer.contents->kind == Layer::Kind::objects) {
      draw_objects(layer);
    } else if (easel_->wants(layer.contents - map_->model->layers.data())) {
      draw_tiles(layer);
    }
  }

 private:
  using PlacedTile = std::pair<Point, TileValue>;

  [[nodiscard]] Transform grid_of(const ShownLayer& layer) const {
    return map_->projection->to_screen().then(
        Transform::moving({layer.offset.x - bounds_.left, layer.offset.y - bounds_.top}));
  }

  TilePictures& pictures_of(const File& owner) {
    return pictures_.try_emplace(&owner, owner, linked_, *easel_).first->second;
  }

  /// An isometric map is drawn by rows of the screen, whatever order it declares.
  [[nodiscard]] std::vector<PlacedTile> in_render_order(const Layer& layer) const {
    std::vector<PlacedTile> tiles;
    for (const Block& block : layer.blocks) {
      for (int i = 0; i < std::ssize(block.values); ++i) {
        if (layer.bare(block.values[i]) != 0)
          tiles.emplace_back(block.corner + Point{i % block.width, i / block.width},
                             block.values[i]);
      }
    }
    const std::string order = map_->file->root().value("renderorder");
    const Point sense{order.starts_with("left") ? -1 : 1, order.ends_with("up") ? -1 : 1};
    const auto rank = [&, isometric = map_->projection->is_isometric()](const PlacedTile& tile) {
      const auto [x, y] = tile.first;
      return isometric ? Point{x, x + y} : Point{x * sense.x, y * sense.y};
    };
    if (!std::ranges::is_sorted(tiles, {}, rank)) std::ranges::stable_sort(tiles, {}, rank);
    return tiles;
  }

  void draw_tiles(const ShownLayer& layer) {
    const Projection& projection = *map_->projection;
    const Transform cells = Transform::scaling(projection.cell()).then(grid_of(layer));
    TilePictures& pictures = pictures_of(*map_->file);
    const Rgba tint = layer.faded();
    for (const auto& [cell, gid] : in_render_order(*layer.contents)) {
      const TilePicture* const picture = pictures.find(gid);
      if (picture == nullptr) continue;
      // A tile stands on the bottom left of its cell, or of the box round a diamond.
      Pixel foot = cells({static_cast<double>(cell.x), cell.y + 1.0});
      if (projection.is_isometric()) foot.y += projection.tile().y / 2;
      const Pixel size = picture->fills_cell ? projection.tile() : picture->size;
      easel_->draw({picture->cutout,
                    picture->placed_in({foot.x, foot.y - size.y, size.x, size.y}, gid), tint});
    }
  }

  void draw_objects(const ShownLayer& layer) {
    std::vector<TileObject> shown;
    for (const Element& element : layer.element->children) {
      const auto object = element.tag == "object" ? objects_.read_picture(element) : std::nullopt;
      if (object && object->opacity > 0) shown.push_back(*object);
    }
    if (layer.element->value("draworder") != "index")
      std::ranges::stable_sort(shown, {},
                               [](const TileObject& each) { return each.shape.anchor.y; });

    for (auto& [owner, gid, shape, opacity] : shown) {
      const TilePicture* const found = pictures_of(*owner).find(gid);
      if (found == nullptr) continue;
      TilePicture picture = *found;
      picture.offset = {};  // The shape's pivot has taken it in.
      if (shape.size.x == 0 || shape.size.y == 0) shape.size = picture.size;
      const Pixel anchor = grid_of(layer)(std::exchange(shape.anchor, {}));
      easel_->draw({picture.cutout,
                    picture.placed_in(shape.box(), gid)
                        .then(Transform::turning(shape.rotation))
                        .then(Transform::moving(anchor)),
                    layer.faded(opacity)});
    }
  }

  void draw_image(const ShownLayer& layer) {
    const std::optional<ImageFile> file = image_of(*map_->file, *layer.element, *map_->files);
    const Bitmap* const image = file ? easel_->open(*file) : nullptr;
    if (image == nullptr) return;
    const Pixel corner{layer.offset.x - bounds_.left, layer.offset.y - bounds_.top};
    const Cutout cutout = Cutout::all_of(*image);
    Box part{0, 0, cutout.extent().x, cutout.extent().y};
    if (layer.element->flag("repeatx", false)) part = {-corner.x, 0, bounds_.width, part.height};
    if (layer.element->flag("repeaty", false))
      part = {part.left, -corner.y, part.width, bounds_.height};
    easel_->draw({cutout, Transform::moving(corner), layer.faded(), part});
  }

  const MapParts* map_;
  Box bounds_;
  Easel* easel_;
  LinkedFiles linked_;
  ObjectReader objects_;
  std::map<const File*, TilePictures> pictures_;  ///< Of the map and of its templates.
};

}  // namespace

Artwork read_artwork(const MapParts& map) {
  std::vector<ShownLayer> layers;
  std::size_t in_model = 0;
  list_layers(map, {&map.file->root()}, in_model, layers);
  const Box bounds = picture_bounds(map, layers);

  Artwork artwork{{bounds.width, bounds.height},
                  map.projection->to_screen().then(Transform::moving({-bounds.left, -bounds.top}))};
  if (const auto colour = colour_in(map.file->root(), "backgroundcolor"))
    artwork.backdrop = *colour >> 8;
  artwork.draw = [map, layers = std::move(layers), bounds](Easel& easel) {
    MapArtist artist(map, bounds, easel);
    for (const ShownLayer& layer : layers) artist.draw(layer);
  };
  return artwork;
}

}  // namespace gridtune::tiled
