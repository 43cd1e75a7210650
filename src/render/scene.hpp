// What a picture shows, in cells. Nothing here knows of pixels or of terminals.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "image/pixels.hpp"

namespace gridtune {

/// An index into a scene's palette.
using Paint = std::uint8_t;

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
};

struct Mark {
  Point cell;
  Symbol symbol = Symbol::start;
  bool minor = false;  ///< One of many: it stays within its cell, and is a dot when cells are tiny.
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
}  // namespace ink

[[nodiscard]] Colour colour_of(Symbol symbol);

}  // namespace gridtune
