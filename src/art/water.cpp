// Counts cannot tell a river from a road, as designers keep both clear. Colour cannot tell it from
// a blue carpet, on which furniture stands. The two together can.
#include "art/water.hpp"

#include "image/png.hpp"

namespace gridtune::art {
namespace {

/// The share of a tile's pixels, or of its neighbours on one side, that make it a shore.
constexpr int share_if_shore = 30;

bool is_blue(std::uint32_t colour) {
  // Clear of grey; and water may be as green as it is blue, but no greener.
  constexpr std::uint32_t over_red = 40;
  constexpr std::uint32_t under_green = 10;
  const std::uint32_t blue = colour >> 8 & 0xFF;
  return (colour & 0xFF) != 0 && blue >= (colour >> 24) + over_red &&
         blue + under_green >= (colour >> 16 & 0xFF);
}

class Images {
 public:
  Images(const Files& files, Notes& notes) : files_(&files), notes_(&notes) {}

  /// Nothing if its picture is not to be had.
  std::optional<bool> is_partly_blue(const Tileset& tileset, TileValue id) {
    const std::optional<PngImage>& image = image_of(tileset);
    if (!image || tileset.columns == 0) return std::nullopt;
    const auto [width, height] = tileset.tile_size;
    const std::int64_t left =
        tileset.margin + id % tileset.columns * (std::int64_t{width} + tileset.spacing);
    const std::int64_t top =
        tileset.margin + id / tileset.columns * (std::int64_t{height} + tileset.spacing);
    if (left + width > image->width() || top + height > image->height()) return std::nullopt;
    int blue = 0;
    for (int i = 0; i < width * height; ++i) {
      const Point pixel{static_cast<int>(left) + i % width, static_cast<int>(top) + i / width};
      blue += is_blue(image->colour(pixel)) ? 1 : 0;
    }
    return is_share(blue, width * height, share_if_shore);
  }

 private:
  const std::optional<PngImage>& image_of(const Tileset& tileset) {
    const auto [entry, is_new] = images_.try_emplace(&tileset);
    if (!is_new || tileset.image.empty()) return entry->second;
    const std::filesystem::path path = resolve(*files_, tileset.file, tileset.image);
    try {
      entry->second.emplace(files_->read(path));
    } catch (const Error& error) {
      notes_->push_back(std::string(error.in_file(path.string()).what()) +
                        "; without this image, no obstacle goes on any ground that the game keeps "
                        "clear, in case it is water, unless " +
                        Message::suggesting("wall-tile") + " names one");
    }
    return entry->second;
  }

  const Files* files_;
  Notes* notes_;
  std::map<const Tileset*, std::optional<PngImage>> images_;
};

}  // namespace

std::set<TileId> find_water(const TileMap& map, std::span<const Tileset> tilesets,
                            const Palette& palette, const Habits& habits, const Files& files,
                            Notes& notes) {
  std::set<TileId> on_floor;
  map.walls.inverted().for_each(
      [&](Point cell) { on_floor.insert(map.stack(cell).begin(), map.stack(cell).end()); });
  on_floor.erase(no_tile);

  Images images(files, notes);
  const auto is_partly_blue = [&](TileId tile) {
    const Tileset& tileset = tilesets[palette[tile].tileset];
    return palette[tile].value == 0
               ? std::nullopt
               : images.is_partly_blue(tileset,
                                       (palette[tile].value & Layer::gid_bits) - tileset.first);
  };
  std::set<TileId> open_water;
  for (const TileId tile : on_floor) {
    if (habits[tile].is_ground &&
        (palette[tile].is_animated ||
         (habits.is_kept_clear(tile) && is_partly_blue(tile).value_or(true))))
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
    if (std::ranges::any_of(sides, faces_water) && is_partly_blue(tile).value_or(false))
      water.insert(tile);
  }
  return water;
}

}  // namespace gridtune::art
