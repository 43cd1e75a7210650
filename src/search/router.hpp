// Distances and routes by a level's own rules of movement. Each call chooses once between the
// four-way Engine, a TiledField and the general search, so its callers need not.
#pragma once

#include <memory>

#include "grid/level_storage.hpp"
#include "search/dijkstra.hpp"
#include "search/engine.hpp"
#include "search/tiled_field.hpp"

namespace gridtune {

/// Holds the buffers of a search. The fields that it fills have a value for each State.
/// Whatever finds distances throws Error if one comes near 2^31.
class Router {
 public:
  Router() = default;
  explicit Router(const Level& level, KernelChoice choice = {}) : choice_(choice), engine_(choice) {
    use(level);
  }
  /// Takes the size and the movement of `level`, which must outlive that use. Its walls do not
  /// matter: each search is given a floor.
  void use(const Level& level);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  /// Null for plain four-way moves.
  [[nodiscard]] const MoveTable* table() const { return table_; }
  /// Calls `action` with the FourWayMoves or the MoveTable.
  // NOLINTNEXTLINE(modernize-use-nodiscard): most actions return nothing.
  decltype(auto) with_moves(const auto& action) const {
    return table_ == nullptr ? action(FourWayMoves(layout_)) : action(*table_);
  }

  [[nodiscard]] int layers() const { return table_ == nullptr ? 1 : table_->layers(); }
  [[nodiscard]] State states() const { return layers() * layout_.size(); }
  [[nodiscard]] Cell cell_of(State state) const {
    return table_ == nullptr ? state : table_->cell_of(state);
  }
  [[nodiscard]] Point point_of(State state) const { return layout_.point(cell_of(state)); }
  [[nodiscard]] bool is_door(Cell cell) const { return table_ != nullptr && table_->is_shut(cell); }
  /// The states in which a route may begin on these cells. Throws Error if one is a door.
  [[nodiscard]] std::vector<State> starts_at(std::span<const Point> cells) const;
  /// Those in which it may end there: with any keys, and every waypoint passed.
  [[nodiscard]] std::vector<State> goals_at(std::span<const Point> cells) const;
  /// Those of the cells in every layer from `first_layer` on, but for shut doors. In order.
  [[nodiscard]] std::vector<State> states_at(std::span<const Cell> cells,
                                             int first_layer = 0) const;

  /// Gives `grid` the walls of `floor` in every layer, and those of the shut doors.
  template <class PaddedCells>
  void reset(PaddedCells& grid, const Mask& floor) const {
    grid.reset(floor, layers());
    if (table_ != nullptr)
      table_->for_each_shut_door([&](State door) { grid[door] = PaddedCells::wall; });
  }

  /// Makes `field` the distances from the nearest source. Returns how many states it reaches.
  int fill(Field& field, const Mask& floor, std::span<const Point> sources);
  /// For a caller that can read either form. Returns the distances in tiles if that is quicker,
  /// good until the next search, and otherwise fills `field` and returns null.
  const TiledField* tile_or_fill(Field& field, const Mask& floor, std::span<const Point> sources);
  /// `fill` over the values that `field` already holds: a state is entered only if it holds more.
  int lower(Field& field, const Mask& floor, std::span<const Point> sources);
  /// Makes `field` the distances to the nearest goal.
  int fill_back(Field& field, const Mask& floor, std::span<const Point> goals);
  /// Lowers `field` backwards from seeds, which are nearest first and may be walls. Adds them, and
  /// each state that comes nearer, to `settled`, nearest first.
  void spread_back(Field& field, std::span<const Seed> seeds, std::vector<Seed>& settled);

  /// The least cost from a start to a goal, which may be past 2^31.
  [[nodiscard]] std::optional<std::int64_t> shortest(const Mask& floor,
                                                     std::span<const Point> starts,
                                                     std::span<const Point> goals);
  /// A shortest route from a source of `field` to the nearest goal; empty if it reaches none.
  [[nodiscard]] std::vector<Point> route(const Field& field, std::span<const Point> goals) const;

 private:
  [[nodiscard]] bool tries_tiles(const Mask& floor) const;
  [[nodiscard]] bool widening_pays(const Field& field, const Mask& floor) const;
  bool fill_tiles(const Mask& floor, std::span<const Point> sources);
  /// Makes `field` from the tiles, and searches on from wherever they stopped.
  int finish_from_tiles(Field& field, const Mask& floor);
  int fill_untiled(Field& field, const Mask& floor, std::span<const Point> sources);
  std::optional<int> spread_from(Field& field, std::span<const State> states, Direction direction);

  Layout layout_;
  const MoveTable* table_ = nullptr;
  KernelChoice choice_;
  Engine engine_;
  std::unique_ptr<TiledField> tiled_;  ///< Made when first needed, so a Router stays cheap to make.
  Wave wave_;
  Dijkstra dijkstra_;
  std::vector<Seed> seeds_;
  Field scratch_;
};

/// The one of `states` with the least distance, which may be `unreached`. None is a wall.
[[nodiscard]] inline State nearest_state(const Field& field, std::span<const State> states) {
  return std::ranges::min(states, {}, [&](State state) { return field[state]; });
}

/// Throws Error, naming the limit, unless a length fits the 32 bits of a field.
int narrow_length(std::int64_t length);

}  // namespace gridtune
