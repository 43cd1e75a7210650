// Counts cannot tell a river from a road, as designers keep both clear. Colour cannot tell it from
// a blue carpet, on which furniture stands. The two together can.
#include "art/water.hpp"

#include "art/image_shelf.hpp"

namespace gridtune::art {
namespace {

/// The share of a tile's pixels, or of its neighbours on one side, that make it a shore.
constexpr int share_if_shore = 30;

bool is_blue(Rgba colour) {
  // Clear of grey, and not so pale as ice. Water may be as green as it is blue, but no greener.
  constexpr std::uint32_t over_red = 40;
  constexpr std::uint32_t under_green = 10;
  constexpr int share_if_pale = 62;
  const std::uint32_t red = colour >> 24;
  const std::uint32_t green = colour >> 16 & 0xFF;
  const std::uint32_t blue = colour >> 8 & 0xFF;
  return alpha_of(colour) != 0 && blue >= red + over_red && blue + under_green >= green &&
         !is_share(std::min(red, green), blue, share_if_pale);
}

/// Nothing if its image is missing or damaged. Ground is seldom in a collection, which is not read.
std::optional<bool> is_partly_blue(const Tileset& tileset, TileValue id, ImageShelf& images) {
  if (tileset.image.empty() || tileset.columns == 0) return false;
  const Bitmap* const image = images.open({resolve(*images.files(), tileset.file, tileset.image)});
  const auto [width, height] = tileset.tile_size;
  const std::int64_t left =
      tileset.margin + id % tileset.columns * (std::int64_t{width} + tileset.spacing);
  const std::int64_t top =
      tileset.margin + id / tileset.columns * (std::int64_t{height} + tileset.spacing);
  if (image == nullptr) return std::nullopt;
  if (left + width > image->width() || top + height > image->height()) return false;
  const Point corner{static_cast<int>(left), static_cast<int>(top)};
  int blue = 0;
  for (int i = 0; i < width * height; ++i)
    blue += is_blue((*image)[corner + Point{i % width, i / width}]) ? 1 : 0;
  return is_share(blue, width * height, share_if_shore);
}

}  // namespace

std::set<TileId> find_water(const TileMap& map, std::span<const Tileset> tilesets,
                            const Palette& palette, const Habits& habits, const SharedFiles& files,
                            Notes& notes) {
  std::set<TileId> on_floor;
  map.walls.inverted().for_each(
      [&](Point cell) { on_floor.insert(map.stack(cell).begin(), map.stack(cell).end()); });
  on_floor.erase(no_tile);

  ImageShelf images(files);
  const auto looks_wet = [&](TileId tile) -> std::optional<bool> {
    if (palette[tile].value == 0) return false;
    const Tileset& tileset = tilesets[palette[tile].tileset];
    return is_partly_blue(tileset, (palette[tile].value & Layer::gid_bits) - tileset.first, images);
  };
  std::set<TileId> open_water;
  for (const TileId tile : on_floor) {
    if (habits[tile].is_ground && (palette[tile].is_animated ||
                                   (habits.is_kept_clear(tile) && looks_wet(tile).value_or(true))))
      open_water.insert(tile);
  }

  std::set<TileId> water = open_water;
  for (const TileId tile : on_floor) {
    const TileCounts& counts = habits.counts(tile);
    const auto faces_water = [&](Side side) {
      return std::ranges::any_of(open_water, [&](TileId other) {
        return is_share(counts.at(side, other).any_layer, counts.inner[side], share_if_shore);
      });
    };
    if (std::ranges::any_of(sides, faces_water) && looks_wet(tile).value_or(false))
      water.insert(tile);
  }
  for (const std::string& problem : images.problems()) {
    notes.push_back(problem + "; without it water cannot be told from a road, so no obstacle " +
                    "goes on either, unless " + Message::suggesting("wall-tile") + " names one");
  }
  return water;
}

}  // namespace gridtune::art
