// From a Source and the user's options to a Movement, and to places.
#pragma once

#include "formats/roles.hpp"

namespace gridtune {

/// In two steps, since side lists make walls and the rest depends on where the walls are.
class MovementReader {
 public:
  MovementReader(const Source& source, Reading& reading);

  /// Walls up the cells that have no way in. Returns all that have a side list.
  Mask read_side_lists();
  /// Gives the level its movement and its places.
  void read_the_rest();

 private:
  /// Notes whether a selector or a property has matched anything.
  void record(std::string_view option, const std::string& value, bool matches);
  std::vector<Point> cells_for(std::string_view option, const Selector& selector, Role role);
  /// `what` is such as "the key object:Key".
  void require_some_floor(const std::string& what, std::span<const Point> cells) const;
  void note_if_all_wall(const std::string& what, std::span<const Point> cells) const;

  void read_terrain_and_sides();
  void read_links();
  void read_keys();
  void read_places();

  const Source* source_;
  Reading* reading_;
  const MovementOptions* options_;
  Movement movement_;
};

/// Whether two levels with the same floor have the same movement on it.
[[nodiscard]] bool moves_the_same(const Level& a, const Level& b);

}  // namespace gridtune
