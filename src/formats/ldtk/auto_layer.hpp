// Running a layer's rules, to get the very tiles that LDtk would. What is drawn for one cell
// depends on the IntGrid round it and never on other tiles, so any cell can be drawn alone.
// The behaviour is that of LDtk 1.5.3, in LayerInstance.hx and AutoLayerRuleDef.hx.
#pragma once

#include "formats/ldtk/auto_rule.hpp"
#include "formats/ldtk/tile_list.hpp"

namespace gridtune::ldtk {

/// The values that rules read: those of an IntGrid, perhaps but for one cell.
struct RuleInput {
  const Block* grid = nullptr;
  std::optional<std::pair<Point, TileValue>> supposing{};

  /// Nothing outside the grid.
  [[nodiscard]] std::optional<TileValue> at(Point cell) const {
    const std::optional<std::size_t> index = grid->index_of(cell);
    if (!index) return std::nullopt;
    return supposing && supposing->first == cell ? supposing->second : grid->values[*index];
  }
};

struct AutoLayer {
  std::size_t index = 0;                ///< Among the level's layers, like the next two.
  std::size_t source = 0;               ///< The IntGrid that it reads.
  std::optional<std::size_t> killer{};  ///< Nothing is drawn for a cell where this has a tile.
  Frame frame{};
  RuleSetting setting{};
  std::string_view opaque_tiles{};    ///< A `1` for each tile that hides what is under it.
  std::map<TileValue, int> groups{};  ///< The uid of the group of each of the source's values.
  std::vector<AutoRule> rules{};      ///< Those that apply in this level, from the top down.

  [[nodiscard]] bool has_cell(Point cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < frame.width && cell.y < frame.height;
  }

  /// What the rules give for a cell that is not killed, from the first rule to the last.
  [[nodiscard]] std::vector<ListedTile> draw(const RuleInput& input, Point cell) const;

  /// The cells whose patterns may cover one of `changed`.
  [[nodiscard]] std::set<Point> cells_near(const std::map<Point, TileValue>& changed) const;
  /// The cells at the edge of `grid` on which `changed` may bear from further off, through the
  /// shortcut by which LDtk skips a rule whose values are not in the neighbourhood.
  [[nodiscard]] std::set<Point> cells_by_shortcut(const std::map<Point, TileValue>& changed,
                                                  const Block& grid) const;
};

/// Every layer that is or could be drawn from an IntGrid. Throws Error if a rule that applies in
/// this level is not sound.
[[nodiscard]] std::vector<AutoLayer> read_auto_layers(const LevelInFile& level);

}  // namespace gridtune::ldtk
