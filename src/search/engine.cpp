#include "search/engine.hpp"

namespace gridtune {
namespace {

constexpr std::uint8_t visited = Marks::wall;
constexpr std::uint8_t goal_flag = 2;

}  // namespace

template <Kernel Kind>
int Engine::spread(Field& field) {
  std::size_t reached = 0;
  for (std::int32_t distance = 1; !wave_.empty(); ++distance) {
    reached += wave_.front().size();
    wave_.advance<Kind>(field, distance);
  }
  return static_cast<int>(reached);
}

int Engine::fill(Field& field, const Mask& floor, std::span<const Point> sources) {
  field.reset(floor);
  return lower(field, floor, sources);
}

int Engine::lower(Field& field, const Mask& floor, std::span<const Point> sources) {
  wave_.clear();
  for (const Point source : sources) {
    if (std::exchange(field[source], 0) != 0) wave_.add(field.layout().cell(source));
  }
  return choose_kernel(floor) == Kernel::branching ? spread<Kernel::branching>(field)
                                                   : spread<Kernel::branch_free>(field);
}

// Both waves share one grid. The runners' trail stops the fire, which changes nothing: a fire
// behind them at their own speed could never overtake.
template <Kernel Kind>
std::optional<int> Engine::run_race() {
  for (int minute = 1; !wave_.empty(); ++minute) {
    if (!fire_.empty()) fire_.advance<Kind>(marks_, visited);
    if ((wave_.advance<Kind>(marks_, visited) & goal_flag) != 0) return minute;
  }
  return std::nullopt;
}

std::optional<int> Engine::race(const Mask& floor, std::span<const Point> runners,
                                std::span<const Point> goals, std::span<const Point> fires) {
  if (runners.empty() || goals.empty()) return std::nullopt;
  marks_.reset(floor);
  for (const Point goal : goals) marks_[goal] |= goal_flag;

  const auto launch = [this](Wave& wave, std::span<const Point> sources) {
    wave.clear();
    std::uint8_t replaced = 0;
    for (const Point source : sources) {
      if (marks_[source] != visited) wave.add(marks_.layout().cell(source));
      replaced |= std::exchange(marks_[source], visited);
    }
    return replaced;
  };
  launch(fire_, fires);
  if ((launch(wave_, runners) & goal_flag) != 0) return 0;
  return choose_kernel(floor) == Kernel::branching ? run_race<Kernel::branching>()
                                                   : run_race<Kernel::branch_free>();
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
