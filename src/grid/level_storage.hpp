// The inside of a Level, for the library's own use.
#pragma once

#include <string_view>
#include <vector>

#include "gridtune/level.hpp"

#include "grid/move_table.hpp"

namespace gridtune {

/// Null for plain four-way moves.
struct SharedMoves {
  std::shared_ptr<const MoveTable> table;

  friend bool operator==(const SharedMoves& a, const SharedMoves& b) {
    return a.table == b.table || (a.table && b.table && a.table->movement() == b.table->movement());
  }
};

struct LevelStorage {
  explicit LevelStorage(Mask cells)
      : floor(std::move(cells)), locked(floor.width(), floor.height()) {}

  Mask floor;
  Mask locked;
  std::vector<Point> starts;
  std::vector<Point> finishes;
  std::vector<Point> fires;
  SharedMoves moves;
  std::vector<NamedPlace> places;
  std::vector<NamedPlace> zones;
  bool thin_walls = false;
  int steps_per_move = 1;  ///< 2 in a lattice, whose lengths are told in the moves of its rooms.

  static const LevelStorage& of(const Level& level) { return *level.storage_; }
  static LevelStorage& of(Level& level) { return *level.storage_; }

  friend bool operator==(const LevelStorage&, const LevelStorage&) = default;
};

inline const Mask& floor_of(const Level& level) { return LevelStorage::of(level).floor; }
inline const Mask& locks_of(const Level& level) { return LevelStorage::of(level).locked; }
/// Null for plain four-way moves.
inline const MoveTable* moves_of(const Level& level) {
  return LevelStorage::of(level).moves.table.get();
}

/// Whether the level is no more than its grid: four-way moves, and no places or zones.
inline bool is_plain(const Level& level) {
  return moves_of(level) == nullptr && level.places().empty() && level.zones().empty();
}

/// The cells that no edit may change, whatever is locked: those that its movement names, and those
/// of its places.
[[nodiscard]] Mask named_cells(const Level& level);

/// Gives `to` the movement, places and zones of `from`, whatever its walls, if it is of that size.
void share_rules(const Level& from, Level& to);

/// Whether every move costs 1.
inline bool counts_moves(const Level& level) {
  return moves_of(level) == nullptr || moves_of(level)->dearest_move() == 1;
}
/// A length in words: "12 moves", or else "120 in cost".
[[nodiscard]] std::string length_text(const Level& level, std::int64_t length);

/// Throws Error, calling the cell `role`, unless it is floor of this level.
void require_floor(const Level& level, Point cell, std::string_view role);

}  // namespace gridtune
