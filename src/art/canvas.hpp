// A level's tiles while they are being repainted.
#pragma once

#include "art/game_art.hpp"

namespace gridtune::art {

struct Change {
  Slot slot;
  TileId tile = no_tile;
};

/// Changes of tiles that show some cells flipped, and leave no fault.
struct Patch {
  std::vector<Change> changes{};
  std::vector<Point> cells{};  ///< In reading order.
};

/// Patches are laid one after another. Each is worked out in `trial`, and judged against `settled`.
class Canvas {
 public:
  explicit Canvas(const GameArt& art) : art_(&art), settled_(art.level()), trial_(settled_) {}

  [[nodiscard]] const GameArt& art() const { return *art_; }
  [[nodiscard]] const TileMap& settled() const { return settled_; }
  [[nodiscard]] const TileMap& trial() const { return trial_; }

  [[nodiscard]] bool is_tried(Slot slot) const { return trial_[slot] != settled_[slot]; }
  /// Whether a trial may still give the slot another tile.
  [[nodiscard]] bool is_free(Slot slot) const {
    return !is_tried(slot) && !art_->frozen.test(slot.cell) &&
           !art_->palette.is_reserved(settled_[slot], slot.layer);
  }
  void try_out(Change change) { trial_[change.slot] = change.tile; }
  void take_back(Slot slot) { trial_[slot] = settled_[slot]; }

  /// Requires that nothing is being tried.
  void lay(const Patch& patch);
  /// Back to the level as it was read, in time proportional to what was laid.
  void clear();
  /// What was laid, in the terms of the level's file.
  [[nodiscard]] TileChanges changes() const;

 private:
  const GameArt* art_;
  TileMap settled_;
  TileMap trial_;
  Patch laid_;
};

}  // namespace gridtune::art
