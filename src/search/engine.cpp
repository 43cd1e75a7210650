#include "search/engine.hpp"

#include <cstdlib>

#include "search/board_kernel.hpp"
#include "search/tile_score.hpp"

namespace gridtune {
namespace {

// How many cells a wave covers in the time that it takes to flood one tile. A wave is slower on
// broken ground. And a flood aimed at a goal sees far less of the map, so even poor layers pay.
constexpr int open_cells_per_tile = 14;
constexpr int broken_cells_per_tile = 7;
constexpr int aimed_cells_per_tile = 3;

/// In cells, so that even a tiny map gets a few layers.
constexpr int least_flood_credit = 64;

// On a smaller map, marking the exits takes longer than it saves. Tight ground gains less than
// corridors do, and only once the wave's field is past the nearest cache.
constexpr int least_corridor_cells = 48 * 48;
constexpr int least_tight_cells = 256 * 256;

/// About as much as the caches of one core hold.
constexpr std::size_t most_cached_bytes = 2 << 20;

/// An aimed flood joins two cells, and this many of them cost about as much as one wave.
constexpr std::size_t most_pairs = 8;

constexpr std::uint8_t visited = VisitGrid::wall;
constexpr std::uint8_t goal_flag = 2;

bool last_layer_paid(const TileFlood& tiles, int cells_per_tile, TileScore& score) {
  return score.still_pays(tiles.cells(), std::int64_t{cells_per_tile} * (tiles.visits() + 1));
}

/// Only a grid that outgrows the nearer caches gains by it. And where branches are guessed right,
/// the processor runs far enough ahead by itself.
template <class PaddedCells>
bool needs_look_ahead(const PaddedCells& grid, Kernel kernel) {
  return kernel == Kernel::branch_free &&
         grid.states() * sizeof(typename PaddedCells::Value) > most_cached_bytes;
}

/// On the largest boards a step takes 16 vectors. Open floor is then quicker by tiles, which aim at
/// the goal, and long straight corridors are quicker by a wave.
bool suits_board(const Mask& floor) {
  const bool is_largest = std::max(floor.width(), floor.height()) > Mask::word_bits / 2;
  return fits_board(floor) && (!is_largest || measure_texture(floor) != Texture::open);
}

}  // namespace

bool Engine::tries_tiles(Texture texture) const {
  return choice_.tiling == Tiling::always ||
         (choice_.tiling == Tiling::measured && texture != Texture::maze);
}

bool Engine::branches(Texture texture) const {
  return choice_.kernel ? choice_.kernel == Kernel::branching : texture == Texture::open;
}

// Straight corridors are quicker by a wave that branches.
bool Engine::follows_corridors(const Mask& floor, Texture texture) const {
  const int cells = floor.width() * floor.height();
  if (choice_.kernel || texture == Texture::open || cells < least_corridor_cells) return false;
  const Space space = measure_space(floor);
  return space == Space::corridors ||
         (space == Space::tight && texture == Texture::maze && cells >= least_tight_cells);
}

// Each seed joins the wave when the wave reaches the seed's own distance.
template <Kernel Kind>
int Engine::spread(Field& field) {
  const bool looks_ahead = needs_look_ahead(field, Kind);
  std::size_t reached = 0;
  wave_.clear();
  for (auto seed = seeds_.begin(); seed != seeds_.end();) {
    std::int32_t distance = seed->distance;
    for (; seed != seeds_.end() && seed->distance == distance; ++seed) wave_.add(seed->state);
    const std::int32_t until = seed == seeds_.end() ? unreached : seed->distance;
    while (!wave_.empty() && distance < until) {
      reached += wave_.front().size();
      if (looks_ahead) wave_.look_ahead(field);
      wave_.advance<Kind>(field, ++distance);
    }
  }
  return static_cast<int>(reached);
}

int Engine::spread(Field& field, Texture texture) {
  return branches(texture) ? spread<Kernel::branching>(field) : spread<Kernel::branch_free>(field);
}

int Engine::fill(Field& field, const Mask& floor, std::span<const Point> sources) {
  field.reset(floor);
  const Texture texture = measure_texture(floor);
  if (follows_corridors(floor, texture)) return corridors_.fill(field, floor, sources);
  if (sources.size() == 1 && tries_tiles(texture))
    return fill_by_tiles(field, floor, sources.front(), texture);
  return lower(field, sources, texture);
}

int Engine::lower(Field& field, const Mask& floor, std::span<const Point> sources) {
  return lower(field, sources, measure_texture(floor));
}

int Engine::lower(Field& field, std::span<const Point> sources, Texture texture) {
  seeds_.clear();
  for (const Point source : sources) {
    if (std::exchange(field[source], 0) != 0) seeds_.push_back({field.layout().cell(source), 0});
  }
  return spread(field, texture);
}

int Engine::resume(Field& field, const Mask& floor, std::span<const Seed> front) {
  seeds_.assign(front.begin(), front.end());
  return spread(field, measure_texture(floor));
}

// Every distance that a layer gives is final, so a wave can take over at any point with no work
// lost.
int Engine::fill_by_tiles(Field& field, const Mask& floor, Point source, Texture texture) {
  tiles_.begin(floor, source, source, TileFlood::Aim::outward);
  const int cells_per_tile = texture == Texture::open ? open_cells_per_tile : broken_cells_per_tile;
  TileScore score(floor, least_flood_credit);
  int reached = 0;
  std::int32_t extra = 0;
  do {
    const std::span<const TileCells> layer = tiles_.next_layer();
    if (layer.empty()) return reached;
    paint_distances(layer, source, extra, field, choice_.target);
    reached += tiles_.cells();
    extra += 2;
  } while (choice_.tiling == Tiling::always || last_layer_paid(tiles_, cells_per_tile, score));

  seeds_.clear();
  for (auto [corner, cells] : tiles_.take_seeds()) {
    for (; cells != 0; cells &= cells - 1) {
      const Point cell = corner + Point{std::countr_zero(cells) % 8, std::countr_zero(cells) / 8};
      seeds_.push_back({field.layout().cell(cell), field[cell] = manhattan(cell, source) + extra});
    }
  }
  std::ranges::sort(seeds_, {}, &Seed::distance);
  return reached + spread(field, texture);
}

std::optional<std::int32_t> Engine::length_by_tiles(const Mask& floor, Point from, Point to) {
  tiles_.begin(floor, from, to, TileFlood::Aim::inward);
  TileScore score(floor, least_flood_credit);
  for (std::int32_t length = manhattan(from, to);; length += 2) {
    if (tiles_.next_layer().empty()) return unreached;
    if (tiles_.has_reached(to)) return length;
    if (choice_.tiling != Tiling::always && !last_layer_paid(tiles_, aimed_cells_per_tile, score))
      return std::nullopt;
  }
}

// A fire that caught the player on a shortest route would follow it to the goal, so a goal is won
// exactly when a start is nearer to it than any fire.
std::optional<std::int32_t> Engine::shortest_by_tiles(const Mask& floor,
                                                      std::span<const Point> starts,
                                                      std::span<const Point> goals,
                                                      std::span<const Point> fires) {
  const auto nearest = [&](std::span<const Point> sources,
                           Point goal) -> std::optional<std::int32_t> {
    std::int32_t least = unreached;
    for (const Point source : sources) {
      const std::optional<std::int32_t> length = length_by_tiles(floor, source, goal);
      if (!length) return std::nullopt;
      least = std::min(least, *length);
    }
    return least;
  };
  std::int32_t best = unreached;
  for (const Point goal : goals) {
    const std::optional<std::int32_t> player = nearest(starts, goal);
    const std::optional<std::int32_t> fire = player ? nearest(fires, goal) : std::nullopt;
    if (!fire) return std::nullopt;
    if (*player < *fire) best = std::min(best, *player);
  }
  return best;
}

// Both waves share one grid. The player's trail stops the fire, which changes nothing: a fire
// behind the player at the same speed could never overtake.
template <Kernel Kind>
std::optional<int> Engine::shortest_by_waves() {
  const bool looks_ahead = needs_look_ahead(visits_, Kind);
  for (int minute = 1; !wave_.empty(); ++minute) {
    if (looks_ahead) wave_.look_ahead(visits_);
    if (!fire_.empty()) fire_.advance<Kind>(visits_, visited);
    if ((wave_.advance<Kind>(visits_, visited) & goal_flag) != 0) return minute;
  }
  return std::nullopt;
}

std::optional<int> Engine::shortest(const Mask& floor, std::span<const Point> starts,
                                    std::span<const Point> goals, std::span<const Point> fires) {
  if (starts.empty() || goals.empty()) return std::nullopt;
  if (choice_.whole_boards && fires.empty() && suits_board(floor))
    return board_length(floor, starts, goals, choice_.target);
  const Texture texture = measure_texture(floor);
  if ((starts.size() + fires.size()) * goals.size() <= most_pairs && tries_tiles(texture)) {
    if (const auto length = shortest_by_tiles(floor, starts, goals, fires)) {
      return length == unreached ? std::nullopt : length;
    }
  }
  visits_.reset(floor);
  for (const Point goal : goals) visits_[goal] |= goal_flag;

  const auto launch = [this](Wave& wave, std::span<const Point> sources) {
    wave.clear();
    std::uint8_t replaced = 0;
    for (const Point source : sources) {
      if (visits_[source] != visited) wave.add(visits_.layout().cell(source));
      replaced |= std::exchange(visits_[source], visited);
    }
    return replaced;
  };
  launch(fire_, fires);
  if ((launch(wave_, starts) & goal_flag) != 0) return 0;
  return branches(texture) ? shortest_by_waves<Kernel::branching>()
                           : shortest_by_waves<Kernel::branch_free>();
}

std::int32_t least_distance(const Field& field, std::span<const Point> cells) {
  std::int32_t least = unreached;
  for (const Point cell : cells) least = std::min(least, field[cell]);
  return least;
}

std::vector<Point> trace_nearest(const Field& field, std::span<const Point> ends) {
  if (least_distance(field, ends) == unreached) return {};
  const Point end = std::ranges::min(ends, {}, [&](Point cell) { return field[cell]; });
  const Layout& layout = field.layout();
  const auto steps = layout.steps();
  Cell cell = layout.cell(end);
  std::vector<Point> route(static_cast<std::size_t>(field[cell]) + 1, end);
  std::size_t heading = 0;
  for (std::int32_t distance = field[cell] - 1; distance >= 0; --distance) {
    while (field[cell + steps[heading]] != distance) heading = (heading + 1) % steps.size();
    cell += steps[heading];
    route[distance] = layout.point(cell);
  }
  return route;
}

}  // namespace gridtune
