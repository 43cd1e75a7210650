#include "gridtune/search.hpp"

#include "search/router.hpp"

namespace gridtune {
namespace {

std::optional<int> narrowed(std::optional<std::int64_t> length) {
  return length ? std::optional(narrow_length(*length)) : std::nullopt;
}

/// Leaves in the first layer the least distance that each cell has in any.
void fold_layers(Field& field) {
  const Cell size = field.layout().size();
  for (State layer = size; layer < field.states(); layer += size) {
    for (Cell cell = 0; cell < size; ++cell) {
      field[cell] = std::ranges::min(field[cell], field[layer + cell], {}, walls_last);
    }
  }
}

}  // namespace

Grid<int> DistanceField::to_grid() const {
  static_assert(tile_side == gridtune::tile_side);
  Grid<int> grid(width_, height_);
  for (int y = 0; y < height_; ++y) {
    if (tiles_ == nullptr) {
      std::ranges::transform(std::span(origin_ + y * stride_, width_), &grid[{0, y}],
                             [](std::int32_t moves) { return moves == unreached ? -1 : moves; });
      continue;
    }
    for (int x = 0; x < width_; x += tile_side) {
      const std::span run(in_tile({x, y}), std::min<int>(tile_side, width_ - x));
      std::ranges::transform(run, &grid[{x, y}],
                             [](Short moves) { return moves == infinite ? -1 : moves; });
    }
  }
  return grid;
}

struct Search::Buffers {
  Router router;
  Field field;

  Router& router_for(const Level& level) {
    router.use(level);
    return router;
  }
};

Search::Search() : buffers_(std::make_unique<Buffers>()) {}
Search::Search(Search&& other) noexcept = default;
Search& Search::operator=(Search&& other) noexcept = default;
Search::~Search() = default;

DistanceField Search::distances(const Level& level, std::span<const Point> sources) {
  for (const Point source : sources) require_floor(level, source, "source");
  Field& field = buffers_->field;
  Router& router = buffers_->router_for(level);
  if (const TiledField* tiled = router.tile_or_fill(field, floor_of(level), sources))
    return {tiled->tiles(), tiled->stride(), level.width(), level.height()};
  fold_layers(field);
  return {&field[Point{0, 0}], field.layout().stride(), level.width(), level.height()};
}

std::optional<int> Search::length(const Level& level) {
  return narrowed(
      buffers_->router_for(level).shortest(floor_of(level), level.starts(), level.finishes()));
}

std::optional<int> Search::length(const Level& level, Point from, Point to) {
  require_floor(level, from, "start");
  require_floor(level, to, "finish");
  return narrowed(buffers_->router_for(level).shortest(floor_of(level), {&from, 1}, {&to, 1}));
}

std::vector<Point> Search::route(const Level& level) {
  if (level.finishes().empty()) return {};
  Field& field = buffers_->field;
  buffers_->router_for(level).fill(field, floor_of(level), level.starts());
  return buffers_->router.route(field, level.finishes());
}

std::optional<int> route_length(const Level& level) { return Search().length(level); }

std::optional<std::int64_t> route_length_64(const Level& level) {
  return Router(level).shortest(floor_of(level), level.starts(), level.finishes());
}

std::vector<Point> shortest_route(const Level& level) { return Search().route(level); }

}  // namespace gridtune
