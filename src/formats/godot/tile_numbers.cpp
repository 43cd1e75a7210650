#include "formats/godot/tile_numbers.hpp"

#include "base/file_names.hpp"

namespace gridtune::godot {
namespace {

std::optional<TileKey> parse_tile_key(std::string_view text) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  std::string list(text.substr(0, slash));
  std::ranges::replace(list, ':', ',');
  std::vector<std::string_view> parts = split_list(list);
  if (parts.size() == 1) parts.resize(3, "0");
  parts.push_back(slash == text.size() ? "0" : text.substr(slash + 1));
  std::vector<int> numbers;
  for (const std::string_view part : parts) {
    if (const auto number = parse_number<int>(part)) numbers.push_back(*number);
  }
  if (parts.size() != 4 || numbers.size() != 4) return std::nullopt;
  return TileKey{numbers[0], numbers[3], {numbers[1], numbers[2]}};
}

}  // namespace

TileNumbers::TileNumbers(const TileLayers& scene) {
  for (std::size_t index = 0; index < scene.tile_sets.size(); ++index) {
    for (const auto& [id, atlas] : scene.tile_sets[index].sources) {
      tiles_.insert({index, {id}});
      sheets_[{index, id}].places = atlas.places;
    }
    for (const auto& [key, tile] : scene.tile_sets[index].tiles) {
      if (key.place.x >= 0 && key.place.y >= 0) tiles_.insert({index, key});
    }
  }
  for (const TileLayer& layer : scene.layers)
    layer.cells.for_each(
        [&](Point /*at*/, Cell cell) { tiles_.insert({layer.tile_set, cell.key}); });
  for (const auto& [index, key] : tiles_) {
    Point& places = sheets_[{index, key.source, key.alternative}].places;
    places = {std::max(places.x, key.place.x + 1), std::max(places.y, key.place.y + 1)};
  }
  std::int64_t first = 1;
  for (auto& [name, sheet] : sheets_) {
    by_first_[sheet.first = static_cast<TileValue>(first)] = name;
    first += std::int64_t{sheet.places.x} * sheet.places.y;
    if (first > Layer::gid_bits) throw Error("the scene's atlases go past the limit of 2^28 tiles");
  }
}

std::optional<TileValue> TileNumbers::value_of(std::size_t tile_set, TileKey key) const {
  const auto found = sheets_.find({tile_set, key.source, key.alternative});
  if (found == sheets_.end()) return std::nullopt;
  const auto [first, places] = found->second;
  const auto [x, y] = key.place;
  if (x < 0 || y < 0 || x >= places.x || y >= places.y) return std::nullopt;
  return first + y * places.x + x;
}

Cell TileNumbers::cell_of(TileValue value) const {
  const auto& [first, name] = *std::prev(by_first_.upper_bound(value & Layer::gid_bits));
  const auto id = static_cast<int>((value & Layer::gid_bits) - first);
  const int columns = sheets_.at(name).places.x;
  return {{name.source, name.alternative, {id % columns, id / columns}}, value & ~Layer::gid_bits};
}

TileSpelling TileNumbers::spelling_for(const TileLayer& layer) const {
  const auto parse = [this, tile_set = layer.tile_set](std::string_view text) {
    const std::optional<TileKey> key = parse_tile_key(text);
    return key ? value_of(tile_set, *key) : std::nullopt;
  };
  const auto spell = [this, is_of_3 = layer.is_of_3](TileValue value) {
    const auto [source, alternative, place] = cell_of(value).key;
    std::string text = std::to_string(source);
    if (!is_of_3 || place != Point{})
      text += ":" + std::to_string(place.x) + ":" + std::to_string(place.y);
    return alternative == 0 ? text : text + "/" + std::to_string(alternative);
  };
  return {parse, spell, "tile"};
}

void TileNumbers::describe(const TileLayers& scene, Model& model) const {
  for (const auto& [name, sheet] : sheets_) {
    const TileSet& set = scene.tile_sets[name.tile_set];
    const Atlas atlas = set.sources.contains(name.source) ? set.sources.at(name.source) : Atlas{};
    const bool is_plain_grid =
        atlas.image && atlas.corner.x == atlas.corner.y && atlas.gap.x == atlas.gap.y;
    model.tilesets.push_back({.name = to_name(atlas.image.value_or("").filename()) + " " +
                                      std::to_string(name.source) + "/" +
                                      std::to_string(name.alternative),
                              .first = sheet.first,
                              .count = static_cast<TileValue>(sheet.places.x * sheet.places.y),
                              .columns = sheet.places.x,
                              .tile_size = atlas.tile_size,
                              .has_autotiles = set.has_autotiles,
                              .image = is_plain_grid ? to_name(*atlas.image) : "",
                              .margin = std::max(atlas.corner.x, 0),
                              .spacing = std::max(atlas.gap.x, 0)});
  }
  for (const auto& [index, key] : tiles_) {
    const TileSet& set = scene.tile_sets[index];
    const Tile* const tile = set.find(key);
    if (tile == nullptr) continue;
    const TileValue value = value_of(index, key).value();
    if (tile->has_shapes) model.shaped_tiles.insert(value);
    if (!tile->properties.empty()) model.tile_properties[value] = tile->properties;
    if (const std::string& name = set.sources.at(key.source).name; !name.empty())
      model.tile_classes[name].insert(value);
  }
}

}  // namespace gridtune::godot
