#include "formats/ldtk/tile_sheet.hpp"

namespace gridtune::ldtk {
namespace {

std::string sheet_name(const Json& json) {
  const std::optional<Json> name =
      json.find("relPath") ? json.find("relPath") : json.find("identifier");
  const std::string path = name ? name->text() : "";
  return path.substr(path.find_last_of("/\\") + 1);
}

TileSheet read_tile_sheet(const Json& json, TileValue first) {
  const auto size = [&](std::string_view key) {
    return std::max(json.find_integer(key).value_or(0), 0);
  };
  TileSheet sheet{.json = json,
                  .uid = json.find_integer("uid"),
                  .padding = size("padding"),
                  .spacing = size("spacing")};
  const int side = size("tileGridSize");
  sheet.tileset = {.name = sheet_name(json), .first = first, .tile_size = {side, side}};
  if (side == 0) return sheet;

  // LDtk counts a tile that the edge of the image cuts short.
  const auto tiles_along = [&](std::string_view pixels, std::string_view tiles) -> std::int64_t {
    if (size(pixels) == 0) return size(tiles);
    const std::int64_t step = std::int64_t{side} + sheet.spacing;
    return (size(pixels) - 2 * std::int64_t{sheet.padding} + step - 1) / step;
  };
  const std::int64_t columns = tiles_along("pxWid", "__cWid");
  const std::int64_t rows = tiles_along("pxHei", "__cHei");
  if (columns > 0 && rows > 0 && columns * rows <= unknown_tile - first) {
    sheet.tileset.columns = static_cast<int>(columns);
    sheet.tileset.count = static_cast<TileValue>(columns * rows);
  }
  return sheet;
}

}  // namespace

PixelPair TileSheet::corner_of(int id) const {
  const std::int64_t step = std::int64_t{tileset.tile_size.x} + spacing;
  const auto [column, row] = place_of(id);
  return {padding + column * step, padding + row * step};
}

std::vector<TileSheet> read_tile_sheets(const Json& definitions) {
  std::vector<TileSheet> sheets;
  TileValue first = 1;
  for (const Json& json : definitions.list("tilesets")) {
    sheets.push_back(read_tile_sheet(json, first));
    first += sheets.back().tileset.count;
  }
  return sheets;
}

}  // namespace gridtune::ldtk
