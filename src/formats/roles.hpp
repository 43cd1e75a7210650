// From a Source and the user's selectors to a Level.
#pragma once

#include <array>

#include "formats/source.hpp"
#include "grid/level_storage.hpp"

namespace gridtune {

struct MarkerRole {
  Role role;
  std::string_view name;
  std::vector<std::string> ReadOptions::* selectors;
  std::vector<Point> LevelStorage::* cells;
};

inline constexpr std::array<MarkerRole, 3> marker_roles{{
    {Role::start, "start", &ReadOptions::start, &LevelStorage::starts},
    {Role::finish, "finish", &ReadOptions::finish, &LevelStorage::finishes},
    {Role::fire, "fire", &ReadOptions::fire, &LevelStorage::fires},
}};

struct Reading {
  Level level;
  Walls walls;
  ReadOptions options;  ///< With the selectors that were chosen by name filled in.
  Notes notes;
  /// Any locks that `unlock` cannot lift, because an edit there could not be written.
  std::optional<Mask> fixed{};
  std::vector<Lookup> lookups{};
};

/// Whether selectors that name nothing are an error. After an edit they are not, since it may have
/// taken the last thing of its name.
enum class Unknown : std::uint8_t { refuse, ignore };

[[nodiscard]] Reading assign_roles(const Source& source, ReadOptions options,
                                   Unknown unknown = Unknown::refuse);

}  // namespace gridtune
