// One level as each kind of program saves it. These writers share nothing with the readers, so an
// edited file must be, byte for byte, what they make of the edited rows.
#pragma once

#include <functional>

#include "scenes/scenes.hpp"

namespace gridtune::scenes {

struct SavedAs {
  std::string file;  ///< A name that also tells the kinds apart.
  /// From rows of # and . For a maze, those are its lattice.
  std::function<std::string(const Rows&)> write;
  std::vector<std::string> walls{};  ///< The selectors that it needs.
  bool has_thin_walls = false;
  bool keeps_order = true;  ///< Otherwise an added wall goes at the end of a list.
};

const std::vector<SavedAs>& every_format();
/// The one with this name.
const SavedAs& saved_as(const std::string& file);

/// The rows, with the text for a wall or for floor in each cell.
std::string spelt(const Rows& rows, const std::string& wall, const std::string& floor,
                  const std::string& between_cells = "", const std::string& between_rows = "\n");

/// The pixels of a maze's lattice, drawn with lines.
Rows with_lines(const Rows& lattice, int thickness, int corridor, int margin);

/// A grey JPEG with `scale` pixels to the side of a cell.
std::string as_jpeg(const Rows& rows, int scale);

}  // namespace gridtune::scenes
