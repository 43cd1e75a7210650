// What a level's terrain sets declare: which tiles meet, and which to pick among those alike.
#pragma once

#include <functional>

#include "art/tile_map.hpp"

namespace gridtune::art {

class Terrain {
 public:
  /// A set, and one of its colours.
  using Colour = std::pair<std::size_t, std::uint8_t>;

  /// Tiles of one set that have the same colours.
  struct Kind {
    std::size_t set = 0;
    TerrainSet::Colours colours{};
    std::vector<std::pair<TileId, double>> weights{};

    [[nodiscard]] std::set<std::uint8_t> colours_used() const;
  };

  Terrain(std::span<const Tileset> tilesets, TileIndex& index);

  [[nodiscard]] std::span<const Kind> kinds() const { return kinds_; }
  [[nodiscard]] bool holds(TileId tile) const { return !kinds_of(tile).empty(); }
  /// Null if there is none.
  [[nodiscard]] const Kind* kind_in(std::size_t set, TileId tile) const;
  [[nodiscard]] const Kind* kind_with(std::size_t set, const TerrainSet::Colours& colours) const;
  [[nodiscard]] std::set<Colour> colours_in(std::span<const TileId> tiles) const;
  /// Whether a set holds it and the editor would never pick it, as with a signpost on sand.
  [[nodiscard]] bool shuns(TileId tile) const;

  /// Whether `a` and the tile `b` on that side of it agree. Nothing if no set holds both.
  [[nodiscard]] std::optional<bool> meets(TileId a, Side side, TileId b) const;
  /// Whether it is in a set, and has no colour along that side.
  [[nodiscard]] bool ends(TileId tile, Side side) const;
  /// How many corners and edges differ; 0 if no set holds both.
  [[nodiscard]] int difference(TileId a, TileId b) const;

 private:
  [[nodiscard]] std::span<const std::size_t> kinds_of(TileId tile) const;
  /// The colours of each in the first set that holds both.
  [[nodiscard]] std::optional<std::pair<TerrainSet::Colours, TerrainSet::Colours>> colours_of(
      TileId a, TileId b) const;

  std::vector<Kind> kinds_;
  std::map<std::pair<std::size_t, TerrainSet::Colours>, std::size_t> by_colours_;
  std::vector<std::vector<std::size_t>> kinds_of_;  ///< By TileId.
};

/// One of the kind's tiles for which `suits` holds, by their weights. The cell alone decides the
/// draw. `no_tile` if there is none.
[[nodiscard]] TileId pick_tile(const Terrain::Kind& kind, Point cell,
                               const std::function<bool(TileId)>& suits);

/// A number that seems random, and is the same for a cell on every machine.
[[nodiscard]] std::uint64_t draw_for(Point cell);

}  // namespace gridtune::art
