#include "formats/tiled/projection.hpp"

#include <numbers>

#include "base/strings.hpp"

namespace gridtune::tiled {

Projection::Projection(const File& map) {
  const Element& root = map.root();
  if (root.tag == "tileset" || root.tag == "template") {
    throw map.error(root, "this is a Tiled " + root.tag + ", not a map; name a map that uses it");
  }
  if (root.tag != "map")
    throw map.error(root,
                    "this is neither a Tiled map nor an LDtk project, and holds no list of rows");
  const std::string orientation = root.value("orientation");
  isometric_ = orientation == "isometric";
  if (!orientation.empty() && orientation != "orthogonal" && orientation != "oblique" &&
      !isometric_) {
    throw map.error(root, "this map is " + in_quotes(orientation) +
                              "; only orthogonal, isometric and oblique maps are square grids");
  }
  tile_ = {static_cast<double>(map.integer(root, "tilewidth")),
           static_cast<double>(map.integer(root, "tileheight"))};
  if (tile_.x <= 0 || tile_.y <= 0) throw map.error(root, "the tile size must be positive");
  rows_ = parse_number<int>(root.value("height")).value_or(0);
  if (orientation == "oblique")
    skew_ = {map.real(root, "skewx") / tile_.y, map.real(root, "skewy") / tile_.x};
}

Transform Projection::to_screen() const {
  if (!isometric_) return {{}, {1, skew_.y}, {skew_.x, 1}};
  const double across = tile_.x / tile_.y / 2;
  return {{rows_ * tile_.x / 2, 0}, {across, 0.5}, {-across, 0.5}};
}

Pixel Projection::from_screen(Pixel offset) const {
  if (isometric_) {
    const double across = offset.x * tile_.y / tile_.x;
    return {offset.y + across, offset.y - across};
  }
  // A skew that flattens the map to a line cannot be undone.
  const double area = 1 - skew_.x * skew_.y;
  if (area == 0) return offset;
  return {(offset.x - skew_.x * offset.y) / area, (offset.y - skew_.y * offset.x) / area};
}

Shape Projection::ground_under(const Shape& picture) const {
  if (!isometric_) return picture;
  const double side = picture.size.x * tile_.y / tile_.x;
  // On the screen the square is a diamond, centred half its height above the picture's foot.
  const Pixel centre{(0.5 - picture.pivot.x) * picture.size.x,
                     (1 - picture.pivot.y) * picture.size.y - side / 2};
  const double radians = picture.rotation * std::numbers::pi / 180;
  const Pixel moved = from_screen({centre.x * std::cos(radians) - centre.y * std::sin(radians),
                                   centre.x * std::sin(radians) + centre.y * std::cos(radians)});
  return {.kind = Shape::Kind::tile,
          .anchor = {picture.anchor.x + moved.x, picture.anchor.y + moved.y},
          .size = {side, side},
          .pivot = {0.5, 0.5}};
}

}  // namespace gridtune::tiled
