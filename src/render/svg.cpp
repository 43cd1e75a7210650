#include <array>
#include <charconv>

#include "gridtune/render.hpp"

#include "base/base64.hpp"
#include "base/hex.hpp"
#include "image/png.hpp"
#include "render/drawing.hpp"

namespace gridtune {
namespace {

std::string number(double value) {
  std::array<char, 32> text{};
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value,
                                     std::chars_format::general, 6)
                           .ptr};
}

std::string attribute(std::string_view name, std::string_view value) {
  return value.empty() ? "" : " " + std::string(name) + "=\"" + std::string(value) + '"';
}
std::string attribute(std::string_view name, double value) {
  return attribute(name, number(value));
}
std::string colour(std::string_view name, Colour value) {
  return attribute(name, colour_name(value << 8 | 0xFF));
}

std::string escape(std::string_view text) {
  std::string escaped;
  for (const std::string& character : characters_of(text)) {
    escaped += character == "&"   ? "&amp;"
               : character == "<" ? "&lt;"
               : character == ">" ? "&gt;"
                                  : character;
  }
  return escaped;
}

// A rectangle for each run of one colour, in the mosaic's own units. A large map would need so
// many that it goes in as an image instead.
std::string element(const Mosaic& mosaic) {
  constexpr std::size_t most_tiles = 128 * 128;
  const Pixels& colours = mosaic.colours;
  std::string text = R"(<g shape-rendering="crispEdges" transform="translate()" +
                     to_string(mosaic.corner) + ") scale(" + to_string(mosaic.tile) + ")\">\n";
  if (colours.values().size() > most_tiles) {
    return text + R"(<image style="image-rendering:pixelated")" +
           attribute("width", colours.width()) + attribute("height", colours.height()) +
           attribute("href", "data:image/png;base64," + to_base64(encode_png(colours))) + "/></g>";
  }
  for (int y = 0; y < colours.height(); ++y) {
    for (int x = 0, end = 0; x < colours.width(); x = end) {
      while (end < colours.width() && colours[{end, y}] == colours[{x, y}]) ++end;
      text += "<rect" + attribute("x", x) + attribute("y", y) + attribute("width", end - x) +
              R"( height="1")" + colour("fill", colours[{x, y}]) + "/>";
    }
    text += '\n';
  }
  return text + "</g>";
}

std::string element(const Stroke& stroke) {
  if (stroke.points.size() == 1) {
    return "<circle" + attribute("class", stroke.role) + attribute("cx", stroke.points[0].x) +
           attribute("cy", stroke.points[0].y) + attribute("r", stroke.width / 2) +
           colour("fill", stroke.colour) + "/>";
  }
  std::string points;
  for (const Xy point : stroke.points)
    points += (points.empty() ? "" : " ") + number(point.x) + "," + number(point.y);
  return "<polyline" + attribute("class", stroke.role) + attribute("points", points) +
         R"( fill="none")" + colour("stroke", stroke.colour) +
         attribute("stroke-width", stroke.width) + "/>";
}

std::string element(const Label& label) {
  return "<text" + attribute("x", label.baseline.x) + attribute("y", label.baseline.y) +
         attribute("font-size", label.lettering.size) +
         attribute("font-weight", label.lettering.bold ? "bold" : "") +
         colour("fill", label.lettering.colour) + ">" + escape(label.text) + "</text>";
}

}  // namespace

std::string Picture::svg() const {
  const Drawing drawing = lay_out(*scene_, view_of(*scene_));
  const std::string size = attribute("width", drawing.width) + attribute("height", drawing.height);
  std::string text =
      R"(<svg xmlns="http://www.w3.org/2000/svg")" + size +
      attribute("viewBox", "0 0 " + number(drawing.width) + " " + number(drawing.height)) +
      R"( font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace" stroke-linecap="round" stroke-linejoin="round">)" +
      "\n<title>" + escape(scene_->title) + "</title>\n<desc>" + escape(scene_->figures) +
      "</desc>\n<rect" + size + colour("fill", ink::paper) + "/>\n";
  for (const auto& shape : drawing.shapes)
    text += std::visit([](const auto& each) { return element(each); }, shape) + '\n';
  return text + "</svg>\n";
}

}  // namespace gridtune
