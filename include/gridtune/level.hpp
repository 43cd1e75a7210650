// A level: walls and floor, locks, the cells marked as start, finish and fire, and how the
// player moves among them.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "gridtune/grid.hpp"
#include "gridtune/movement.hpp"

namespace gridtune {

/// What a cell becomes. The last four are for a level with thin walls, where a cell is a room and
/// owns the walls on its right and below it.
enum class Tile : std::uint8_t { floor, wall, open_right, wall_right, open_below, wall_below };

[[nodiscard]] constexpr bool adds_wall(Tile to) {
  return to == Tile::wall || to == Tile::wall_right || to == Tile::wall_below;
}
/// From the room to the one on the other side of that wall; 0,0 for `floor` and `wall`.
[[nodiscard]] constexpr Point step_across(Tile to) {
  return {to == Tile::open_right || to == Tile::wall_right ? 1 : 0,
          to == Tile::open_below || to == Tile::wall_below ? 1 : 0};
}

/// One changed cell.
struct Edit {
  Point cell;
  Tile to = Tile::floor;

  friend bool operator==(const Edit&, const Edit&) = default;
};

/// Which edits `tune` may make.
enum class EditKinds : std::uint8_t {
  automatic,  ///< Removes to shorten or connect, adds to lengthen, and mixes only if that fails.
  remove,
  add,
  any,
};

struct LevelStorage;

/// A value type that takes two bits a cell, besides its movement, which copies share. Markers
/// always stand on floor. Every function that takes a cell throws Error if the cell is off the map.
class Level {
 public:
  /// An open floor. Throws Error for a size that `checked_area` refuses.
  Level(int width, int height);
  /// From one byte a cell, row by row; anything but 0 is a wall.
  Level(int width, int height, std::span<const std::uint8_t> walls);

  Level(const Level& other);
  Level(Level&& other) noexcept;
  Level& operator=(const Level& other);
  Level& operator=(Level&& other) noexcept;
  ~Level();

  [[nodiscard]] int width() const;
  [[nodiscard]] int height() const;
  [[nodiscard]] bool contains(Point cell) const;

  [[nodiscard]] bool is_wall(Point cell) const;
  /// Throws Error rather than wall in a marker.
  void set_wall(Point cell, bool wall = true);
  /// Locked walls count too. O(cells / 64).
  [[nodiscard]] int wall_count() const;

  /// `tune` never changes a locked cell.
  [[nodiscard]] bool is_locked(Point cell) const;
  void set_locked(Point cell, bool locked = true);

  /// Each set of markers is in reading order, without repeats.
  [[nodiscard]] std::span<const Point> starts() const;
  [[nodiscard]] std::span<const Point> finishes() const;
  [[nodiscard]] std::span<const Point> fires() const;

  /// Each replaces a set of markers, and throws Error if one of the cells is a wall.
  void set_starts(std::vector<Point> cells);
  void set_finishes(std::vector<Point> cells);
  void set_fires(std::vector<Point> cells);

  /// Whatever measures or tunes the level follows these rules.
  [[nodiscard]] const Movement& movement() const;
  /// Throws Error for a cost below 1, a key or a waypoint that is all wall, or more than
  /// `max_cells` states, which are the cells times 2^keys times one more than the waypoints.
  void set_movement(Movement movement);

  /// Whether the cells are rooms, and the movement's fences the walls between and around them.
  /// Those are then what `tune` opens and closes, and they stop fire. A locked room keeps all four
  /// sides.
  [[nodiscard]] bool has_thin_walls() const;
  void set_thin_walls(bool thin = true);

  /// `inspect` finds the places that are cut off, and `tune` neither changes one nor cuts it off.
  [[nodiscard]] std::span<const NamedPlace> places() const;
  /// Puts the cells of each in reading order. Throws Error if one has none.
  void set_places(std::vector<NamedPlace> places);
  /// Areas that `tune` may change, as long as the player can still get into each.
  [[nodiscard]] std::span<const NamedPlace> zones() const;
  void set_zones(std::vector<NamedPlace> zones);

  friend bool operator==(const Level& a, const Level& b);

 private:
  friend struct LevelStorage;
  std::unique_ptr<LevelStorage> storage_;
};

/// A copy of `level` with the edits made. See `check_edits` for whether they are allowed.
[[nodiscard]] Level with_edits(Level level, std::span<const Edit> edits);

/// The edits that give `before` the walls of `after`, in reading order. The sizes must match.
[[nodiscard]] std::vector<Edit> edits_between(const Level& before, const Level& after);

}  // namespace gridtune
