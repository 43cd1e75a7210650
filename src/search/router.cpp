#include "search/router.hpp"

#include "gridtune/error.hpp"

#include "search/backtrack.hpp"

namespace gridtune {
namespace {

// How many cells each of the other searches covers in the time of one pass over a tile.
constexpr int wave_cells_per_pass = 7;
constexpr int dijkstra_cells_per_pass = 2;

// On a narrower map too much of each tile is off the edge. To beat a flood the tiles must be mostly
// full, and fuller still if they are to be widened. To beat Dijkstra's search, half will do.
constexpr int least_plain_side = 3 * tile_side;
constexpr int least_side_to_widen = 4 * tile_side;
constexpr int least_side_with_costs = tile_side / 2;

int shorter_side(const Mask& floor) { return std::min(floor.width(), floor.height()); }

[[noreturn]] void throw_too_far() {
  throw Error(
      "the distances here pass the limit of 2^31, beyond which only a route's length can be "
      "measured; make " +
      Message::suggesting("step-costs") + " or " + Message::suggesting("cost") + " smaller");
}

int or_too_far(std::optional<int> settled) {
  if (!settled) throw_too_far();
  return *settled;
}

}  // namespace

int narrow_length(std::int64_t length) {
  if (length >= unreached) throw_too_far();
  return static_cast<int>(length);
}

void Router::use(const Level& level) {
  layout_ = Layout(floor_of(level));
  table_ = moves_of(level);
}

std::vector<State> Router::starts_at(std::span<const Point> cells) const {
  for (const Point cell : cells) {
    if (is_door(layout_.cell(cell)))
      throw Error("the start " + to_string(cell) + " is inside a door");
  }
  return layout_.cells(cells);
}

std::vector<State> Router::goals_at(std::span<const Point> cells) const {
  return states_at(layout_.cells(cells), table_ == nullptr ? 0 : layers() - table_->key_sets());
}

std::vector<State> Router::states_at(std::span<const Cell> cells, int first_layer) const {
  std::vector<State> states;
  for (int layer = first_layer; layer < layers(); ++layer) {
    for (const Cell cell : cells) {
      const State state = layer * layout_.size() + cell;
      if (table_ == nullptr || !table_->is_shut(state)) states.push_back(state);
    }
  }
  return states;
}

std::optional<int> Router::spread_from(Field& field, std::span<const State> states,
                                       Direction direction) {
  seeds_.clear();
  for (const State state : states) {
    if (std::exchange(field[state], 0) != 0) seeds_.push_back({state, 0});
  }
  return dijkstra_.spread(*table_, field, seeds_, direction);
}

bool Router::tries_tiles(const Mask& floor) const {
  if (choice_.tiling == Tiling::never || !TiledField::can_follow(table_)) return false;
  if (choice_.tiling == Tiling::always) return true;
  const bool is_plain = table_ == nullptr;
  return shorter_side(floor) >= (is_plain ? least_plain_side : least_side_with_costs) &&
         floor.width() + floor.height() < infinite && relaxes_by_vectors(choice_.target) &&
         measure_space(floor) >= (is_plain ? Space::roomy : Space::tight);
}

// Tiles and a field together take twice the memory, and fresh memory is slow. So against a flood
// they pay only for a caller that fills one field again and again.
bool Router::widening_pays(const Field& field, const Mask& floor) const {
  return table_ != nullptr || choice_.tiling == Tiling::always ||
         (field.states() > 0 && shorter_side(floor) >= least_side_to_widen);
}

bool Router::fill_tiles(const Mask& floor, std::span<const Point> sources) {
  if (tiled_ == nullptr) tiled_ = std::make_unique<TiledField>(choice_.target);
  const int rival = table_ == nullptr ? wave_cells_per_pass : dijkstra_cells_per_pass;
  return tiled_->fill(floor, table_, sources, choice_.tiling == Tiling::always ? 0 : rival);
}

int Router::finish_from_tiles(Field& field, const Mask& floor) {
  field.reset(floor);
  const int behind = tiled_->widen(field, seeds_);
  if (table_ == nullptr) return behind + engine_.resume(field, floor, seeds_);
  return behind + or_too_far(dijkstra_.spread(*table_, field, seeds_, Direction::forward));
}

int Router::fill_untiled(Field& field, const Mask& floor, std::span<const Point> sources) {
  if (table_ == nullptr) return engine_.fill(field, floor, sources);
  reset(field, floor);
  return lower(field, floor, sources);
}

int Router::fill(Field& field, const Mask& floor, std::span<const Point> sources) {
  if (!widening_pays(field, floor) || !tries_tiles(floor))
    return fill_untiled(field, floor, sources);
  fill_tiles(floor, sources);
  return finish_from_tiles(field, floor);
}

const TiledField* Router::tile_or_fill(Field& field, const Mask& floor,
                                       std::span<const Point> sources) {
  if (!tries_tiles(floor)) {
    fill_untiled(field, floor, sources);
    return nullptr;
  }
  if (fill_tiles(floor, sources)) return tiled_.get();
  finish_from_tiles(field, floor);
  return nullptr;
}

int Router::lower(Field& field, const Mask& floor, std::span<const Point> sources) {
  if (table_ == nullptr) return engine_.lower(field, floor, sources);
  return or_too_far(spread_from(field, starts_at(sources), Direction::forward));
}

int Router::fill_back(Field& field, const Mask& floor, std::span<const Point> goals) {
  if (table_ == nullptr) return fill(field, floor, goals);
  reset(field, floor);
  return or_too_far(spread_from(field, goals_at(goals), Direction::backward));
}

void Router::spread_back(Field& field, std::span<const Seed> seeds, std::vector<Seed>& settled) {
  if (table_ != nullptr) {
    or_too_far(dijkstra_.spread(*table_, field, seeds, Direction::backward, &settled));
    std::ranges::stable_sort(settled, {}, &Seed::distance);
    return;
  }
  // Each seed joins the wave when the wave reaches the seed's own distance.
  wave_.clear();
  std::int32_t distance = 0;
  for (auto seed = seeds.begin(); seed != seeds.end() || !wave_.empty();) {
    if (wave_.empty()) distance = seed->distance;
    for (; seed != seeds.end() && seed->distance == distance; ++seed) wave_.add(seed->state);
    for (const Cell cell : wave_.front()) settled.push_back({cell, distance});
    wave_.advance<Kernel::branch_free>(field, ++distance);
  }
}

std::optional<std::int64_t> Router::shortest(const Mask& floor, std::span<const Point> starts,
                                             std::span<const Point> goals) {
  if (table_ == nullptr) return engine_.shortest(floor, starts, goals);
  if (starts.empty() || goals.empty()) return std::nullopt;
  reset(scratch_, floor);
  if (!spread_from(scratch_, starts_at(starts), Direction::forward))
    return long_distance(*table_, scratch_, starts_at(starts), goals_at(goals));
  const std::int32_t length = scratch_[nearest_state(scratch_, goals_at(goals))];
  return length == unreached ? std::nullopt : std::optional(length);
}

std::vector<Point> Router::route(const Field& field, std::span<const Point> goals) const {
  if (table_ == nullptr) return trace_nearest(field, goals);
  if (goals.empty()) return {};
  Backtrack walk(*this, field, nearest_state(field, goals_at(goals)));
  if (field[walk.state()] == unreached) return {};
  std::vector<Point> cells{point_of(walk.state())};
  while (!walk.is_at_source()) {
    walk.step(Backtrack::Lean::straight);
    if (point_of(walk.state()) != cells.back()) cells.push_back(point_of(walk.state()));
  }
  std::ranges::reverse(cells);
  return cells;
}

}  // namespace gridtune
