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

  /// Nothing, and whatever the game puts beside the slot's neighbours. A tile of a terrain is
  /// offered only if it shows `wanted`, if that is given.
  void replace(Slot slot, std::optional<Tile> wanted = {}) {
    const TileMap& trial = canvas_->trial();
    std::vector<TileId> around{trial[slot]};
    offer({slot, no_tile});
    for (const Side side : sides) {
      if (!trial.contains(slot.beside(side).cell)) continue;
      around.push_back(trial[slot.beside(side)]);
      for (const TileId tile : art_->habits[around.back()].followers[facing(side)]) {
        if (!art_->terrain.holds(tile) && can_stand_for(tile, slot)) offer({slot, tile});
      }
    }
    offer_terrain(slot, around, wanted);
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
    int lowest = trial.top_layer(cell);
    if (lowest > 0 && art_->habits.is_ornament(trial[{cell, lowest}]))
      lowest = trial.layer_under({cell, lowest});
    for (Slot slot{cell, std::max(lowest, 0)}; slot.layer < trial.depth(); ++slot.layer) {
      replace(slot, Tile::wall);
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
  [[nodiscard]] bool fits_what_is_tried(Change change) const {
    const TileMap& trial = canvas_->trial();
    return std::ranges::all_of(sides, [&](Side side) {
      const Slot beside = change.slot.beside(side);
      return !trial.contains(beside.cell) || !canvas_->is_tried(beside) ||
             art_->habits.fits(change.tile, side, trial[beside]);
    });
  }

  void offer(Change change) {
    const auto& [slot, tile] = change;
    if (tile != canvas_->trial()[slot] && canvas_->is_free(slot) &&
        (tile == no_tile || art_->palette.can_place(tile, slot.layer)) &&
        fits_what_is_tried(change))
      changes_.push_back(change);
  }

  /// A piece of fence may become its end, but not a barrel.
  [[nodiscard]] bool can_stand_for(TileId tile, Slot slot) const {
    const TileId old = canvas_->trial()[slot];
    const auto is_thing = [this](TileId each) {
      return art_->habits[each].bars_floor && !art_->habits[each].is_base;
    };
    return !is_thing(old) || !is_thing(tile) || art_->habits[old].kit == art_->habits[tile].kit;
  }

  /// Only those that bring in the fewest colours, or a set of many would swamp the search.
  void offer_terrain(Slot slot, std::span<const TileId> around, std::optional<Tile> wanted) {
    const std::set<Terrain::Colour> present = art_->terrain.colours_in(around);
    std::map<std::ptrdiff_t, std::vector<const Terrain::Kind*>> by_new_colours;
    for (const Terrain::Kind& kind : art_->terrain.kinds()) {
      const auto first = present.lower_bound({kind.set, 0});
      if (first == present.end() || first->first != kind.set || kind.weights.empty() ||
          !fits_what_is_tried({slot, kind.weights.front().first}))
        continue;
      const auto is_new = [&](std::uint8_t colour) {
        return !present.contains({kind.set, colour});
      };
      by_new_colours[std::ranges::count_if(kind.colours_used(), is_new)].push_back(&kind);
    }
    const std::size_t before = changes_.size();
    for (const auto& [count, kinds] : by_new_colours) {
      for (const Terrain::Kind* const kind : kinds) offer_one_of(*kind, slot, wanted);
      if (changes_.size() > before) return;
    }
  }

  /// Tiles with the same colours may still differ in what matters here, as a cactus does from sand.
  void offer_one_of(const Terrain::Kind& kind, Slot slot, std::optional<Tile> wanted) {
    for (const bool bars_floor : {false, true}) {
      if (wanted == (bars_floor ? Tile::floor : Tile::wall)) continue;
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
    remedies.replace(slot, Tile::floor);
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
