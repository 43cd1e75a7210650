#pragma once

#include <vector>

#include "tune/move.hpp"
#include "tune/random.hpp"

namespace gridtune {

/// Proposes moves that add walls across the shortest routes.
class Blocker {
 public:
  Blocker(Draft& draft, Random& random) : draft_(&draft), random_(&random) {}

  /// The draft must be measured, and have a route.
  [[nodiscard]] std::vector<Move> propose(const Wanted& wanted);

 private:
  /// A set of the sampled routes.
  using Routes = std::uint8_t;
  static constexpr int route_count = 8;
  static constexpr Routes all_routes = 0xFF;

  struct Barrier {
    Cell first = 0;
    int step = 0;
    int length = 0;
    Routes blocked = 0;

    friend auto operator<=>(const Barrier&, const Barrier&) = default;
  };

  void sample_routes();
  void list_barriers(Cell anchor, int step, int allowance, std::vector<Barrier>& barriers) const;
  std::optional<Move> make_hook(const Field& rest, Cell from, int allowance);

  Draft* draft_;
  Random* random_;
  std::vector<Routes> routes_at_;
  std::vector<Cell> on_routes_;  ///< The cells where `routes_at_` is not empty.
  Field from_finish_;
};

}  // namespace gridtune
