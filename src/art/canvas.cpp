#include "art/canvas.hpp"

namespace gridtune::art {

void Canvas::lay(const Patch& patch) {
  for (const Change& change : patch.changes) {
    settled_[change.slot] = trial_[change.slot] = change.tile;
    laid_.changes.push_back(change);
  }
  for (const Point cell : patch.cells) {
    settled_.walls.set(cell, !art_->level().walls.test(cell));
    laid_.cells.push_back(cell);
  }
}

void Canvas::clear() {
  const TileMap& original = art_->level();
  for (const Change& change : laid_.changes)
    settled_[change.slot] = trial_[change.slot] = original[change.slot];
  for (const Point cell : laid_.cells) settled_.walls.set(cell, original.walls.test(cell));
  laid_ = {};
}

TileChanges Canvas::changes() const {
  TileChanges changes;
  for (const auto& [slot, tile] : laid_.changes) {
    if (settled_[slot] == art_->level()[slot]) continue;
    changes[settled_.layers[slot.layer].index][slot.cell + art_->reading->walls.frame.origin] =
        art_->palette[settled_[slot]].value;
  }
  return changes;
}

}  // namespace gridtune::art
