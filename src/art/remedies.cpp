#include "art/remedies.hpp"

namespace gridtune::art {
namespace {

// What a change costs. Only the proportions matter, and these were settled by looking at results.
constexpr int to_erase = 4;
constexpr int to_draw = 8;
constexpr int if_new_to_level = 3;
constexpr int if_new_to_ground = 4;
constexpr int for_unusual_seam = 3;
constexpr int for_terrain_place = 2;
constexpr int if_it_could_be_bridged = 8;

/// Layers to try for a tile that has none yet. One more than the first gets round a clash there.
constexpr int spare_layers = 2;

class Remedies {
 public:
  explicit Remedies(const Canvas& canvas) : canvas_(&canvas), art_(&canvas.art()) {}

  /// Nothing, and whatever the game puts beside the slot's neighbours.
  void replace(Slot slot) {
    const TileMap& trial = canvas_->trial();
    std::vector<TileId> around{trial[slot]};
    offer({slot, no_tile});
    for (const Side side : sides) {
      if (trial.contains(slot.beside(side).cell)) around.push_back(trial[slot.beside(side)]);
    }
    for (const Side side : sides) {
      if (!trial.contains(slot.beside(side).cell)) continue;
      for (const TileId tile : art_->habits[trial[slot.beside(side)]].followers[facing(side)]) {
        if (!art_->terrain.holds(tile)) offer({slot, tile});
      }
    }
    for (const Terrain::Kind& kind : art_->terrain.kinds()) {
      const auto is_in_set = [&](TileId tile) {
        return art_->terrain.kind_in(kind.set, tile) != nullptr;
      };
      if (std::ranges::any_of(around, is_in_set)) offer_one_of(kind, slot);
    }
  }

  /// Any of the tiles, on the lowest empty layers above the slot.
  void lay_over(Slot slot, std::span<const TileId> tiles) {
    for (int spare = spare_layers; spare > 0 && ++slot.layer < canvas_->trial().depth();) {
      if (canvas_->trial()[slot] != no_tile) continue;
      for (const TileId tile : tiles) offer({slot, tile});
      --spare;
    }
  }

  /// Whatever would make a wall of the cell, from its top tile up.
  void build_wall(Point cell) {
    const TileMap& trial = canvas_->trial();
    int lowest = trial.layer_under({cell, trial.depth()});
    if (lowest > 0 && art_->habits.is_ornament(trial[{cell, lowest}]))
      lowest = trial.layer_under({cell, lowest});
    for (Slot slot{cell, std::max(lowest, 0)}; slot.layer < trial.depth(); ++slot.layer) {
      replace(slot);
      for (const TileId tile : art_->wall_blocks[slot.layer]) {
        if (!art_->terrain.shuns(tile)) offer({slot, tile});
      }
    }
    std::erase_if(changes_, [this](Change change) {
      const bool drops_bridge =
          change.tile == no_tile && art_->habits[canvas_->trial()[change.slot]].is_bridge;
      return !drops_bridge && !art_->bars_floor(change.tile, change.slot.layer);
    });
  }

  std::vector<Change> take() {
    const auto key = [](Change change) { return std::pair(change.slot, change.tile); };
    std::ranges::sort(changes_, {}, key);
    changes_.erase(std::ranges::unique(changes_, {}, key).begin(), changes_.end());
    return std::move(changes_);
  }

 private:
  /// Most tiles fail on a neighbour that is settled for this trial, so that is looked at first.
  void offer(Change change) {
    const auto& [slot, tile] = change;
    const TileMap& trial = canvas_->trial();
    if (tile == trial[slot] || !canvas_->is_free(slot)) return;
    if (tile != no_tile && !art_->palette.can_place(tile, slot.layer)) return;
    for (const Side side : sides) {
      const Slot beside = slot.beside(side);
      if (trial.contains(beside.cell) && canvas_->is_tried(beside) &&
          !art_->habits.fits(tile, side, trial[beside]))
        return;
    }
    changes_.push_back(change);
  }

  /// Tiles with the same colours may still differ in what matters here, as a cactus does from sand.
  void offer_one_of(const Terrain::Kind& kind, Slot slot) {
    for (const bool bars_floor : {false, true}) {
      const TileId tile = pick_tile(kind, slot.cell, [&](TileId each) {
        return art_->palette.can_place(each, slot.layer) &&
               art_->bars_floor(each, slot.layer) == bars_floor;
      });
      if (tile != no_tile) offer({slot, tile});
    }
  }

  const Canvas* canvas_;
  const GameArt* art_;
  std::vector<Change> changes_;
};

}  // namespace

std::vector<Change> remedies_for(const Fault& fault, const Canvas& canvas, const Critic& critic,
                                 const Goal& goal) {
  const TileMap& trial = canvas.trial();
  const Habits& habits = canvas.art().habits;
  const Point cell = fault.slot.cell;
  Remedies remedies(canvas);
  if (fault.kind == Fault::Kind::misfit) {
    remedies.replace(fault.slot);
  } else if (fault.kind == Fault::Kind::widowed) {
    remedies.lay_over({fault.slot.beside(fault.side).cell, fault.slot.layer - 1},
                      habits[trial[fault.slot]].partners[fault.side]);
  } else if (goal.to == Tile::wall) {
    remedies.build_wall(cell);
  } else if (const Slot slot{cell, critic.barring_layer(trial, cell)}; slot.layer >= 0) {
    remedies.replace(slot);
    remedies.lay_over(slot, habits[trial[slot]].bridges);
  }
  return remedies.take();
}

int cost_of(Change change, const Canvas& canvas) {
  const auto& [slot, tile] = change;
  const GameArt& art = canvas.art();
  const TileMap& trial = canvas.trial();
  int cost = tile == no_tile ? to_erase : to_draw;
  for (const Side side : sides) {
    const Slot beside = slot.beside(side);
    if (trial.contains(beside.cell) && art.habits.fits(tile, side, trial[beside]) &&
        !art.habits.fits_well(tile, side, trial[beside]))
      cost += for_unusual_seam;
  }
  if (!art.habits[canvas.settled()[slot]].bridges.empty()) cost += if_it_could_be_bridged;
  if (tile == no_tile) return cost;
  if (art.palette[tile].uses == 0) cost += if_new_to_level;
  if (art.terrain.holds(tile))
    return cost + for_terrain_place * art.terrain.difference(tile, canvas.settled()[slot]);
  const TileId under = trial.tile_under(slot);
  const bool is_known_there = under == no_tile || art.habits.crosses(tile, under) ||
                              art.habits.counts(tile).over(under).all > 0;
  return cost + (is_known_there ? 0 : if_new_to_ground);
}

}  // namespace gridtune::art
