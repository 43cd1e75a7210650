#include <ranges>

#include "base/file_names.hpp"
#include "base/strings.hpp"
#include "formats/tiled/objects.hpp"

namespace gridtune::tiled {
namespace {

/// Nothing unless they are pairs of numbers.
std::optional<std::vector<Pixel>> read_points(const Element& polygon) {
  const std::string text = polygon.value("points");
  std::vector<Pixel> points;
  ListItems items(text, {0, text.size()});
  for (Span first = items.next(); first.begin != first.end; first = items.next()) {
    const auto x = parse_number<double>(first.in(text));
    const auto y = parse_number<double>(items.next().in(text));
    if (!x || !y) return std::nullopt;
    points.push_back({*x, *y});
  }
  return points;
}

void apply_outline(const File& file, const Element& element, Shape& shape) {
  if (element.child("point") != nullptr) shape.kind = Shape::Kind::point;
  if (element.child("ellipse") != nullptr) shape.kind = Shape::Kind::ellipse;
  if (element.child("capsule") != nullptr) shape.kind = Shape::Kind::capsule;
  if (const Element* polyline = element.child("polyline")) {
    shape.kind = Shape::Kind::polyline;
    // Its points matter only to a fence, which will say that there are none.
    shape.points = read_points(*polyline).value_or(std::vector<Pixel>{});
  }
  if (const Element* polygon = element.child("polygon")) {
    shape.kind = Shape::Kind::polygon;
    std::optional<std::vector<Pixel>> points = read_points(*polygon);
    if (!points) throw file.error(*polygon, "the points of this polygon are not pairs of numbers");
    shape.points = std::move(*points);
  }
}

}  // namespace

std::vector<ObjectReader::Link> ObjectReader::chain_of(const Element& element) {
  // Tiled itself never chains templates, so a chain this long can only be a loop.
  constexpr std::size_t longest_chain = 8;
  std::vector<Link> chain{{map_, tilesets_, &element}};
  while (!chain.back().element->value("template").empty()) {
    const auto [file, tilesets, instance] = chain.back();
    const std::filesystem::path path =
        normal_path(resolve(*linked_->files(), file->path(), instance->value("template")));
    if (chain.size() > longest_chain)
      throw map_->error(element, "the template " + to_name(path) + " includes itself");

    std::unique_ptr<Template>& known = templates_[path];
    if (!known)
      known = std::make_unique<Template>(
          open_reference(*file, *instance, "template", "template", *linked_), *classes_, *linked_);
    const Element* const object = known->file.root().child("object");
    if (object == nullptr)
      throw known->file.error(known->file.root(), "this template has no object");
    chain.push_back({&known->file, &known->tilesets, object});
  }
  return chain;
}

const ObjectReader::Link* ObjectReader::link_with_tile(std::span<const Link> chain) {
  const auto found = std::ranges::find_if(
      chain, [](const Link& link) { return link.element->find("gid") != nullptr; });
  return found == chain.end() ? nullptr : &*found;
}

Shape ObjectReader::shape_of(std::span<const Link> chain, Pixel offset) {
  const Link& own = chain.front();
  Shape shape{.anchor = {own.file->real(*own.element, "x") + offset.x,
                         own.file->real(*own.element, "y") + offset.y}};
  for (const Link& link : std::views::reverse(chain)) {
    const File& file = *link.file;
    const Element& each = *link.element;
    // An instance keeps its template's size unless it gives a whole one.
    const Pixel size{file.real(each, "width"), file.real(each, "height")};
    if (&link == &chain.back() || (size.x > 0 && size.y > 0)) shape.size = size;
    shape.rotation = file.real(each, "rotation", shape.rotation);
    apply_outline(file, each, shape);
  }
  return shape;
}

Shape ObjectReader::showing(const Tilesets::Tile& tile, Shape shape) const {
  shape.kind = Shape::Kind::tile;
  if (shape.size.x == 0) shape.size.x = tile.size.x;
  if (shape.size.y == 0) shape.size.y = tile.size.y;
  shape.pivot = tile.pivot.value_or(Pixel{projection_->is_isometric() ? 0.5 : 0, 1});
  // The offset is scaled and turned with the picture, just as moving its pivot would be.
  if (tile.size.x > 0) shape.pivot.x -= tile.offset.x / tile.size.x;
  if (tile.size.y > 0) shape.pivot.y -= tile.offset.y / tile.size.y;
  return shape;
}

void ObjectReader::apply_tile(const Link& link, const Element& instance, Object& object) const {
  const TileValue gid = link.file->gid(*link.element, "gid") & Layer::gid_bits;
  if (gid == 0) return;
  const Tilesets::Tile unknown;
  const Tilesets::Tile& tile = link.tilesets->knows(gid) ? link.tilesets->tile(gid) : unknown;
  if (&tile == &unknown) {
    object.fault = [map = map_, &instance, gid] {
      return map->error(
          instance, "this object has the GID " + std::to_string(gid) + ", which is in no tileset");
    };
  }
  if (object.type.empty()) object.type = tile.type;
  object.has_shapes = tile.has_shapes;
  object.properties = overlaid(tile.properties, object.properties);
  object.shape = projection_->ground_under(showing(tile, std::move(object.shape)));
}

Object ObjectReader::read(const Element& element, Pixel offset) {
  const std::vector<Link> chain = chain_of(element);
  Object object{.own_properties = classes_->own_properties(element), .id = element.value("id")};
  object.error = [map = map_, &element](std::string message) {
    return map->error(element, std::move(message));
  };
  object.shape = shape_of(chain, offset);
  for (const Link& link : std::views::reverse(chain)) {
    const Element& each = *link.element;
    if (!each.value("name").empty()) object.name = each.value("name");
    if (!class_of(each).empty()) object.type = class_of(each);
    object.properties = overlaid(std::move(object.properties), classes_->own_properties(each));
  }
  if (const Link* const link = link_with_tile(chain)) apply_tile(*link, element, object);
  object.properties = overlaid(classes_->defaults(object.type), object.properties);
  return object;
}

std::optional<TileObject> ObjectReader::read_picture(const Element& element) {
  const std::vector<Link> chain = chain_of(element);
  const Link* const link = link_with_tile(chain);
  const TileValue gid = link == nullptr ? 0 : link->file->gid(*link->element, "gid");
  const TileValue bare = gid & Layer::gid_bits;
  if (bare == 0) return std::nullopt;

  const Tilesets& tilesets = *link->tilesets;
  TileObject object{
      link->file, gid,
      showing(tilesets.knows(bare) ? tilesets.tile(bare) : Tilesets::Tile{}, shape_of(chain, {}))};
  bool visible = true;
  for (const Link& each : std::views::reverse(chain)) {
    visible = each.element->flag("visible", visible);
    object.opacity = each.file->real(*each.element, "opacity", object.opacity);
  }
  if (!visible) object.opacity = 0;
  return object;
}

}  // namespace gridtune::tiled
