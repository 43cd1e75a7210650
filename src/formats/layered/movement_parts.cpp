#include "formats/layered/movement_parts.hpp"

#include "base/strings.hpp"

namespace gridtune {
namespace {

/// Such as: 'Gate' (id 12). LDtk's ids are for programs, so there it goes by where it stands.
std::string label_of(const Object& object, const Frame& frame) {
  const std::string& name = name_of(object);
  const std::vector<Point> cells = cells_under(object, frame, Role::spot);
  const std::string place = parse_number<int>(object.id) ? " (id " + object.id + ")"
                            : cells.empty()              ? ""
                                            : " at " + to_string(cells.front() + frame.origin);
  return (name.empty() ? "without a name" : in_quotes(name)) + place;
}

/// The borders along the staircase that keeps closest to the line between two corners of cells.
void add_fence(Point from, Point to, const Frame& frame, Fences& fences) {
  const auto add = [&](Point cell, Movement::Side side) {
    if (cell.x >= 0 && cell.y >= 0 && cell.x < frame.width && cell.y < frame.height)
      fences.push_back({cell, side});
  };
  // From the same end, whichever way it was drawn.
  if (to < from) std::swap(from, to);
  const std::int64_t across = std::abs(std::int64_t{to.x} - from.x);
  const std::int64_t down = std::int64_t{to.y} - from.y;
  for (Point at = from; at != to;) {
    const std::int64_t done_across = std::abs(std::int64_t{at.x} - from.x);
    if ((2 * done_across + 1) * down < (2 * (std::int64_t{at.y} - from.y) + 1) * across) {
      const int x = to.x > at.x ? at.x++ : --at.x;
      at.y == frame.height ? add({x, at.y - 1}, Movement::Side::down)
                           : add({x, at.y}, Movement::Side::up);
    } else {
      const int y = at.y++;
      at.x == frame.width ? add({at.x - 1, y}, Movement::Side::right)
                          : add({at.x, y}, Movement::Side::left);
    }
  }
}

}  // namespace

bool model_has_property(const Model& model, const std::string& name) {
  const auto has_it = [&](const Properties& properties) {
    return find_property(properties, {&name, 1}) != nullptr;
  };
  return std::ranges::any_of(model.objects, has_it, &Object::properties) ||
         std::ranges::any_of(model.tile_properties,
                             [&](const auto& tile) { return has_it(tile.second); }) ||
         model.reference_properties.contains(name);
}

SideLists side_lists_in(const Model& model, std::span<const std::string> properties,
                        const Frame& frame) {
  std::map<TileValue, const Property*> tiles;
  for (const auto& [gid, all] : model.tile_properties) {
    if (const Property* const list = find_property(all, properties)) tiles[gid] = list;
  }
  SideLists lists;
  for (const Layer& layer : model.layers) {
    if (layer.kind != Layer::Kind::tiles || tiles.empty()) continue;
    if (layer.fault) throw layer.fault();
    layer.for_each_tile([&](Point cell, TileValue gid) {
      const auto tile = tiles.find(gid);
      if (tile == tiles.end()) return;
      const auto& [name, value] = *tile->second;
      const std::optional<SideSet> sides = parse_sides(value);
      if (!sides) {
        throw Error("in the property " + in_quotes(name) + " of the tile at " + to_string(cell) +
                    " on the layer " + in_quotes(layer.path) + " (GID " + std::to_string(gid) +
                    "), " + why_not_sides(value));
      }
      const Point at = cell - frame.origin;
      if (at.x >= 0 && at.y >= 0 && at.x < frame.width && at.y < frame.height) lists[at] = *sides;
    });
  }
  for (const Object* object : objects_from_the_bottom(model)) {
    const Property* const list = find_property(object->properties, properties);
    if (list == nullptr) continue;
    const std::optional<SideSet> sides = parse_sides(list->second);
    if (!sides) {
      throw object->error("in the property " + in_quotes(list->first) + " of the object " +
                          label_of(*object, frame) + ", " + why_not_sides(list->second));
    }
    for_each_cell(object->shape, frame, [&](Point cell) { lists[cell] = *sides; });
  }
  return lists;
}

std::optional<Fences> fences_in(const Model& model, const Parts& parts, const Frame& frame) {
  std::optional<Fences> fences;
  for (const std::size_t index : parts.objects) {
    const Object& object = model.objects[index];
    if (object.shape.kind != Shape::Kind::polyline) continue;
    if (object.shape.points.empty()) {
      throw object.error("the points of the polyline " + label_of(object, frame) +
                         " are not pairs of numbers");
    }
    if (!fences) fences.emplace();
    const std::vector<Point> corners = snapped_corners(object.shape, frame);
    for (std::size_t i = 1; i < corners.size(); ++i)
      add_fence(corners[i - 1], corners[i], frame, *fences);
  }
  return fences;
}

std::vector<Reference> references_in(const Model& model, const std::string& property, Role owner,
                                     const Frame& frame) {
  std::map<std::string_view, const Object*> by_id;
  for (const Object& object : model.objects) by_id[object.id] = &object;
  std::vector<Reference> references;
  for (const Object& object : model.objects) {
    const Property* const ids = find_property(object.properties, {&property, 1});
    if (ids == nullptr) continue;
    for (const std::string_view id : split_list(ids->second)) {
      if (id.empty() || id == "0") continue;
      const auto named = by_id.find(id);
      if (named == by_id.end()) {
        throw object.error("the property " + in_quotes(ids->first) + " of the object " +
                           label_of(object, frame) + " refers to " + in_quotes(id) +
                           ", which is the id of no object in this level");
      }
      const Object& other = *named->second;
      if (cells_under(other, frame, Role::spot).empty() &&
          !cells_under(object, frame, owner).empty()) {
        throw other.error("the object " + label_of(other, frame) + ", which " +
                          in_quotes(ids->first) + " of " + label_of(object, frame) +
                          " refers to, covers no cell of the map");
      }
      references.push_back(
          {NamedPlace{label_of(object, frame), cells_under(object, frame, owner)},
           NamedPlace{label_of(other, frame), cells_under(other, frame, Role::spot)}});
    }
  }
  return references;
}

}  // namespace gridtune
