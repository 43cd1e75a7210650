// A level on fire: when each cell catches, and where the exits are.
#pragma once

#include "gridtune/escape.hpp"

#include "search/router.hpp"

namespace gridtune {

struct ExitCells {
  /// Throws Error if the options are out of range, or a move may take more than a minute.
  ExitCells(const Level& level, const EscapeOptions& options);

  std::vector<Point> cells;
  int last_step = 0;  ///< The minutes from an exit cell to safety.
};

class FireSpread {
 public:
  FireSpread(const Level& level, const EscapeOptions& options);

  [[nodiscard]] const ExitCells& exits() const { return exits_; }

  /// The minute at which floor catches, or `unbounded`.
  [[nodiscard]] std::int64_t catches(Point cell) const {
    const std::int32_t moves = from_fire_[cell];
    if (moves == unreached) return unbounded;
    return moves == 0 ? 0 : options_.fire_delay + std::int64_t{moves} * options_.spread_every;
  }
  /// The last minute at which the player may be on floor, or `unbounded`.
  [[nodiscard]] std::int64_t safe_until(Point cell, bool is_exit = false) const {
    const std::int64_t minute = catches(cell);
    return minute == unbounded || (is_exit && options_.tie_at_exit) ? minute : minute - 1;
  }

  /// Fills `field` with the earliest minute at which the player can be on each cell, unburnt.
  void run_from_starts(Field& field);

  /// See `EscapeMap::latest_departure`.
  [[nodiscard]] Grid<std::int64_t> latest_departures() const;

 private:
  void for_each_neighbour_leading_to(Point cell, const auto& visit) const;

  const Level* level_;
  EscapeOptions options_;
  ExitCells exits_;
  Router router_;
  Field from_fire_;
};

}  // namespace gridtune
