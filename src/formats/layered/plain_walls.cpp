#include "formats/layered/plain_walls.hpp"

#include <limits>

#include "grid/level_storage.hpp"

namespace gridtune {
namespace {

/// A tileset often gives every tile the same properties, and leaves them blank on most.
std::ptrdiff_t count_set(const Properties& properties) {
  return std::ranges::count_if(properties, [](const Property& each) {
    return !each.second.empty() && !is_same_value(each.second, "false") &&
           !is_same_value(each.second, "0");
  });
}

// Whatever all wall tiles have, such as `collides`, is no tile's own. So the plain ones are those
// that have least.
void keep_plain_tiles(const Model& model, Parts& parts, const Walls& walls, const Mask& named) {
  constexpr std::ptrdiff_t never = std::numeric_limits<std::ptrdiff_t>::max();
  const auto extras_of = [&](TileValue gid) -> std::ptrdiff_t {
    const auto tile = model.tile_properties.find(gid);
    if (tile == model.tile_properties.end()) return 0;
    return has_side_list(tile->second, walls) ? never : count_set(tile->second);
  };
  std::vector<std::map<TileValue, std::ptrdiff_t>> extras(parts.tiles.size());
  std::ptrdiff_t least = never - 1;
  for (std::size_t i = 0; i < parts.tiles.size(); ++i) {
    model.layers[parts.tiles[i].layer].for_each_tile([&](Point cell, TileValue value) {
      const Point at = cell - walls.frame.origin;
      if (!parts.tiles[i].holds(value) || extras[i].contains(value)) return;
      if (named.contains(at) && named.test(at)) return;
      least = std::min(least, extras[i][value] = extras_of(value));
    });
  }
  for (std::size_t i = 0; i < parts.tiles.size(); ++i) {
    // With no wall to go by, the selector's own values say what to write.
    if (extras[i].empty()) continue;
    std::set<TileValue>& values = parts.tiles[i].values.emplace();
    for (const auto& [value, count] : extras[i]) {
      if (count == least) values.insert(value);
    }
  }
}

void keep_plain_objects(const Model& model, Parts& parts, const Walls& walls, const Mask& named) {
  const Parts all = parts;
  std::erase_if(parts.objects, [&](std::size_t index) {
    const Object& object = model.objects[index];
    const std::ptrdiff_t makes_it_a_wall = all.by_own_property.contains(index) ? 1 : 0;
    return is_more_than_wall(model, all, index) ||
           count_set(object.own_properties) > makes_it_a_wall ||
           !named.members_among(cells_under(object, walls.frame)).empty();
  });

  // Games find things by name, so a wall with a name that no other has is copied only for want of
  // any other.
  std::map<std::string, int> sharers;
  for (const std::size_t index : parts.objects) ++sharers[model.objects[index].name];
  std::set<std::size_t> common = parts.objects;
  std::erase_if(common, [&](std::size_t index) {
    const std::string& name = model.objects[index].name;
    return !name.empty() && sharers[name] == 1;
  });
  if (!common.empty()) parts.objects = std::move(common);
}

}  // namespace

Parts plain_walls(const Model& model, Parts parts, const Walls& walls, const Level& level) {
  const Mask named = named_cells(level);
  keep_plain_tiles(model, parts, walls, named);
  keep_plain_objects(model, parts, walls, named);
  return parts;
}

}  // namespace gridtune
