#include "art/viewer.hpp"

#include "gridtune/error.hpp"

#include "art/draw_sprite.hpp"
#include "art/picture_storage.hpp"
#include "art/tile_map.hpp"
#include "formats/layered/layered_source.hpp"

namespace gridtune {
namespace {

class WindowEasel final : public Easel {
 public:
  /// `view` goes from the artwork's picture to the bitmap.
  WindowEasel(ImageShelf& images, const std::set<std::size_t>& hidden, const Transform& view,
              Bitmap& bitmap)
      : images_(&images), hidden_(&hidden), view_(view), bitmap_(&bitmap) {}

  [[nodiscard]] const Bitmap* open(const ImageFile& file) override { return images_->open(file); }
  [[nodiscard]] bool wants(std::size_t layer) const override { return !hidden_->contains(layer); }
  void leave_out(const std::string& /*what*/) override {}
  void draw(const Sprite& sprite) override {
    has_pictures_ |= sprite.cutout.image != nullptr;
    Sprite seen = sprite;
    seen.place = sprite.place.then(view_);
    cost_ += drawing_cost(seen, {bitmap_->width(), bitmap_->height()});
    if (cost_ > most_pixels_drawn) throw Error("the art has too many layers here to be drawn");
    draw_sprite(seen, *bitmap_);
  }

  [[nodiscard]] bool has_pictures() const { return has_pictures_; }

 private:
  ImageShelf* images_;
  const std::set<std::size_t>* hidden_;
  Transform view_;
  Bitmap* bitmap_;
  std::int64_t cost_ = 0;
  bool has_pictures_ = false;
};

/// The layers of the walls that repainting does not take for art.
std::set<std::size_t> find_marker_layers(const LayeredSource& source, const Reading& reading) {
  art::TileIndex index;
  const art::TileMap map = art::read_tile_map(source, reading, index);
  std::set<std::size_t> layers;
  for (const Parts::Tiles& tiles : wall_parts(source.model(), reading.walls).tiles) {
    if (!tiles.by_tile && !map.has_layer(tiles.layer) && map.depth() > 0)
      layers.insert(tiles.layer);
  }
  return layers;
}

}  // namespace

ArtViewer::ArtViewer(const Document& document)
    : images_(ParsedStorage::of(DocumentStorage::of(document).parsed).files) {
  const DocumentStorage& read = DocumentStorage::of(document);
  const LayeredSource* const source = read.source().layered();
  if (source == nullptr) return;
  try {
    const Artwork artwork = source->artwork();
    from_cells_ = place_cells(read.reading.walls.frame, artwork);
    marker_layers_ = find_marker_layers(*source, read.reading);
    Bitmap speck(1, 1);
    WindowEasel rehearsal(images_, marker_layers_, {}, speck);
    artwork.draw(rehearsal);
    has_art_ = rehearsal.has_pictures();
    problems_ = images_.problems();
  } catch (const Error& error) {
    problems_ = {error.what()};
  }
  read_from_ = images_.read_from();
}

Bitmap ArtViewer::draw(const Document& document, const Transform& view, Point size) {
  Bitmap bitmap(size.x, size.y);
  if (!has_art_) return bitmap;
  const DocumentStorage& read = DocumentStorage::of(document);
  const Artwork artwork = read.source().layered()->artwork();
  const std::scoped_lock lock(mutex_);
  WindowEasel easel(images_, marker_layers_,
                    place_cells(read.reading.walls.frame, artwork).inverse().then(view), bitmap);
  artwork.draw(easel);
  return bitmap;
}

}  // namespace gridtune
