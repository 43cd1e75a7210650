#include "gridtune/search.hpp"

#include "grid/level_storage.hpp"
#include "search/engine.hpp"

namespace gridtune {

Grid<int> DistanceField::to_grid() const {
  Grid<int> grid(width_, height_);
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) grid[{x, y}] = at({x, y}).value_or(-1);
  }
  return grid;
}

struct Search::Buffers {
  Engine engine;
  Field field;
};

Search::Search() : buffers_(std::make_unique<Buffers>()) {}
Search::Search(Search&& other) noexcept = default;
Search& Search::operator=(Search&& other) noexcept = default;
Search::~Search() = default;

DistanceField Search::distances(const Level& level, std::span<const Point> sources) {
  for (const Point source : sources) require_floor(level, source, "source");
  Field& field = buffers_->field;
  buffers_->engine.fill(field, floor_of(level), sources);
  return {&field[Point{0, 0}], field.layout().stride(), level.width(), level.height()};
}

std::optional<int> Search::length(const Level& level) {
  return buffers_->engine.shortest(floor_of(level), level.starts(), level.finishes());
}

std::optional<int> Search::length(const Level& level, Point from, Point to) {
  require_floor(level, from, "start");
  require_floor(level, to, "finish");
  return buffers_->engine.shortest(floor_of(level), {&from, 1}, {&to, 1});
}

std::vector<Point> Search::route(const Level& level) {
  if (level.finishes().empty()) return {};
  Field& field = buffers_->field;
  buffers_->engine.fill(field, floor_of(level), level.starts());
  return trace_nearest(field, level.finishes());
}

std::optional<int> route_length(const Level& level) { return Search().length(level); }

std::vector<Point> shortest_route(const Level& level) { return Search().route(level); }

}  // namespace gridtune
