#include "formats/tiled/tile_pictures.hpp"

#include <bit>
#include <utility>

#include "base/base64.hpp"
#include "base/hex.hpp"
#include "base/strings.hpp"
#include "formats/tiled/tilesets.hpp"

namespace gridtune::tiled {
namespace {

/// As in Tiled, the image itself says how many columns there are, whatever the tileset declares.
std::optional<Cutout> cut_from_grid(const File& file, const Element& tileset, const Bitmap& image,
                                    TileValue id) {
  const Point size{file.integer(tileset, "tilewidth"), file.integer(tileset, "tileheight")};
  const std::int64_t margin = file.integer(tileset, "margin", 0);
  const std::int64_t spacing = file.integer(tileset, "spacing", 0);
  if (size.x <= 0 || size.y <= 0 || margin < 0 || spacing < 0) return std::nullopt;
  const std::int64_t columns = (image.width() - margin + spacing) / (size.x + spacing);
  const std::int64_t rows = (image.height() - margin + spacing) / (size.y + spacing);
  if (columns <= 0 || id / columns >= rows) return std::nullopt;
  return Cutout{&image,
                {static_cast<int>(margin + id % columns * (size.x + spacing)),
                 static_cast<int>(margin + id / columns * (size.y + spacing))},
                size};
}

/// Tiled also takes an animation from properties, which is how games wrote one before it had any.
std::optional<TileValue> first_frame(const File& file, const Element& tile) {
  const Element* const frames = tile.child("animation");
  if (frames != nullptr && !frames->children.empty())
    return file.gid(frames->children.front(), "tileid");
  const Element* const properties = tile.child("properties");
  if (properties == nullptr) return std::nullopt;
  const auto number = [&](std::string_view name) -> std::optional<TileValue> {
    for (const Element& property : properties->children) {
      if (property.value("name") == name) return parse_number<TileValue>(property.value("value"));
    }
    return std::nullopt;
  };
  return number("animation-delay0") ? number("animation-frame0") : std::nullopt;
}

}  // namespace

std::optional<Rgba> colour_in(const Element& element, std::string_view name) {
  const std::string text = element.value(name);
  const std::optional<Rgba> colour = parse_colour(text);
  return colour && text.size() >= 8 ? std::rotl(*colour, 8) : colour;
}

std::optional<ImageFile> image_of(const File& file, const Element& owner, const Files& files) {
  const Element* const image = owner.child("image");
  const std::string source = image != nullptr ? image->value("source") : owner.value("image");
  const Element* const data = image != nullptr ? image->child("data") : nullptr;
  if (source.empty() && data == nullptr) return std::nullopt;

  ImageFile found{source.empty() ? file.path() : resolve(files, file.path(), source)};
  if (source.empty()) found.embedded = from_base64(data->text).value_or("");
  const std::optional<Rgba> key =
      image != nullptr ? colour_in(*image, "trans") : colour_in(owner, "transparentcolor");
  if (key) found.transparent = *key >> 8;
  return found;
}

Transform TilePicture::placed_in(const Box& box, TileValue gid) const {
  const Pixel own = cutout.extent();
  Pixel scale{box.width / own.x, box.height / own.y};
  if (keeps_shape) scale.x = scale.y = std::min(scale.x, scale.y);
  Pixel drawn{own.x * scale.x, own.y * scale.y};
  Pixel centre{box.left + box.width / 2 + offset.x * scale.x,
               box.top + box.height / 2 + offset.y * scale.y};
  if ((gid & flipped_diagonally) != 0) {
    // Lying on its side, it keeps its bottom left corner.
    const double shift = (box.height - box.width) / 2;
    centre = {centre.x + shift, centre.y + shift};
    std::swap(drawn.x, drawn.y);
  }
  return Transform::fitting(own, {centre.x - drawn.x / 2, centre.y - drawn.y / 2, drawn.x, drawn.y},
                            gid);
}

TilePictures::TilePictures(const File& owner, LinkedFiles& linked, Easel& easel)
    : linked_(&linked), easel_(&easel) {
  for (const Element& element : owner.root().children) {
    if (element.tag == "tileset") {
      by_first_gid_.insert_or_assign(std::max(owner.gid(element, "firstgid"), TileValue{1}),
                                     Sheet{&owner, &element});
    }
  }
}

const TilePicture* TilePictures::find(TileValue gid) {
  const auto [entry, fresh] = known_.try_emplace(gid & Layer::gid_bits);
  if (fresh) entry->second = read(entry->first);
  return entry->second ? &*entry->second : nullptr;
}

void TilePictures::open(Sheet& sheet) {
  if (std::exchange(sheet.is_open, true)) return;
  if (sheet.element->find("source") != nullptr) {
    sheet.external = open_reference(*sheet.file, *sheet.element, "source", "tileset", *linked_);
    sheet.file = &*sheet.external;
    sheet.element = &sheet.file->root();
  }
  for (const Element& tile : sheet.element->children) {
    if (tile.tag != "tile") continue;
    const TileValue id = sheet.file->gid(tile, "id");
    if (tile.child("image") != nullptr || tile.find("image") != nullptr)
      sheet.with_images[id] = &tile;
    if (const auto frame = first_frame(*sheet.file, tile)) sheet.first_frames[id] = *frame;
  }
}

std::optional<TilePicture> TilePictures::read(TileValue gid) {
  const auto above = by_first_gid_.upper_bound(gid);
  if (above == by_first_gid_.begin()) {
    easel_->leave_out("tiles that are in no tileset");
    return std::nullopt;
  }
  auto& [first, sheet] = *std::prev(above);
  open(sheet);
  const std::optional<Cutout> own = cut(sheet, gid - first);
  if (!own) return std::nullopt;

  TilePicture picture{.cutout = *own,
                      .size = own->extent(),
                      .fills_cell = sheet.element->value("tilerendersize") == "grid",
                      .keeps_shape = sheet.element->value("fillmode") == "preserve-aspect-fit"};
  if (const Element* const offset = sheet.element->child("tileoffset"))
    picture.offset = {sheet.file->real(*offset, "x"), sheet.file->real(*offset, "y")};
  if (const auto frame = sheet.first_frames.find(gid - first); frame != sheet.first_frames.end())
    picture.cutout = cut(sheet, frame->second).value_or(*own);
  return picture;
}

std::optional<Cutout> TilePictures::cut(const Sheet& sheet, TileValue id) {
  const File& file = *sheet.file;
  const auto tile = sheet.with_images.find(id);
  const std::optional<ImageFile> own = tile == sheet.with_images.end()
                                           ? std::nullopt
                                           : image_of(file, *tile->second, *linked_->files());
  if (const auto named = own ? own : image_of(file, *sheet.element, *linked_->files())) {
    const Bitmap* const image = easel_->open(*named);
    if (image == nullptr) return std::nullopt;
    if (own) {
      const Element& part = *tile->second;
      return Cutout{image,
                    {file.integer(part, "x", 0), file.integer(part, "y", 0)},
                    {file.integer(part, "width", image->width()),
                     file.integer(part, "height", image->height())}};
    }
    if (const auto cutout = cut_from_grid(file, *sheet.element, *image, id)) return cutout;
  }
  easel_->leave_out("tiles for which the tileset " + in_quotes(sheet.element->value("name")) +
                    " has no picture");
  return std::nullopt;
}

}  // namespace gridtune::tiled
