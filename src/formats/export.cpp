// New files, written so that gridtune reads them back with no options.
#include "gridtune/document.hpp"
#include "gridtune/error.hpp"

#include "base/base64.hpp"
#include "formats/flat/marker_colours.hpp"
#include "grid/level_storage.hpp"
#include "grid/thin_walls.hpp"
#include "image/png.hpp"

namespace gridtune {
namespace {

// Numbers are what other programs expect, but only glyphs can show markers and locks.
std::string to_csv(const Level& level) {
  const std::string text = to_text(level);
  const bool numbers = text.find_first_not_of(".#\n") == std::string::npos;
  std::string csv;
  for (const char glyph : text) {
    if (glyph == '\n') {
      csv.back() = '\n';
    } else {
      csv += {!numbers ? glyph : glyph == '#' ? '1' : '0', ','};
    }
  }
  return csv;
}

std::string to_png(const Level& level) {
  Grid<std::uint8_t> pixels(level.width(), level.height());
  auto pixel = pixels.values().begin();
  for (const char glyph : to_text(level)) {
    if (glyph != '\n') *pixel++ = static_cast<std::uint8_t>(exported_glyphs.find(glyph));
  }
  return encode_png(pixels, exported_colours);
}

/// A map whose tileset holds its own pictures, so that it is one file.
class TmxWriter {
 public:
  explicit TmxWriter(const Level& level) : level_(&level) {}

  std::string write() {
    add_tiles("Walls", floor_of(*level_).inverted(), '#');
    if (locks_of(*level_).first()) add_tiles("Locks", locks_of(*level_), '_', R"( opacity="0.5")");
    add_markers("Fire", level_->fires(), '*');
    add_markers("Start", level_->starts(), 'S');
    add_markers("Finish", level_->finishes(), 'F');
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
           R"(<map version="1.8" orientation="orthogonal" renderorder="right-down")" +
           size() + tile_size() + R"( infinite="0" backgroundcolor="#ffffff")" +
           attribute("nextlayerid", layers_ + 1) + attribute("nextobjectid", objects_ + 1) + ">\n" +
           tileset() + body_ + "</map>\n";
  }

 private:
  static constexpr int side = 16;
  static constexpr std::string_view tile_glyphs = "#SF*_";

  static std::string attribute(const std::string& name, std::int64_t value) {
    return " " + name + "=\"" + std::to_string(value) + "\"";
  }
  static std::string tile_size() {
    return attribute("tilewidth", side) + attribute("tileheight", side);
  }
  [[nodiscard]] std::string size() const {
    return attribute("width", level_->width()) + attribute("height", level_->height());
  }

  static std::string tileset() {
    std::string text = R"( <tileset firstgid="1" name="gridtune")" + tile_size() +
                       attribute("tilecount", tile_glyphs.size()) + " columns=\"0\">\n";
    for (int id = 0; id < std::ssize(tile_glyphs); ++id) {
      const std::uint32_t colour = exported_colour(tile_glyphs[id]);
      text += "  <tile" + attribute("id", id) + R"(><image format="png")" +
              attribute("width", side) + attribute("height", side) +
              R"(><data encoding="base64">)" +
              to_base64(encode_png(Grid<std::uint8_t>(side, side), {&colour, 1})) +
              "</data></image></tile>\n";
    }
    return text + " </tileset>\n";
  }

  void add_tiles(const std::string& name, const Mask& cells, char glyph,
                 const std::string& extra = "") {
    const char gid = static_cast<char>('1' + tile_glyphs.find(glyph));
    body_ += " <layer" + attribute("id", ++layers_) + " name=\"" + name + "\"" + size() + extra +
             ">\n  <data encoding=\"csv\">";
    for (int y = 0; y < cells.height(); ++y) {
      body_ += '\n';
      for (int x = 0; x < cells.width(); ++x) body_ += {cells.test({x, y}) ? gid : '0', ','};
    }
    body_.back() = '\n';
    body_ += "</data>\n </layer>\n";
  }

  // One start or finish is an object to drag about. Fires, and several of either, are painted.
  void add_markers(const std::string& name, std::span<const Point> cells, char glyph) {
    if (cells.size() == 1 && glyph != '*') {
      body_ += " <objectgroup" + attribute("id", ++layers_) + " name=\"" + name + "\">\n  <object" +
               attribute("id", ++objects_) + " name=\"" + name + "\"" +
               attribute("gid", static_cast<int>(tile_glyphs.find(glyph)) + 1) +
               attribute("x", std::int64_t{cells[0].x} * side) +
               attribute("y", std::int64_t{cells[0].y + 1} * side) + attribute("width", side) +
               attribute("height", side) + "/>\n </objectgroup>\n";
    } else if (!cells.empty()) {
      Mask mask(level_->width(), level_->height());
      for (const Point cell : cells) mask.set(cell);
      add_tiles(name, mask, glyph);
    }
  }

  const Level* level_;
  std::string body_;
  int layers_ = 0;
  int objects_ = 0;
};

}  // namespace

std::string export_level(const Level& level, Format format) {
  if (level.has_thin_walls()) return export_level(bare_lattice(level), format);
  switch (format) {
    case Format::text: return to_text(level);
    case Format::csv: return to_csv(level);
    case Format::png: return to_png(level);
    case Format::tiled_xml: return TmxWriter(level).write();
    default: throw Error("a new level can be written only as text, CSV, PNG or Tiled XML");
  }
}

}  // namespace gridtune
