// The tiles that a level's designer placed by hand, numbered alike in every level of a game.
#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "formats/layered/model.hpp"
#include "formats/roles.hpp"

namespace gridtune::art {

using TileId = std::uint32_t;
inline constexpr TileId no_tile = 0;

/// An index into `four_steps`.
using Side = int;
inline constexpr std::array<Side, 4> sides{0, 1, 2, 3};
/// Right and down. The other two are these seen from the neighbour.
inline constexpr std::array<Side, 2> onward_sides{1, 2};
constexpr Side across(Side side) { return (side + 1) % 4; }
constexpr Side facing(Side side) { return (side + 2) % 4; }

/// Across or down, whichever is more.
inline int cells_apart(Point a, Point b) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// Gives each tile a number, which does not depend on where a level lists its tileset.
class TileIndex {
 public:
  struct Name {
    std::string tileset;
    TileValue id = 0;  ///< With its flip flags, since a mirrored tile has other neighbours.

    friend auto operator<=>(const Name&, const Name&) = default;
  };

  TileId id_of(const Name& name);
  /// Of a value on a layer of `model`.
  TileId id_of(const Model& model, TileValue value);
  [[nodiscard]] const Name& name_of(TileId tile) const { return names_[tile]; }
  /// Every id is below this.
  [[nodiscard]] std::size_t size() const { return names_.size(); }

 private:
  std::vector<Name> names_{Name{}};
  std::map<Name, TileId> ids_;
};

/// The place of one tile.
struct Slot {
  Point cell;
  int layer = 0;

  [[nodiscard]] Slot beside(Side side) const { return {cell + four_steps[side], layer}; }
  friend auto operator<=>(const Slot&, const Slot&) = default;
};

struct TileMap {
  struct Layer {
    std::string name;
    std::size_t index = 0;  ///< In the model.
  };

  std::vector<Layer> layers{};  ///< From the bottom.
  std::vector<TileId> tiles{};  ///< A stack for each cell.
  Mask walls{};
  Mask things{};  ///< The cells under small objects, such as what makes a signpost readable.
  /// The floor that the player can be on. Some games wall in only that, and leave the rest open.
  Mask trodden{};
  TileId marker = no_tile;  ///< A tile that marks a wall, on a layer that is not among these.

  [[nodiscard]] int depth() const { return static_cast<int>(layers.size()); }
  /// By its index in the model.
  [[nodiscard]] bool has_layer(std::size_t index) const {
    return std::ranges::count(layers, index, &Layer::index) > 0;
  }
  [[nodiscard]] bool contains(Point cell) const { return walls.contains(cell); }
  [[nodiscard]] std::size_t index_of(Slot slot) const {
    return (static_cast<std::size_t>(slot.cell.y) * walls.width() + slot.cell.x) * layers.size() +
           slot.layer;
  }
  [[nodiscard]] TileId operator[](Slot slot) const { return tiles[index_of(slot)]; }
  TileId& operator[](Slot slot) { return tiles[index_of(slot)]; }
  /// From the bottom, with `no_tile` for each layer that is empty there.
  [[nodiscard]] std::span<const TileId> stack(Point cell) const {
    return std::span(tiles).subspan(index_of({cell}), layers.size());
  }
  /// The highest layer below the slot that has a tile, or -1.
  [[nodiscard]] int layer_under(Slot slot) const {
    while (--slot.layer >= 0 && (*this)[slot] == no_tile) {
    }
    return slot.layer;
  }
  [[nodiscard]] int top_layer(Point cell) const { return layer_under({cell, depth()}); }
  [[nodiscard]] TileId tile_under(Slot slot) const {
    const int layer = layer_under(slot);
    return layer < 0 ? no_tile : (*this)[{slot.cell, layer}];
  }

  template <class Visit>
  void for_each_cell(Visit visit) const {
    for (int y = 0; y < walls.height(); ++y) {
      for (int x = 0; x < walls.width(); ++x) visit(Point{x, y});
    }
  }
};

/// Visits the other cells that a tile on `cell` covers, if it reaches so far right and up.
template <class Visit>
void for_each_overhung(const TileMap& map, Point cell, Point overhang, Visit visit) {
  for (int up = 0; up <= std::min(overhang.y, cell.y); ++up) {
    const int widest = std::min(overhang.x, map.walls.width() - 1 - cell.x);
    for (int right = up == 0 ? 1 : 0; right <= widest; ++right) visit(cell + Point{right, -up});
  }
}

/// The visible layers on the grid of the walls, without any that only marks where the walls are.
/// Throws Error past 2^25 slots.
[[nodiscard]] TileMap read_tile_map(const LayeredSource& source, const Reading& reading,
                                    TileIndex& index);

/// The walls that have trodden floor beside them, and that floor. Only there does a tile show what
/// it is for: a map's margin is often all wall, whatever is drawn on it.
[[nodiscard]] Mask borderland(const TileMap& map);

/// Whether the tiles make it plain where a good part of the walls are.
[[nodiscard]] bool shows_walls(const TileMap& map);

}  // namespace gridtune::art
