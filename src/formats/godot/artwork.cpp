#include "formats/godot/artwork.hpp"

namespace gridtune::godot {
namespace {

Cutout cutout_of(const Bitmap& image, const Atlas& atlas, const Tile& tile, Point place) {
  if (atlas.tile_size == Point{}) return Cutout::all_of(image);
  if (atlas.is_single) place = {};
  // Whatever is this far out lies off any image.
  const auto clip = [](std::int64_t pixels) {
    return static_cast<int>(std::clamp<std::int64_t>(pixels, 0, 1 << 28));
  };
  const std::int64_t across = atlas.tile_size.x + atlas.gap.x;
  const std::int64_t down = atlas.tile_size.y + atlas.gap.y;
  return {&image,
          {clip(atlas.corner.x + place.x * across), clip(atlas.corner.y + place.y * down)},
          {clip(tile.span.x * across - atlas.gap.x), clip(tile.span.y * down - atlas.gap.y)}};
}

/// Godot 4 centres a tile on its cell. In 3 it hangs from the top left, and its offset turns with
/// it.
Box box_for(const TileLayer& layer, Point at, Pixel size, Pixel offset, TileValue flips) {
  const bool is_turned = (flips & flipped_diagonally) != 0;
  if (is_turned) std::swap(size.x, size.y);
  const Box cell = layer.grid.bounds({1.0 * at.x, 1.0 * at.y, 1, 1});
  if (!layer.is_of_3) {
    return {cell.left + (cell.width - size.x) / 2 + offset.x,
            cell.top + (cell.height - size.y) / 2 + offset.y, size.x, size.y};
  }
  if (is_turned) std::swap(offset.x, offset.y);
  return {cell.left + ((flips & flipped_across) != 0 ? -offset.x : offset.x),
          cell.top + ((flips & flipped_down) != 0 ? -offset.y : offset.y), size.x, size.y};
}

void draw_layer(const TileLayer& layer, const TileSet& set, const Transform& to_picture,
                Easel& easel) {
  std::map<Point, Cell> cells;
  layer.cells.for_each([&](Point at, Cell cell) { cells.insert_or_assign(at, cell); });
  for (const auto& [at, cell] : cells) {
    const Tile* const tile = set.find(cell.key);
    const Atlas* const atlas = tile == nullptr ? nullptr : &set.sources.at(cell.key.source);
    if (atlas == nullptr || !atlas->image) {
      easel.leave_out("the tiles that are scenes, or have no image file");
      continue;
    }
    const Bitmap* const image = easel.open({*atlas->image});
    if (image == nullptr) continue;
    const Cutout cutout = cutout_of(*image, *atlas, *tile, cell.key.place);
    const TileValue flips = cell.flips ^ tile->flips;
    const Box box = box_for(layer, at, cutout.extent(), tile->offset, flips);
    easel.draw({cutout, Transform::fitting(cutout.extent(), box, flips).then(to_picture),
                tinted(tile->tint, layer.tint)});
  }
}

}  // namespace

Artwork read_artwork(const TileLayers& scene, const TileLayer& main, const Model& model) {
  // The engine's default_clear_color.
  constexpr Colour clear_colour = 0x4D4D4D;
  const Frame& frame = model.frame;
  const Box box = main.grid.bounds(
      {1.0 * frame.origin.x, 1.0 * frame.origin.y, 1.0 * frame.width, 1.0 * frame.height});
  const Transform into_view = Transform::moving({-box.left, -box.top});
  const Transform from_scene = main.node->place.inverse().then(into_view);
  const auto draw = [&scene, &model, from_scene](Easel& easel) {
    if (!model.objects.empty()) easel.leave_out("the nodes that are not tile layers");
    for (std::size_t index = 0; index < scene.layers.size(); ++index) {
      const TileLayer& layer = scene.layers[index];
      if (layer.visible && easel.wants(index))
        draw_layer(layer, scene.tile_sets[layer.tile_set], layer.node->place.then(from_scene),
                   easel);
    }
  };
  return {.size = {std::ceil(box.width), std::ceil(box.height)},
          .from_level = Transform::scaling({1 / main.cell_size.x, 1 / main.cell_size.y})
                            .then(main.grid)
                            .then(into_view),
          .backdrop = clear_colour,
          .draw = draw};
}

}  // namespace gridtune::godot
