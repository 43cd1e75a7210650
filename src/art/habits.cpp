// Designers make slips, and hide others under the next layer, so nothing is learnt from the mere
// fact that it occurs. Every test here is a share of a tile's uses.
#include "art/habits.hpp"

#include <bit>

namespace gridtune::art {
namespace {

// Shares of a tile's uses that are on walls, in hundredths.
/// In the borderland, where ground has about 50.
constexpr int obstacle_in_borderland = 75;
/// A forest that the player cannot get to is often left without walls, so this one is low.
constexpr int obstacle_anywhere = 40;
constexpr int shows_wall = 68;
constexpr int hardly_on_floor = 88;
constexpr int most_for_bridge = 32;
/// Open grass has over 30, for the trees that stand on it.
constexpr int most_if_kept_clear = 10;
/// Fewer uses than this say little.
constexpr int enough_uses = 3;

// Shares of what lies on one side of a tile.
/// A picture that is cut off shows at once, so designers seldom leave it so.
constexpr int bare_if_it_ends = 20;
/// A pair that is rarer than this for both of its tiles is taken for a slip.
constexpr int no_slip = 8;
constexpr int usual_share = 30;
constexpr int mostly = 50;
constexpr int nearly_always = 95;

/// A bit for each corner or edge that has one of the colours.
unsigned places_in(const Terrain::Kind& kind, const std::set<Terrain::Colour>& colours) {
  unsigned places = 0;
  for (const std::uint8_t colour : kind.colours)
    places = 2 * places + (colours.contains({kind.set, colour}) ? 1 : 0);
  return places;
}

}  // namespace

Habits::Habits(std::vector<TileCounts> counts, const Palette& palette, const Terrain& terrain)
    : counts_(std::move(counts)), palette_(&palette), terrain_(&terrain), habits_(counts_.size()) {
  habits_.at(no_tile).ends.fill(true);
  for (TileId tile = 1; tile < habits_.size(); ++tile) judge_alone(tile);
  const std::set<Terrain::Colour> barring = find_barring_colours();
  pool_terrain(barring);
  for (TileId tile = 1; tile < habits_.size(); ++tile) {
    if (palette[tile].value == 0) continue;
    judge_sides(tile);
    judge_as_bridge(tile);
  }
  pool_bridges(barring);
  find_kits();
}

void Habits::judge_alone(TileId tile) {
  const TileCounts& counts = counts_[tile];
  const auto is_on_walls = [](WallCount count, int percent) {
    return is_share(count.on_walls, count.all, percent);
  };
  Habit& habit = habits_[tile];
  habit.is_base = is_share(counts.lowest, counts.uses.all, usual_share);
  habit.is_obstacle = counts.in_borderland.all == 0
                          ? is_on_walls(counts.uses, hardly_on_floor)
                          : is_on_walls(counts.in_borderland, obstacle_in_borderland) &&
                                (habit.is_base ? is_on_walls(counts.uses, shows_wall)
                                               : is_on_walls(counts.in_play, obstacle_anywhere));
  // Most of a river's borderland may be under its bridges.
  habit.is_obstacle |= counts.on_top.all >= enough_uses &&
                       is_on_walls(counts.on_top, nearly_always) &&
                       is_on_walls(counts.uses, shows_wall);
  habit.shows_wall = habit.is_obstacle && is_on_walls(counts.uses, shows_wall);
  habit.bars_floor = habit.is_obstacle || is_on_walls(counts.uses, hardly_on_floor);

  const auto repeats = [&](Side side) {
    return is_share(counts.at(side, tile).same_layer, counts.inner[side], usual_share);
  };
  habit.is_ground = !habit.is_obstacle && (habit.is_base || std::ranges::all_of(sides, repeats));
  for (const Side side : sides) {
    // A block that walls are built of ends wherever the wall does, however thick walls are.
    const int uses = (*palette_)[tile].is_on_wall_layer ? borders(tile, side) : counts.uses.all;
    habit.ends[side] =
        is_share(counts.bare[side], uses, bare_if_it_ends) || terrain_->ends(tile, side);
  }
}

// A colour bars the way if a tile that is all of it does, or if tiles with any of it mostly do.
std::set<Terrain::Colour> Habits::find_barring_colours() const {
  std::set<Terrain::Colour> barring;
  std::map<Terrain::Colour, WallCount> uses;
  for (const Terrain::Kind& kind : terrain_->kinds()) {
    const std::set colours = kind.colours_used();
    const TileId tile = commonest_of(kind);
    for (const std::uint8_t colour : colours) {
      uses[{kind.set, colour}].add(counts_[tile].uses);
      if (colours.size() == 1 && habits_[tile].is_obstacle) barring.emplace(kind.set, colour);
    }
  }
  for (const auto& [colour, count] : uses) {
    if (is_share(count.on_walls, count.all, hardly_on_floor)) barring.insert(colour);
  }
  return barring;
}

TileId Habits::commonest_of(const Terrain::Kind& kind) const {
  TileId best = no_tile;
  for (const auto& [tile, weight] : kind.weights)
    best = counts_[tile].uses.all > counts_[best].uses.all ? tile : best;
  return best;
}

// A shore that is mostly under bridges is not, for its counts say one thing and its looks another.
bool Habits::is_known_by_sight(TileId tile) const {
  const WallCount seen = counts_[tile].on_top;
  return seen.all >= enough_uses &&
         (habits_[tile].is_obstacle || !is_share(seen.on_walls, seen.all, nearly_always));
}

// A shore that the maps happen not to show is taken to be like one with as much water, whichever
// way that faces and whatever land it has; or failing that, like the commonest with any water.
void Habits::pool_terrain(const std::set<Terrain::Colour>& barring) {
  const auto barred_places = [&](const Terrain::Kind& kind) {
    return std::popcount(places_in(kind, barring));
  };
  const auto uses = [this](TileId tile) { return counts_[tile].uses.all; };
  constexpr int any_places = -1;
  std::map<std::pair<std::size_t, int>, TileId> commonest;
  for (const Terrain::Kind& kind : terrain_->kinds()) {
    const int places = barred_places(kind);
    for (const int key : {places, places > 0 ? any_places : 0}) {
      TileId& best = commonest[{kind.set, key}];
      best = std::ranges::max(best, commonest_of(kind), {}, uses);
    }
  }
  const std::vector<Habit> judged = habits_;
  for (const Terrain::Kind& kind : terrain_->kinds()) {
    TileId like = commonest[{kind.set, barred_places(kind)}];
    if (like == no_tile && barred_places(kind) > 0) like = commonest[{kind.set, any_places}];
    for (const auto& [tile, weight] : kind.weights) {
      if (is_known_by_sight(tile)) continue;
      habits_[tile] = judged[like];
      habits_[tile].ends = judged[tile].ends;
      habits_[tile].shows_wall &=
          uses(tile) == 0 || is_share(counts_[tile].uses.on_walls, uses(tile), shows_wall);
      habits_[tile].is_base |= std::ranges::count(judged[tile].ends, true) == 0;
    }
  }
}

// A bridge that crosses one shore can cross any that has its water in the same places.
void Habits::pool_bridges(const std::set<Terrain::Colour>& barring) {
  std::map<std::pair<std::size_t, unsigned>, std::set<TileId>> pooled;
  for (const bool is_complete : {false, true}) {
    for (const Terrain::Kind& kind : terrain_->kinds()) {
      const unsigned places = places_in(kind, barring);
      if (places == 0) continue;
      std::set<TileId>& bridges = pooled[{kind.set, places}];
      for (const auto& [tile, weight] : kind.weights) {
        bridges.insert(habits_[tile].bridges.begin(), habits_[tile].bridges.end());
        if (is_complete) habits_[tile].bridges.assign(bridges.begin(), bridges.end());
      }
    }
  }
}

void Habits::find_kits() {
  for (TileId first = 1; first < habits_.size(); ++first) {
    std::vector<TileId> pieces{first};
    while (!pieces.empty()) {
      Habit& piece = habits_[pieces.back()];
      pieces.pop_back();
      if (piece.kit != no_tile || piece.is_ground) continue;
      piece.kit = first;
      for (const Side side : sides) {
        const auto joins = [&](TileId other) {
          return !piece.ends[side] || !habits_[other].ends[facing(side)];
        };
        std::ranges::copy_if(piece.followers[side], std::back_inserter(pieces), joins);
      }
    }
  }
}

void Habits::judge_sides(TileId tile) {
  const TileCounts& counts = counts_[tile];
  Habit& habit = habits_[tile];
  for (const Side side : sides) {
    if (!habit.is_ground && !terrain_->holds(tile))
      habit.partners[side] = find_partners(tile, side);
    for (const TileCounts::Beside& other : counts.beside[side]) {
      if ((*palette_)[other.tile].value != 0 && is_seen(tile, side, other.tile, no_slip))
        habit.followers[side].push_back(other.tile);
    }
  }
}

void Habits::judge_as_bridge(TileId tile) {
  const TileCounts& counts = counts_[tile];
  if (is_share(counts.uses.on_walls, counts.uses.all, most_for_bridge)) return;
  int crossings = 0;
  std::vector<TileId> crossed;
  for (const auto& [lower, count] : counts.under) {
    if (!habits_[lower].bars_floor || count.all == count.on_walls) continue;
    crossings += count.all - count.on_walls;
    crossed.push_back(lower);
  }
  if (crossings < 2 || !is_share(crossings, counts.uses.all, mostly)) return;
  habits_[tile].is_bridge = true;
  for (const TileId lower : crossed) habits_[lower].bridges.push_back(tile);
}

// A tree's crown lies on another layer than its trunk, so on their own layers both seem to end.
std::vector<TileId> Habits::find_partners(TileId tile, Side side) const {
  const TileCounts& counts = counts_[tile];
  std::vector<TileId> partners;
  int accompanied = 0;
  bool is_one_picture = false;
  for (const auto& [other, same_layer, times] : counts.beside[side]) {
    const bool matters = is_share(times, counts.inner[side], no_slip) ||
                         is_share(times, counts_[other].inner[facing(side)], mostly);
    if (habits_[other].is_ground || !matters) continue;
    partners.push_back(other);
    // A rare tile may have lain beside a common one every time by chance.
    if (is_share(times, counts_[other].inner[facing(side)], no_slip))
      accompanied = std::max(accompanied, times);
    is_one_picture |=
        palette_->is_drawn_beside(tile, side, other) && is_share(times, counts.inner[side], mostly);
  }
  const bool is_bound =
      counts.inner[side] >= enough_uses && is_share(accompanied, counts.inner[side], nearly_always);
  return habits_[tile].ends[side] && (is_one_picture || is_bound) ? partners
                                                                  : std::vector<TileId>{};
}

int Habits::borders(TileId tile, Side side) const {
  return counts_[tile].inner[side] - counts_[tile].at(side, tile).same_layer;
}

bool Habits::is_seen(TileId a, Side side, TileId b, int percent) const {
  const int times = counts_[a].at(side, b).same_layer;
  if (times == 0) return false;
  return is_share(
      times, a == b ? counts_[a].inner[side] : std::min(borders(a, side), borders(b, facing(side))),
      percent);
}

bool Habits::fits(TileId a, Side side, TileId b) const {
  if (const std::optional<bool> declared = terrain_->meets(a, side, b)) return *declared;
  return (habits_[a].ends[side] && habits_[b].ends[facing(side)]) || is_seen(a, side, b, no_slip);
}

bool Habits::fits_well(TileId a, Side side, TileId b) const {
  const auto ends_well = [this](TileId tile, Side end) {
    return tile == no_tile || terrain_->ends(tile, end) ||
           is_share(counts_[tile].bare[end], counts_[tile].inner[end], mostly);
  };
  return terrain_->meets(a, side, b)
      .value_or((ends_well(a, side) && ends_well(b, facing(side))) ||
                is_seen(a, side, b, usual_share));
}

bool Habits::is_ornament(TileId tile) const {
  const Habit& habit = habits_[tile];
  return !habit.is_base && !habit.bars_floor && !habit.is_bridge &&
         std::ranges::all_of(sides, [&](Side side) { return habit.needs_nothing(side); });
}

bool Habits::is_kept_clear(TileId tile) const {
  return !is_share(counts_[tile].uses.on_walls, counts_[tile].uses.all, most_if_kept_clear);
}

}  // namespace gridtune::art
