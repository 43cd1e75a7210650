// Which of a level's places can be reached from where.
#pragma once

#include "gridtune/rules.hpp"

#include "search/explorer.hpp"

namespace gridtune {

class PlaceRoutes {
 public:
  // Each takes a level that has places, with `floor` for its own, and leaves `explorer` in no
  // particular state.
  static PlaceRoutes from_start(const Level& level, const Mask& floor, Explorer& explorer);
  /// The player sets out from a place with no keys.
  static PlaceRoutes between_places(const Level& level, const Mask& floor, Explorer& explorer);

  /// Throws Error if they are more than anyone could use.
  [[nodiscard]] std::vector<MissingRoute> missing() const;
  /// The places out of the start's reach, or outside the largest group that all reach one another.
  [[nodiscard]] std::vector<int> cut_off() const;
  /// The first of these routes that `after`, which was made the same way, lacks.
  [[nodiscard]] std::optional<MissingRoute> first_lost_in(const PlaceRoutes& after) const;

 private:
  PlaceRoutes(Mask routes, bool is_from_start)
      : routes_(std::move(routes)), is_from_start_(is_from_start) {}
  [[nodiscard]] MissingRoute route_at(Point entry) const {
    return {is_from_start_ ? std::nullopt : std::optional(entry.y), entry.x};
  }

  Mask routes_;  ///< A row for each source, and a column for each place.
  bool is_from_start_;
};

/// Whether there is no floor on any side of a place, and no link on it.
[[nodiscard]] bool is_walled_in(const NamedPlace& place, const Level& level);

}  // namespace gridtune
