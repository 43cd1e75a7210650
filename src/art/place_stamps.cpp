#include "art/place_stamps.hpp"

#include <utility>

#include "art/mend.hpp"
#include "grid/move_table.hpp"
#include "tune/random.hpp"

namespace gridtune::art {
namespace {

// What makes a stamp likely in a place, as factors.
/// A tileset is drawn as one kind of place, so its obstacles go with its ground.
constexpr int if_from_same_tileset = 4;
constexpr int if_nearby = 2;
/// Rocks come in numbers, and signposts and wells do not. A map's usual count is a factor, up to
/// this.
constexpr int most_for_numbers = 4;
/// A cupboard has its back to a wall, and looks wrong without one.
constexpr int if_in_the_open = 4;
/// A game may give a tile with properties any meaning.
constexpr int if_without_properties = 3;
/// A crown over another obstacle hides it.
constexpr int if_hiding_nothing = 4;
/// A row of rocks looks natural and a row of pots deliberate, but a mixture looks like neither.
constexpr int if_akin_to_new_neighbour = 32;
constexpr int if_unlike_neighbours = 2;

/// Uses in the game.
constexpr int enough_stands = 3;
/// The share of its uses under an object, from which it is taken for a sign, a chest or a switch.
constexpr int share_if_interactive = 20;
constexpr int share_if_in_the_open = 20;
/// Stamps that are less likely than this share of the likeliest are not drawn from.
constexpr int share_of_likeliest = 35;

/// The top tile that would still be seen round an obstacle.
TileId ground_at(const Canvas& canvas, Point cell) {
  const TileMap& map = canvas.settled();
  const Slot top{cell, map.top_layer(cell)};
  if (top.layer < 0) return no_tile;
  return canvas.art().habits.is_ornament(map[top]) ? map.tile_under(top) : map[top];
}

/// How well a stamp suits a place. One is drawn only from the best that there are.
enum class Fit : std::uint8_t { none, at_a_pinch, small_and_kin, usual };

/// On the cell's ground or the next, since the verge of a road is too rare to have had many rocks.
bool has_stood_about(const Stamp& stamp, const Canvas& canvas, Point cell) {
  const auto has_stood_on = [&](Point step) {
    return canvas.settled().contains(cell + step) &&
           stamp.grounds.contains(ground_at(canvas, cell + step));
  };
  return has_stood_on({}) || std::ranges::any_of(four_steps, has_stood_on);
}

Fit fit_of(const Stamp& stamp, bool knows_the_ground) {
  // One use may be an accident of the flood.
  if (stamp.uses < 2 || is_share(stamp.under_things, stamp.uses, share_if_interactive))
    return Fit::none;
  const bool is_established = stamp.uses >= enough_stands || !stamp.here.empty();
  // What has always had its back to a wall may be hanging on it, or be a corner of it.
  const bool stands_free = stamp.in_the_open > 0;
  if (knows_the_ground) return is_established && stands_free ? Fit::usual : Fit::at_a_pinch;
  if (stamp.kinship == 0 || !stands_free) return Fit::none;
  return is_established && stamp.walls.size() == 1 ? Fit::small_and_kin : Fit::at_a_pinch;
}

Fit fit_of(const Stamp& stamp, const Canvas& canvas, Point foot) {
  Fit fit = Fit::usual;
  for (const Point offset : stamp.walls) {
    if (!canvas.settled().contains(foot + offset)) return Fit::none;
    fit = std::min(fit, fit_of(stamp, has_stood_about(stamp, canvas, foot + offset)));
    if (fit == Fit::none || !can_bear(canvas, foot + offset)) return Fit::none;
  }
  return fit;
}

/// A tileset has its rocks side by side, and its pots somewhere else.
bool is_akin_to_new_neighbour(const Stamp& stamp, Point foot, const Canvas& canvas) {
  const TileMap& before = canvas.art().level();
  const TileMap& now = canvas.settled();
  for (const Point step : eight_steps) {
    const Point cell = foot + step;
    if (!now.contains(cell) || !now.walls.test(cell) || before.walls.test(cell)) continue;
    for (Slot slot{cell}; slot.layer < now.depth(); ++slot.layer) {
      if (now[slot] != before[slot] &&
          canvas.art().palette.is_drawn_near(now[slot], stamp.pieces.back().tile))
        return true;
    }
  }
  return false;
}

std::int64_t likelihood(const Stamp& stamp, Point foot, const Canvas& canvas, const Mask& room) {
  const GameArt& art = canvas.art();
  const auto is_nearby = [foot](Point other) { return cells_apart(other, foot) <= nearby; };
  const auto has_properties = [&](const Stamp::Piece& piece) {
    return art.palette[piece.tile].has_properties;
  };
  const auto has_twin = [&](Point step) {
    const Point cell = foot + stamp.pieces.front().offset + step;
    return canvas.settled().contains(cell) &&
           std::ranges::count(canvas.settled().stack(cell), stamp.pieces.front().tile) > 0;
  };
  const auto hides_wall = [&](const Stamp::Piece& piece) {
    const Point cell = foot + piece.offset;
    return !piece.is_wall && (canvas.settled().walls.test(cell) || room.test(cell));
  };
  const TileId ground = ground_at(canvas, foot);
  std::int64_t weight = (1 + stamp.kinship) * std::ssize(stamp.walls) *
                        std::min(stamp.uses / stamp.maps, most_for_numbers);
  for (const auto& [holds, factor] :
       {std::pair{art.palette[ground].tileset == art.palette[stamp.pieces.front().tile].tileset,
                  if_from_same_tileset},
        {std::ranges::any_of(stamp.here, is_nearby), if_nearby},
        {is_share(stamp.in_the_open, stamp.uses, share_if_in_the_open), if_in_the_open},
        {std::ranges::none_of(stamp.pieces, has_properties), if_without_properties},
        {std::ranges::none_of(stamp.pieces, hides_wall), if_hiding_nothing},
        {is_akin_to_new_neighbour(stamp, foot, canvas), if_akin_to_new_neighbour},
        {std::ranges::none_of(four_steps, has_twin), if_unlike_neighbours}}) {
    if (holds) weight *= factor;
  }
  return weight;
}

/// A crown goes on its usual layer, or failing that on the top one.
std::optional<int> layer_for_crown(const Canvas& canvas, Point cell, const Stamp::Piece& piece) {
  const Slot slot{cell, piece.layer >= 0 ? piece.layer : canvas.settled().depth() - 1};
  const bool is_on_top = canvas.settled().top_layer(cell) < slot.layer;
  return is_on_top ? std::optional(slot.layer) : std::nullopt;
}

/// With its first wall on `foot`.
std::optional<Patch> stand(Canvas& canvas, const Stamp& stamp, Point foot) {
  const GameArt& art = canvas.art();
  if (fit_of(stamp, canvas, foot) == Fit::none) return std::nullopt;
  std::vector<Change> changes;
  for (const Stamp::Piece& piece : stamp.pieces) {
    const Point cell = foot + piece.offset;
    if (!canvas.settled().contains(cell) || art.terrain.shuns(piece.tile)) return std::nullopt;
    const std::optional<int> layer = piece.is_wall
                                         ? layer_for_obstacle(canvas, cell, piece.tile, piece.layer)
                                         : layer_for_crown(canvas, cell, piece);
    if (!layer || !canvas.is_free({cell, *layer}) || !art.palette.can_place(piece.tile, *layer) ||
        std::ranges::count(changes, Slot{cell, *layer}, &Change::slot) > 0)
      return std::nullopt;
    changes.push_back({{cell, *layer}, piece.tile});
  }
  std::vector<Point> walls;
  walls.reserve(stamp.walls.size());
  for (const Point offset : stamp.walls) walls.push_back(foot + offset);
  return mend(canvas, {walls, Tile::wall}, 1, changes);
}

/// Visits each way for a stamp to stand with a wall on the cell, and all its walls in `room`.
template <class Visit>
void for_each_stand(Canvas& canvas, Point cell, const Mask& room, Visit visit) {
  for (const Stamp& stamp : canvas.art().stamps.all) {
    for (const Point wall : stamp.walls) {
      const auto has_room = [&](Point offset) {
        return room.contains(cell - wall + offset) && room.test(cell - wall + offset);
      };
      if (!std::ranges::all_of(stamp.walls, has_room)) continue;
      if (std::optional<Patch> patch = stand(canvas, stamp, cell - wall))
        visit(stamp, std::move(*patch));
    }
  }
}

}  // namespace

bool can_bear(const Canvas& canvas, Point cell) {
  const GameArt& art = canvas.art();
  const TileId ground = ground_at(canvas, cell);
  const auto is_water = [&](TileId tile) { return art.water.contains(tile); };
  return !art.habits[ground].bars_floor && !art.habits[ground].is_bridge &&
         std::ranges::none_of(canvas.settled().stack(cell), is_water) && !art.hidden.test(cell);
}

bool takes_prop(Canvas& canvas, Point cell) {
  return std::ranges::any_of(canvas.art().stamps.all, [&](const Stamp& stamp) {
    return stamp.walls.size() == 1 && stand(canvas, stamp, cell);
  });
}

Footing footing_at(const Canvas& canvas, Point cell) {
  const GameArt& art = canvas.art();
  const TileId ground = ground_at(canvas, cell);
  if (ground == no_tile || art.redrawn.test(cell)) return Footing::usual;
  if (art.palette[ground].has_properties && !art.habits[ground].is_base) return Footing::odd;
  if (art.habits[ground].is_ground)
    return art.habits.is_kept_clear(ground) ? Footing::level : Footing::usual;
  const auto has_stood_there = [ground](const Stamp& stamp) {
    return stamp.grounds.contains(ground);
  };
  return std::ranges::any_of(art.stamps.all, has_stood_there) ? Footing::level : Footing::odd;
}

std::vector<std::vector<Point>> stamp_footprints(Canvas& canvas, Point cell, const Mask& room) {
  std::vector<std::vector<Point>> footprints;
  for_each_stand(canvas, cell, room, [&](const Stamp& /*stamp*/, Patch patch) {
    footprints.push_back(std::move(patch.cells));
  });
  return footprints;
}

std::optional<Patch> choose_stamp(Canvas& canvas, Point cell, const Mask& room) {
  std::vector<std::pair<std::int64_t, Patch>> choices;
  std::int64_t likeliest = 0;
  Fit best = Fit::none;
  for_each_stand(canvas, cell, room, [&](const Stamp& stamp, Patch patch) {
    const Fit fit = fit_of(stamp, canvas, patch.cells.front());
    if (fit < best) return;
    if (std::exchange(best, fit) < fit) {
      choices.clear();
      likeliest = 0;
    }
    const std::int64_t weight = likelihood(stamp, patch.cells.front(), canvas, room);
    likeliest = std::max(likeliest, weight);
    choices.emplace_back(weight, std::move(patch));
  });
  // Each takes over with the chance of its share of the weight so far.
  Random random(draw_for(cell));
  std::optional<Patch> chosen;
  std::size_t total = 0;
  for (auto& [weight, patch] : choices) {
    if (!is_share(weight, likeliest, share_of_likeliest)) continue;
    total += weight;
    if (std::cmp_less(random.below(total), weight)) chosen = std::move(patch);
  }
  return chosen;
}

std::optional<int> layer_for_obstacle(const Canvas& canvas, Point cell, TileId tile, int usual) {
  const GameArt& art = canvas.art();
  const TileMap& map = canvas.settled();
  const int top = map.top_layer(cell);
  const bool replaces_top =
      top >= 0 && (art.habits.is_ornament(map[{cell, top}]) ||
                   (art.habits[tile].is_base && map.layer_under({cell, top}) < 0 && usual <= top));
  const int lowest = replaces_top ? top : top + 1;
  if (usual == lowest || (usual > lowest && !replaces_top)) return usual;
  // A game sorts tall things against the player on one layer only.
  if (usual >= 0 && art.palette[tile].overhang != Point{})
    return usual > lowest ? std::optional(usual) : std::nullopt;
  return lowest <= art.stamps.top_layer ? std::optional(lowest) : std::nullopt;
}

}  // namespace gridtune::art
