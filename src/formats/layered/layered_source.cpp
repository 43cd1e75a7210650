#include "formats/layered/layered_source.hpp"

#include "gridtune/error.hpp"

#include "base/strings.hpp"
#include "formats/layered/hints.hpp"
#include "formats/layered/movement_parts.hpp"
#include "formats/layered/survey.hpp"

namespace gridtune {

Frame LayeredSource::frame(std::span<const Selector> walls) const {
  const Layer* first = nullptr;
  const Parts parts = parts_named_by(model(), walls);
  for (const Parts::Tiles& tiles : parts.tiles.empty() ? parts.fixed_tiles : parts.tiles) {
    const Layer& layer = model().layers[tiles.layer];
    if (first == nullptr) first = &layer;
    if (layer.frame != first->frame) {
      throw Error("the wall layers " + in_quotes(first->path) + " and " + in_quotes(layer.path) +
                  " are on different grids");
    }
  }
  return first == nullptr ? model().frame : first->frame;
}

std::optional<Mask> LayeredSource::select(const Selector& selector, Role role, const Walls& walls,
                                          Notes& notes) const {
  if (selector.kind == Selector::Kind::property && model().property_fault)
    throw model().property_fault();
  std::optional<Parts> parts = parts_named(model(), selector);
  if (!parts) return std::nullopt;
  if (role == Role::walls) parts = only_walls(model(), std::move(*parts), walls);
  for (const Parts::Tiles& tiles : parts->tiles) {
    if (const Fault& fault = model().layers[tiles.layer].fault) throw fault();
  }
  for (const std::size_t index : parts->objects) {
    if (const Fault& fault = model().objects[index].fault) throw fault();
  }
  const auto polylines = std::ranges::count_if(parts->objects, [this](std::size_t index) {
    return model().objects[index].shape.kind == Shape::Kind::polyline;
  });
  if (polylines > 0 && (role != Role::walls || !walls.has_fences))
    notes.emplace_back(selector.text + " includes " + count_of(polylines, "polyline") +
                       ", and those cover no cells");
  return cells_of(model(), *parts, walls.frame, role);
}

std::vector<Offer> LayeredSource::offers() const { return list_offers(model()); }
Source::Candidates LayeredSource::candidates(Role role) const {
  return find_candidates(model(), role);
}

std::vector<Hint> LayeredSource::hints() const { return find_hints(model()); }

std::vector<NamedPlace> LayeredSource::objects_named(const Selector& selector, const Walls& walls,
                                                     Notes& notes) const {
  std::vector<NamedPlace> places;
  std::set<std::string> outside;
  for (const std::size_t index : parts_named_by(model(), {&selector, 1}).objects) {
    const Object& object = model().objects[index];
    NamedPlace place{name_of(object).empty() ? selector.text : name_of(object),
                     cells_under(object, walls.frame)};
    if (!place.cells.empty()) {
      places.push_back(std::move(place));
    } else if (object.shape.kind != Shape::Kind::polyline) {
      outside.insert(in_quotes(place.name));
    }
  }
  if (!outside.empty())
    notes.emplace_back("leaving out places that are off the map: " +
                       list_of(std::vector(outside.begin(), outside.end())));
  return places;
}

bool LayeredSource::has_property(const std::string& name) const {
  if (model().property_fault) throw model().property_fault();
  return model_has_property(model(), name);
}

SideLists LayeredSource::side_lists(std::span<const std::string> properties,
                                    const Frame& frame) const {
  return side_lists_in(model(), properties, frame);
}

std::optional<Fences> LayeredSource::fences(const Selector& selector, const Frame& frame) const {
  return fences_in(model(), parts_named_by(model(), {&selector, 1}), frame);
}

std::vector<Reference> LayeredSource::references(const std::string& property, Role owner,
                                                 const Frame& frame) const {
  return references_in(model(), property, owner, frame);
}

void LayeredSource::for_each_occupant(const Walls& walls,
                                      const std::function<void(const Occupant&)>& visit) const {
  // A door, a chest or a person is seldom more than two cells by two.
  constexpr std::size_t largest_thing = 4;
  const Parts parts = wall_parts(model(), walls);
  for (std::size_t index = 0; index < model().objects.size(); ++index) {
    const bool is_wall = parts.objects.contains(index);
    if (is_wall && !is_more_than_wall(model(), parts, index)) continue;
    const Object& object = model().objects[index];
    Occupant occupant{NamedPlace{name_of(object), cells_under(object, walls.frame)},
                      selector_for(model(), object)};
    const bool is_picture = object.shape.kind == Shape::Kind::tile || object.marker_point;
    occupant.is_zone = !is_wall && !is_picture && occupant.place.cells.size() > largest_thing;
    visit(occupant);
  }
}

Mask LayeredSource::fixed_walls(const Walls& walls, Notes& notes) const {
  Parts fixed = wall_parts(model(), walls);
  for (const Parts::Tiles& tiles : fixed.tiles) {
    const Layer& layer = model().layers[tiles.layer];
    if (layer.shifted &&
        cells_of(model(), {.tiles = {tiles}, .objects = {}}, walls.frame).first()) {
      notes.emplace_back("the layer " + in_quotes(layer.path) +
                         " holds walls and has an offset, which is ignored");
    }
  }
  std::erase_if(fixed.tiles,
                [this](const Parts::Tiles& tiles) { return can_write(model(), tiles); });
  std::erase_if(fixed.objects, [&](std::size_t index) {
    return can_cut(model(), model().objects[index], walls.frame);
  });
  Mask cells = cells_of(model(), fixed, walls.frame);
  std::erase_if(fixed.objects,
                [&](std::size_t index) { return !model().objects[index].is_referred_to; });
  const Mask referred_to = cells_of(model(), {.tiles = {}, .objects = fixed.objects}, walls.frame);
  const auto note = [&](const Mask& locked, const char* why) {
    if (locked.first())
      notes.emplace_back("locking " + count_of(locked.count(), "wall cell") + why);
  };
  note(cells - referred_to, " whose shape or layer cannot be edited");
  note(referred_to, " of objects that a property refers to");
  return cells;
}

Rewrite LayeredSource::rewrite(const WriteRequest& request) const {
  Plan plan = plan_edits(model(), request);
  std::string bytes = write(plan, request.destination);
  return {.bytes = std::move(bytes), .warnings = {}, .warning_messages = std::move(plan.warnings)};
}

std::string wrong_count(const std::string& what, std::size_t found, std::size_t expected) {
  return what + " has " + count_of(static_cast<std::int64_t>(found), "cell") + " where " +
         std::to_string(expected) + " are expected";
}

std::vector<TileValue> read_values(std::string_view text, Span list, std::size_t count,
                                   const std::string& what) {
  std::vector<TileValue> values;
  ListItems items(text, list);
  for (Span item = items.next(); item.begin != item.end; item = items.next()) {
    const std::optional<TileValue> value = parse_number<TileValue>(item.in(text));
    if (!value)
      throw Error(what + " holds " + in_quotes(item.in(text)) + ", which is not a tile",
                  Place::in(text, item.begin));
    values.push_back(*value);
  }
  if (values.size() != count)
    throw Error(wrong_count(what, values.size(), count), Place::in(text, list.begin));
  return values;
}

void write_values(std::string_view text, Span list, const std::map<std::size_t, TileValue>& values,
                  Splices& splices) {
  ListItems items(text, list);
  std::size_t next = 0;
  for (const auto& [index, value] : values) {
    Span item;
    for (; next <= index; ++next) item = items.next();
    splices.replace(item, std::to_string(value));
  }
}

}  // namespace gridtune
