// Builds a scene, and the parts that the scenes of levels share.
//
// Every scale runs steadily from light to dark, and whatever is wall is darker than whatever is
// floor, so the pictures read in grey and with any colour blindness.
#pragma once

#include <array>
#include <cmath>
#include <span>

#include "gridtune/level.hpp"
#include "gridtune/render.hpp"

#include "grid/mask.hpp"
#include "render/scene.hpp"

namespace gridtune {

namespace tone {
inline constexpr Colour wall = 0x272B36;
inline constexpr Colour locked_wall = 0x4A3B70;
inline constexpr Colour floor = 0xF3F0E8;
inline constexpr Colour locked_floor = 0xCFC5E6;
inline constexpr Colour lost_floor = 0x6F6668;
inline constexpr std::array<Colour, 4> heat{0xFFFBD9, 0xC4E8B4, 0x6CC5C0, 0x4F96D6};
}  // namespace tone

/// Paints for the numbers in a range.
struct Ramp {
  static constexpr int steps = 24;

  Paint first = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;

  Paint operator()(std::int64_t value) const {
    const double share =
        most > least ? static_cast<double>(value - least) / static_cast<double>(most - least) : 0;
    return static_cast<Paint>(first + std::lround(share * (steps - 1)));
  }
};

class Painter {
 public:
  Painter(std::string title, std::string figures) : scene_{std::move(title), std::move(figures)} {}
  /// For pictures of a level, which may have art.
  Painter(const PictureOptions& options, std::string figures);

  /// Adds a colour to the palette. It enters the legend only if some cell ends up with it.
  Paint paint(Colour colour, std::string label = "", Cover cover = Cover::none);
  /// The label is followed by the range.
  Ramp ramp(std::span<const Colour> stops, std::int64_t least, std::int64_t most,
            const std::string& label, Cover cover);

  /// A panel of the level's walls, markers and movement, with `floor` on the rest.
  Panel& add_level(const Level& level, Paint floor, std::string caption = "");
  Panel& add_panel(Panel panel) { return scene_.panels.emplace_back(std::move(panel)); }

  /// Marks cells of the last panel, and enters the symbol in the legend.
  void mark(std::span<const Point> cells, Symbol symbol, const std::string& label);
  /// The same for marks that have more to them than a cell.
  void mark(std::vector<Mark> marks, Symbol symbol, const std::string& label);

  /// Rings the cells or thin walls of those edits that add walls, or of those that remove them.
  void mark(std::span<const Edit> edits, bool added, const std::string& label);

  [[nodiscard]] Scene finish();

 private:
  struct Entry {
    LegendEntry legend;
    Paint first;
  };

  Scene scene_;
  std::vector<Entry> swatches_;
  std::vector<LegendEntry> symbols_;
  std::vector<Mask> lattices_;  ///< The floor of each panel's, if the walls are thin.
};

}  // namespace gridtune
