// The inside of a Level, for the library's own use.
#pragma once

#include <string_view>
#include <vector>

#include "gridtune/level.hpp"

#include "grid/mask.hpp"

namespace gridtune {

struct LevelStorage {
  Mask floor;
  Mask locked;
  std::vector<Point> starts{};
  std::vector<Point> finishes{};
  std::vector<Point> fires{};

  static const LevelStorage& of(const Level& level) { return *level.storage_; }
  static LevelStorage& of(Level& level) { return *level.storage_; }

  friend bool operator==(const LevelStorage&, const LevelStorage&) = default;
};

inline const Mask& floor_of(const Level& level) { return LevelStorage::of(level).floor; }
inline const Mask& locks_of(const Level& level) { return LevelStorage::of(level).locked; }

/// Throws Error, calling the cell `role`, unless it is floor of this level.
void require_floor(const Level& level, Point cell, std::string_view role);

}  // namespace gridtune
