#include "formats/layered/plain_walls.hpp"

#include <limits>
#include <tuple>

#include "grid/level_storage.hpp"

namespace gridtune {
namespace {

// Whatever all wall tiles have, such as `collides`, is no tile's own. So the plain ones are those
// that have least.
void keep_plain_tiles(const Model& model, Parts& parts, const Walls& walls, const Mask& named) {
  // By whether it has a side list, whether it is only ever part of a place or the like, and its
  // count.
  using Rank = std::tuple<bool, bool, std::ptrdiff_t>;
  const auto rank_of = [&](TileValue gid, bool is_named) -> Rank {
    const auto tile = model.tile_properties.find(gid);
    if (tile == model.tile_properties.end()) return {false, is_named, 0};
    return {has_side_list(tile->second, walls), is_named, count_set(tile->second)};
  };
  std::vector<std::map<TileValue, bool>> only_named(parts.tiles.size());
  Rank best{false, true, std::numeric_limits<std::ptrdiff_t>::max()};
  for (std::size_t i = 0; i < parts.tiles.size(); ++i) {
    model.layers[parts.tiles[i].layer].for_each_tile([&](Point cell, TileValue value) {
      const Point at = cell - walls.frame.origin;
      if (parts.tiles[i].holds(value))
        only_named[i].try_emplace(value, true).first->second &=
            named.contains(at) && named.test(at);
    });
    for (const auto& [value, is_named] : only_named[i])
      best = std::min(best, rank_of(value, is_named));
  }
  for (std::size_t i = 0; i < parts.tiles.size(); ++i) {
    std::optional<std::set<TileValue>>& values = parts.tiles[i].values;
    if (!only_named[i].empty()) {
      values.emplace();
      for (const auto& [value, is_named] : only_named[i]) values->insert(value);
    }
    // With no wall on the layer to go by, the selector's own values say what to write.
    if (values)
      std::erase_if(*values,
                    [&](TileValue value) { return rank_of(value, only_named[i][value]) > best; });
  }
}

void keep_plain_objects(const Model& model, Parts& parts, const Walls& walls, const Mask& named) {
  // What several walls all have is no more their own than a class's properties are.
  Properties shared;
  if (parts.objects.size() > 1) shared = model.objects[*parts.objects.begin()].own_properties;
  for (const std::size_t index : parts.objects) {
    const Properties& own = model.objects[index].own_properties;
    std::erase_if(shared,
                  [&](const Property& each) { return std::ranges::find(own, each) == own.end(); });
  }
  const Parts all = parts;
  std::erase_if(parts.objects, [&](std::size_t index) {
    const Object& object = model.objects[index];
    const bool is_special = all.by_own_property.contains(index)
                                ? is_more_than_wall(model, all, index)
                                : count_set(object.own_properties) > count_set(shared);
    return is_special || !named.members_among(cells_under(object, walls.frame)).empty();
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

std::ptrdiff_t count_set(const Properties& properties) {
  return std::ranges::count_if(properties, [](const Property& each) {
    return !each.second.empty() && !is_same_value(each.second, "false") &&
           !is_same_value(each.second, "0");
  });
}

Parts plain_walls(const Model& model, Parts parts, const Walls& walls, const Level& level) {
  const Mask named = named_cells(level);
  keep_plain_tiles(model, parts, walls, named);
  keep_plain_objects(model, parts, walls, named);
  return parts;
}

}  // namespace gridtune
