// What the counts say of each tile: whether it is an obstacle, where its picture ends, and what it
// cannot do without.
#pragma once

#include "art/palette.hpp"
#include "art/terrain.hpp"
#include "art/tile_counts.hpp"

namespace gridtune::art {

class Habits {
 public:
  struct Habit {
    /// Where it borders on floor, it is nearly always on the wall's side.
    bool is_obstacle = false;
    /// An obstacle that is on walls often enough to stand for one by itself.
    bool shows_wall = false;
    /// An obstacle, or any tile that is hardly ever on floor.
    bool bars_floor = false;
    /// It can be the lowest tile of a cell, and so leaves no hole.
    bool is_base = false;
    /// It is walked on, and is a base or fills areas. Anything may stand beside it.
    bool is_ground = false;
    /// It is mostly walked on over an obstacle, as a bridge or a ladder is.
    bool is_bridge = false;
    /// Its picture stops there.
    std::array<bool, 4> ends{};
    /// If there are any, one of them must lie on that side, on whatever layer. In order.
    std::array<std::vector<TileId>, 4> partners{};
    /// The tiles of this level that fit there, and have been seen there.
    std::array<std::vector<TileId>, 4> followers{};
    /// The same for all the pieces that join up, such as those of one fence.
    TileId kit = no_tile;
    /// The bridges of this level that can cross it, in order.
    std::vector<TileId> bridges{};

    [[nodiscard]] bool needs_nothing(Side side) const {
      return ends[side] && partners[side].empty();
    }
  };

  /// The palette and the terrain must outlive this.
  Habits(std::vector<TileCounts> counts, const Palette& palette, const Terrain& terrain);

  [[nodiscard]] const Habit& operator[](TileId tile) const { return habits_[tile]; }
  [[nodiscard]] const TileCounts& counts(TileId tile) const { return counts_[tile]; }

  /// Whether `b` can lie on that side of `a`, on one layer, with no seam. Either may be `no_tile`.
  [[nodiscard]] bool fits(TileId a, Side side, TileId b) const;
  /// Whether it fits, and is what the game usually does.
  [[nodiscard]] bool fits_well(TileId a, Side side, TileId b) const;
  [[nodiscard]] bool crosses(TileId bridge, TileId obstacle) const {
    return std::ranges::binary_search(habits_[obstacle].bridges, bridge);
  }
  /// Whether it is a whole picture that is no obstacle, such as a flower.
  [[nodiscard]] bool is_ornament(TileId tile) const;
  /// Whether walls are seldom on it, as with a road or a river that can be swum.
  [[nodiscard]] bool is_kept_clear(TileId tile) const;

 private:
  [[nodiscard]] std::set<Terrain::Colour> find_barring_colours() const;
  [[nodiscard]] TileId commonest_of(const Terrain::Kind& kind) const;
  [[nodiscard]] bool is_known_by_sight(TileId tile) const;
  void pool_terrain(const std::set<Terrain::Colour>& barring);
  void pool_bridges(const std::set<Terrain::Colour>& barring);
  void judge_alone(TileId tile);
  void find_kits();
  void judge_sides(TileId tile);
  void judge_as_bridge(TileId tile);
  [[nodiscard]] std::vector<TileId> find_partners(TileId tile, Side side) const;
  /// How often it has anything on that side but more of itself.
  [[nodiscard]] int borders(TileId tile, Side side) const;
  [[nodiscard]] bool is_seen(TileId a, Side side, TileId b, int percent) const;

  std::vector<TileCounts> counts_;
  const Palette* palette_;
  const Terrain* terrain_;
  std::vector<Habit> habits_;
};

}  // namespace gridtune::art
