#include <ranges>

#include "formats/paths.hpp"
#include "formats/strings.hpp"
#include "formats/tiled/objects.hpp"

namespace gridtune::tiled {
namespace {

std::vector<Pixel> read_points(const File& file, const Element& polygon) {
  const std::string text = polygon.value("points");
  std::vector<Pixel> points;
  ListItems items(text, {0, text.size()});
  for (Span first = items.next(); first.begin != first.end; first = items.next()) {
    const auto x = parse_number<double>(first.in(text));
    const auto y = parse_number<double>(items.next().in(text));
    if (!x || !y) throw file.error(polygon, "the points of this polygon are not pairs of numbers");
    points.push_back({*x, *y});
  }
  return points;
}

void apply_outline(const File& file, const Element& element, Shape& shape) {
  if (element.child("point") != nullptr) shape.kind = Shape::Kind::point;
  if (element.child("ellipse") != nullptr) shape.kind = Shape::Kind::ellipse;
  if (element.child("polyline") != nullptr) shape.kind = Shape::Kind::polyline;
  if (const Element* polygon = element.child("polygon")) {
    shape.kind = Shape::Kind::polygon;
    shape.points = read_points(file, *polygon);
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
        resolve(file->path(), instance->value("template")).lexically_normal();
    if (chain.size() > longest_chain)
      throw map_->error(element, "the template " + path.string() + " includes itself");

    std::unique_ptr<Template>& known = templates_[path];
    if (!known)
      known = std::make_unique<Template>(open_reference(*file, *instance, "template", "template"));
    const Element* const object = known->file.root().child("object");
    if (object == nullptr)
      throw known->file.error(known->file.root(), "this template has no object");
    chain.push_back({&known->file, &known->tilesets, object});
  }
  return chain;
}

void ObjectReader::apply_tile(const Link& link, Object& object) const {
  const TileValue gid = link.file->gid(*link.element, "gid") & Layer::gid_bits;
  if (gid == 0) return;
  if (!link.tilesets->knows(gid)) {
    throw link.file->error(*link.element, "this object has the GID " + std::to_string(gid) +
                                              ", which is in no tileset");
  }
  const Tilesets::Tile tile = link.tilesets->tile(gid);
  Shape& shape = object.shape;
  shape.kind = Shape::Kind::tile;
  shape.pivot = tile.pivot.value_or(Pixel{isometric_ ? 0.5 : 0, 1});
  if (shape.size.x == 0) shape.size.x = tile.size.x;
  if (shape.size.y == 0) shape.size.y = tile.size.y;
  if (object.type.empty()) object.type = tile.type;
}

Object ObjectReader::read(const Element& element, Pixel offset) {
  const std::vector<Link> chain = chain_of(element);
  Object object;
  Shape& shape = object.shape;
  shape.anchor = {map_->real(element, "x") + offset.x, map_->real(element, "y") + offset.y};

  const Link* tiled = nullptr;
  for (const Link& link : std::views::reverse(chain)) {
    const File& file = *link.file;
    const Element& each = *link.element;
    if (each.find("name") != nullptr) object.name = each.value("name");
    if (!class_of(each).empty()) object.type = class_of(each);
    if (each.find("gid") != nullptr) tiled = &link;
    shape.size = {file.real(each, "width", shape.size.x), file.real(each, "height", shape.size.y)};
    shape.rotation = file.real(each, "rotation", shape.rotation);
    apply_outline(file, each, shape);
  }
  if (tiled != nullptr) apply_tile(*tiled, object);
  return object;
}

}  // namespace gridtune::tiled
