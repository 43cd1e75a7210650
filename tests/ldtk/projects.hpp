// Small LDtk projects, and ways to repaint them and to see the result.
#pragma once

#include "formats/document_storage.hpp"
#include "formats/json_tree.hpp"
#include "formats/layered/layered_source.hpp"
#include "support/testing.hpp"

namespace gridtune::test {

/// One level of three layers with cells of 8 pixels, on a tileset 4 tiles wide whose tile 15 is
/// opaque. The members are pieces of JSON; extra keys end with a comma, and outrank the usual ones.
struct SmallProject {
  static constexpr std::size_t decor = 0;  ///< Tiles, with uid 3.
  static constexpr std::size_t art = 1;    ///< An AutoLayer that reads the next, with seed 7.
  static constexpr std::size_t walls = 2;  ///< An IntGrid, whose values 2 and 3 are group 1.

  std::vector<std::string> rows{"1"};  ///< A digit for each cell of the IntGrid.
  std::vector<std::string> rules{};    ///< The keys of each. Their uids count from 10.
  std::string group{};                 ///< Extra keys of the one group, which has uid 9.
  std::string definition{};            ///< Of the AutoLayer's definition.
  std::string instance{};              ///< Of the AutoLayer in the level.
  std::string tileset{};
  std::string level{};
  std::string grid_tiles{};

  [[nodiscard]] std::string level_text() const;
  /// With other levels in place of its own, if they are given.
  [[nodiscard]] std::string text(const std::string& levels = "") const;
};

/// A level of a file, whatever its walls may be.
class OpenedLevel {
 public:
  explicit OpenedLevel(const std::string& bytes, const std::filesystem::path& file = "p.ldtk",
                       std::size_t level = 0)
      : parsed_(LevelFile(bytes, file).parse(level)) {}

  [[nodiscard]] const LayeredSource& source() const {
    return *ParsedStorage::of(parsed_).source->layered();
  }
  [[nodiscard]] const Model& model() const { return source().model(); }

  [[nodiscard]] Rewrite write(TileChanges changes, bool repaints = true) const;
  /// Runs the rules everywhere, by giving each cell of each IntGrid the value that it has.
  [[nodiscard]] Rewrite redraw_all() const;

 private:
  ParsedLevel parsed_;
};

/// The `autoLayerTiles` of each layer of a level.
std::vector<Json> auto_tile_lists(const Json& level);
/// A project with all such lists of one level emptied.
std::string without_auto_tiles(const std::string& bytes, std::size_t level = 0);
/// The levels of all the worlds of a project.
std::vector<Json> levels_in(const JsonTree& project);

}  // namespace gridtune::test
