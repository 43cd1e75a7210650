#include "formats/layered/sheet_art.hpp"

namespace gridtune {

void draw_from_sheet(const Layer& layer, const Tileset& tileset, const ImageFile& file,
                     Easel& easel) {
  const Bitmap* const image = layer.blocks.empty() ? nullptr : easel.open(file);
  if (image == nullptr) return;
  const std::int64_t across = std::int64_t{tileset.tile_size.x} + tileset.spacing;
  const std::int64_t down = std::int64_t{tileset.tile_size.y} + tileset.spacing;
  const std::int64_t columns =
      tileset.columns > 0
          ? tileset.columns
          : std::max<std::int64_t>(
                (image->width() - tileset.margin + std::int64_t{tileset.spacing}) / across, 1);
  for (const Block& block : layer.blocks) {
    for (int i = 0; i < std::ssize(block.values); ++i) {
      const TileValue value = block.values[i];
      const std::int64_t id = std::int64_t{layer.bare(value)} - tileset.first;
      const std::int64_t left = tileset.margin + id % columns * across;
      const std::int64_t top = tileset.margin + id / columns * down;
      if (value == 0 || left >= image->width() || top >= image->height()) continue;
      const Cutout cutout{
          image, {static_cast<int>(left), static_cast<int>(top)}, tileset.tile_size};
      Box box = box_of(layer.frame, block.corner + Point{i % block.width, i / block.width});
      box = {box.left, box.top, cutout.extent().x, cutout.extent().y};
      easel.draw({cutout, Transform::fitting(cutout.extent(), box, value)});
    }
  }
}

}  // namespace gridtune
