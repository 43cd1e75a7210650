// The grammar of selectors. What a name refers to is up to each format.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridtune/grid.hpp"

namespace gridtune {

/// Names no cell. Unlike an empty list, it leaves nothing to the file or to an obvious name.
inline constexpr std::string_view no_cells = "none";
/// Names the tiles that their tileset gives a collision shape.
inline constexpr std::string_view collision_shapes = "shapes";

struct Selector {
  enum class Kind : std::uint8_t {
    none,
    cells,
    edge,
    layer,
    property,
    object,
    value,
    color,
    shapes,
    of_class,
    tag,
  };

  Kind kind = Kind::cells;
  std::string text{};      ///< As it was written.
  std::string argument{};  ///< What follows the colon.
  Point first{};           ///< The corners of `cells`, in the editor's coordinates.
  Point last{};

  /// Throws Error if the text is not a selector.
  static Selector parse(std::string_view text);
  static std::vector<Selector> parse_all(const std::vector<std::string>& texts);
};

}  // namespace gridtune
