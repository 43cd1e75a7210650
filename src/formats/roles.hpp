// From a Source and the user's selectors to a Level.
#pragma once

#include "formats/source.hpp"

namespace gridtune {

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
