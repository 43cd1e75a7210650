#pragma once

#include <vector>

#include "tune/detours.hpp"
#include "tune/live_draft.hpp"
#include "tune/score.hpp"

namespace gridtune {

/// The small changes that the annealer tries. Each begins a change of the draft at random, and
/// returns false if it finds none, or foresees that it would pass the score's ceiling.
class Tweaks {
 public:
  /// It follows `score` and `budget` as they change.
  Tweaks(Draft& draft, LiveDraft& live, const Score& score, const Budget& budget, Random& random);

  /// Puts back a flip, and perhaps some beside it.
  bool unflip();
  /// Toggles a few cells near a flip, as to grow a wall or move its corner.
  bool nudge();
  /// Moves a straight run of flips one cell sideways.
  bool shift();
  /// Opens a wall.
  bool open();
  /// Opens a wall, or one that was added, and closes the loop that it makes elsewhere.
  bool swap();
  bool swap_added_wall();
  /// Makes a detour the route by the fewest walls.
  bool divert();

 private:
  [[nodiscard]] Cell any_flip() { return random_->pick(draft_->flips()); }
  [[nodiscard]] Cell beside(Cell cell) { return cell + random_->pick(draft_->layout().steps()); }
  [[nodiscard]] std::optional<Detour> choose_walls(const auto& length_after);
  void dig(const Detour& detour);
  void close_across(Cell cell);
  void trace_loop(const Detour& detour);
  bool close_loop(const Detour& detour);

  Draft* draft_;
  LiveDraft* live_;
  const Score* score_;
  const Budget* budget_;
  Random* random_;
  Detours detours_;
  std::vector<State> loop_;
};

}  // namespace gridtune
