#include "art/faults.hpp"

namespace gridtune::art {

void Critic::judge(Slot slot, std::vector<Fault>& faults) const {
  const TileMap& trial = canvas_->trial();
  const bool is_tried = canvas_->is_tried(slot);
  const auto blame = [&](Slot misfit) {
    faults.push_back(
        {canvas_->is_free(misfit) ? Fault::Kind::misfit : Fault::Kind::hopeless, misfit});
  };
  for (const Side side : sides) {
    const Slot beside = slot.beside(side);
    if (!trial.contains(beside.cell)) continue;
    if ((is_tried || canvas_->is_tried(beside)) &&
        !art_->habits.fits(trial[slot], side, trial[beside]))
      blame(is_tried ? beside : slot);
    judge_partner(slot, side, faults);
    for (int layer = 0; layer < trial.depth(); ++layer)
      judge_partner({beside.cell, layer}, facing(side), faults);
  }
  judge(slot.cell, faults);
  if (is_tried && bares_wall(slot)) faults.push_back({Fault::Kind::hopeless, slot});
}

void Critic::judge(Point cell, std::vector<Fault>& faults) const {
  if (is_goal(cell)) {
    if (goal_.is_dictated) return;
    if (!passes_for(goal_.to, cell)) faults.push_back({Fault::Kind::unshown, {cell}});
  } else {
    if (!is_touched(cell)) return;
    const Tile was = canvas_->settled().walls.test(cell) ? Tile::wall : Tile::floor;
    if (!passes_for(was, cell) && !follows(cell)) faults.push_back({Fault::Kind::hopeless, {cell}});
  }
  if (has_hole(cell)) faults.push_back({Fault::Kind::hopeless, {cell}});

  // A flower does not stay on what has become water.
  const TileMap& trial = canvas_->trial();
  bool is_flooded = false;
  for (Slot slot{cell}; slot.layer < trial.depth(); ++slot.layer) {
    const TileId tile = trial[slot];
    if (is_flooded && tile != no_tile && canvas_->is_free(slot) && art_->habits.is_ornament(tile))
      faults.push_back({Fault::Kind::misfit, slot});
    is_flooded |= canvas_->is_tried(slot) && art_->bars_floor(tile, slot.layer) &&
                  !art_->bars_floor(canvas_->settled()[slot], slot.layer);
  }
}

bool Critic::follows(Point cell) const {
  const Tile was = canvas_->settled().walls.test(cell) ? Tile::wall : Tile::floor;
  return goal_.may_follow != nullptr && goal_.may_follow->test(cell) && was != goal_.to &&
         !is_goal(cell) && !passes_for(was, cell) && passes_for(goal_.to, cell);
}

bool Critic::is_goal(Point cell) const { return std::ranges::binary_search(goal_.cells, cell); }

bool Critic::is_touched(Point cell) const {
  return !std::ranges::equal(canvas_->trial().stack(cell), canvas_->settled().stack(cell));
}

int Critic::barring_layer(const TileMap& map, Point cell) const {
  const std::span stack = map.stack(cell);
  int barring = -1;
  for (int layer = 0; layer < map.depth(); ++layer) {
    if (art_->bars_floor(stack[layer], layer)) {
      barring = layer;
    } else if (barring >= 0 && art_->habits.crosses(stack[layer], stack[barring]) &&
               !art_->palette.makes_wall(stack[barring], barring) &&
               (canvas_->is_tried({cell, layer}) || !canvas_->settled().walls.test(cell))) {
      barring = -1;
    }
  }
  return barring;
}

bool Critic::passes_for(Tile tile, Point cell) const {
  return tile == Tile::wall ? passes_for_wall(cell) : passes_for_floor(cell);
}

bool Critic::passes_for_floor(Point cell) const {
  const int barring = barring_layer(canvas_->trial(), cell);
  // A wall that never showed was put there on purpose, and its going would not show either.
  if (canvas_->settled().walls.test(cell))
    return barring < 0 && (is_touched(cell) || art_->redrawn.test(cell));
  return barring < 0 || (!canvas_->is_tried({cell, barring}) &&
                         barring == barring_layer(canvas_->settled(), cell));
}

bool Critic::passes_for_wall(Point cell) const {
  if (art_->redrawn.test(cell)) return true;
  const std::span now = canvas_->trial().stack(cell);
  const std::span before = canvas_->settled().stack(cell);
  // An obstacle that the player has walked through does not come to look like a wall by itself.
  const bool old_tiles_count = canvas_->settled().walls.test(cell) || art_->bridged.test(cell);
  bool needs_wall_tile = art_->palette.walls_are_tiles();
  bool is_shown = false;
  for (int layer = 0; layer < std::ssize(now); ++layer) {
    if (art_->palette.makes_wall(now[layer], layer)) return true;
    needs_wall_tile |= art_->palette.makes_wall(before[layer], layer);
    is_shown |= art_->habits[now[layer]].shows_wall &&
                (old_tiles_count || std::ranges::count(before, now[layer]) == 0);
  }
  return is_shown && !needs_wall_tile && barring_layer(canvas_->trial(), cell) >= 0;
}

bool Critic::has_hole(Point cell) const {
  const auto lowest = [cell](const TileMap& map) {
    const std::span stack = map.stack(cell);
    const auto found = std::ranges::find_if(stack, [](TileId tile) { return tile != no_tile; });
    return found == stack.end() ? no_tile : *found;
  };
  const TileId now = lowest(canvas_->trial());
  const TileId before = lowest(canvas_->settled());
  return now != before && before != no_tile && !art_->habits[now].is_base &&
         !art_->floor_may_be_bare;
}

// A large tile is all that shows the other walls under its picture.
bool Critic::bares_wall(Slot slot) const {
  const TileMap& trial = canvas_->trial();
  const Point overhang = art_->palette[canvas_->settled()[slot]].overhang;
  if (overhang == art_->palette[trial[slot]].overhang) return false;
  bool bares = false;
  for_each_overhung(trial, slot.cell, overhang, [&](Point cell) {
    bares |=
        canvas_->settled().walls.test(cell) && !is_touched(cell) && barring_layer(trial, cell) < 0;
  });
  return bares;
}

bool Critic::has_partner(const TileMap& map, Slot slot, Side side) const {
  const std::vector<TileId>& partners = art_->habits[map[slot]].partners[side];
  return std::ranges::any_of(map.stack(slot.beside(side).cell), [&](TileId tile) {
    return std::ranges::binary_search(partners, tile);
  });
}

void Critic::judge_partner(Slot slot, Side side, std::vector<Fault>& faults) const {
  const TileMap& trial = canvas_->trial();
  if (art_->habits[trial[slot]].partners[side].empty() || has_partner(trial, slot, side)) return;
  if (canvas_->is_tried(slot)) {
    faults.push_back({Fault::Kind::widowed, slot, side});
  } else if (has_partner(canvas_->settled(), slot, side)) {
    faults.push_back({canvas_->is_free(slot) ? Fault::Kind::misfit : Fault::Kind::hopeless, slot});
  }
}

}  // namespace gridtune::art
