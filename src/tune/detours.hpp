#pragma once

#include <optional>
#include <vector>

#include "tune/move.hpp"
#include "tune/random.hpp"
#include "tune/route_flow.hpp"

namespace gridtune {

/// Another route: as it is now from a start to `from`, straight through some walls or none, and as
/// it is now from `to` to a finish.
struct Detour {
  State from = 0;
  State to = 0;
  std::int32_t length = 0;
  Cell first_wall = 0;
  int step = 0;
  int walls = 0;

  [[nodiscard]] Cell wall(int index) const { return first_wall + index * step; }
};

/// Finds detours, and the walls that would make one the shortest route.
class Detours {
 public:
  Detours(Draft& draft, Random& random, RouteFlow::Opened opened);

  // These three each try one place, and may well find nothing there.
  /// One that begins with the wall `cell`.
  [[nodiscard]] std::optional<Detour> through(const RouteFields& fields, Cell cell);
  /// One through any wall.
  [[nodiscard]] std::optional<Detour> through_walls(const RouteFields& fields);
  /// One that would lengthen the route, through walls or else over the floor.
  [[nodiscard]] std::optional<Detour> longer(const RouteFields& fields, bool digs);

  /// Whether it leaves the route and comes back further on, so that there is something to close.
  [[nodiscard]] static bool bypasses(const RouteFields& fields, const Detour& detour);
  /// Its walls, and the fewest cells that cut every shorter route; if `most` flips will do in all.
  [[nodiscard]] std::optional<Flips> enforce(const RouteFields& fields, const Detour& detour,
                                             int most, Budget budget);

  /// Moves that each make a detour the route. The draft must be measured.
  [[nodiscard]] std::vector<Move> propose(const RouteFields& fields, const MoveRequest& request);

 private:
  [[nodiscard]] bool can_open(Cell cell) const;
  [[nodiscard]] std::optional<Detour> over_floor(const RouteFields& fields);
  [[nodiscard]] std::optional<Detour> best_of_some(const RouteFields& fields, bool digs);
  template <Direction Way>
  void follow(const RouteFields& fields, State from, std::int32_t limit, std::vector<State>& leg);

  Draft* draft_;
  Random* random_;
  RouteFlow::Opened opened_;
  RouteFlow flow_;
  std::int64_t began_;
  std::int64_t wasted_ = 0;  ///< Work on proposals that came to nothing.
  std::vector<Cell> rim_;    ///< The walls that can be opened and lie beside the level's floor.
  std::vector<State> leg_there_;
  std::vector<State> leg_onward_;
};

}  // namespace gridtune
