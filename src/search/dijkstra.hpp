// Distances under a Movement (E. W. Dijkstra, "A note on two problems in connexion with graphs",
// 1959).
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/bucket_queue.hpp"
#include "search/padded_grid.hpp"

namespace gridtune {

/// Holds the buffers of a search, so that repeated searches do not allocate.
class Dijkstra {
 public:
  /// Lowers each state of `field` to its distance by way of the seeds, whose own values it leaves
  /// to the caller. Adds those states and the seeds to any `settled`, and returns how many they
  /// are. Returns nothing, with the field half done, if a distance comes within a move of 2^31.
  [[nodiscard]] std::optional<int> spread(const MoveTable& moves, Field& field,
                                          std::span<const Seed> seeds, Direction direction,
                                          std::vector<Seed>* settled = nullptr);

 private:
  /// Takes every step from the front, and leaves in it only the states that were not outdated.
  template <Direction Way, bool Diagonal, bool Weighted>
  void step(const MoveTable& moves, std::int32_t* values);
  void jump(const MoveTable& moves, Field& field, Direction direction);

  BucketQueue queue_;
  std::vector<Seed> front_;  ///< The bucket at hand.
};

/// The least cost from any of `starts` to any of `goals`, however large, over the states that are
/// not walls in `field`. Several times slower than `Dijkstra::spread`.
[[nodiscard]] std::optional<std::int64_t> long_distance(const MoveTable& moves, const Field& field,
                                                        std::span<const State> starts,
                                                        std::span<const State> goals);

}  // namespace gridtune
