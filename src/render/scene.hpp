// What a picture shows, in cells. Nothing here knows of pixels or of terminals.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "gridtune/art.hpp"

#include "image/pixels.hpp"

namespace gridtune {

/// An index into a scene's palette.
using Paint = std::uint8_t;

/// How much of a level's art a paint hides, out of 255.
enum class Cover : std::uint8_t {
  none = 0,     ///< The art says it already, as of walls and floor.
  light = 125,  ///< For wide areas, in which the art must still be made out.
  heavy = 200,  ///< For the few cells that a picture is about.
};

/// Each has a shape of its own, so that none depends on its colour.
enum class Symbol : std::uint8_t {
  start,
  finish,
  fire,
  player,
  opened,
  closed,
  fault,
  notable,
  pinch,      ///< Stands on the bottom right corner of its cell.
  open_edge,  ///< Runs along the outside of the map.
  key,
  door,
  waypoint,
  place,
  cut_off_place,
  trap,
  terrain,
  one_way,  ///< Stands on the side of its cell that it points through.
  fence,    ///< Runs along that side.
  link,
};

/// Whether it is part of the ground, and so lies under the route and all other marks.
constexpr bool is_ground(Symbol symbol) {
  return symbol == Symbol::terrain || symbol == Symbol::one_way || symbol == Symbol::fence;
}

/// Whether it gives way to the markers, the edits and the faults.
constexpr bool is_backdrop(Symbol symbol) {
  return is_ground(symbol) || symbol == Symbol::open_edge || symbol == Symbol::place ||
         symbol == Symbol::link;
}

struct Mark {
  Point cell;
  Symbol symbol = Symbol::start;
  bool minor = false;  ///< One of many: it stays within its cell, and is a dot when cells are tiny.
  Point towards{};     ///< From its cell: to the neighbour across a border, or the end of a link.
  int number = 0;      ///< Of a key, a door or a waypoint.
};

struct Panel {
  std::string caption{};
  Grid<Paint> cells{};
  std::vector<Point> route{};
  std::vector<Mark> marks{};
};

struct LegendEntry {
  std::string label{};
  std::vector<Colour> swatch{};  ///< One colour or a ramp. With none and no symbol, the route.
  std::optional<Symbol> symbol{};
  Cover cover = Cover::none;  ///< Of the swatch.
};

struct Animation {
  std::int64_t minutes = 0;
  std::function<Panel(std::int64_t minute)> frame;
  std::vector<LegendEntry> legend;
};

struct Scene {
  std::string title{};
  std::string figures{};
  std::vector<Colour> palette{};
  std::vector<Panel> panels{};  ///< Side by side, and of one size.
  std::vector<LegendEntry> legend{};
  std::optional<Animation> animation{};
  std::vector<Cover> covers{};  ///< One for each colour of the palette.
  std::vector<Art> art{};       ///< One for each panel, or none.
};

/// The panel's colours, with each square of `block` cells a side averaged into one.
[[nodiscard]] Pixels shrink(const Scene& scene, const Panel& panel, int block);

namespace ink {
inline constexpr Colour paper = 0xFFFFFF;
inline constexpr Colour text = 0x1B1E26;
inline constexpr Colour faint_text = 0x555B69;
inline constexpr Colour route = 0xC22E0F;
inline constexpr Colour start = 0x00795A;
inline constexpr Colour finish = 0x14479E;
inline constexpr Colour flame = 0xE85D04;
inline constexpr Colour edit = 0xFFC20A;
inline constexpr Colour fault = 0xB0157E;
inline constexpr Colour key = 0x8A5A00;
inline constexpr Colour link = 0x6B2FBF;
}  // namespace ink

[[nodiscard]] Colour colour_of(Symbol symbol);

}  // namespace gridtune
