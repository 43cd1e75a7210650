// The longest route, by bounds on eccentricities (F. Takes and W. Kosters, "Determining the
// diameter of small world networks", CIKM 2011).
//
// No route from a cell is longer than its way to some source plus the longest route from there. So
// a search from a central cell rules out all but the farthest cells, and one from those finds a
// long route. The two take turns until no cell is left that could begin a longer one.
#include "search/longest.hpp"

#include <numeric>

#include "gridtune/search.hpp"

#include "grid/thin_walls.hpp"
#include "search/board_kernel.hpp"

namespace gridtune {
namespace {

/// The quickest searches begin by clearing the whole map, which pays for a region of at least one
/// cell in this many.
constexpr std::size_t least_share_to_clear = 8;

Level without_waypoints(Level level) {
  if (level.movement().waypoints.empty()) return level;
  Movement movement = level.movement();
  movement.waypoints.clear();
  level.set_movement(std::move(movement));
  return level;
}

bool is_reversible(const Movement& movement) {
  return movement.terrain.empty() && movement.no_entry.empty() && movement.no_exit.empty() &&
         movement.links.empty() && movement.keys.empty();
}

}  // namespace

LongestSearch::LongestSearch(const Level& level, OnWork on_work)
    : rules_(without_waypoints(level)),
      router_(rules_),
      is_reversible_(is_reversible(level.movement())),
      on_work_(std::move(on_work)),
      regions_(router_) {
  if (LevelStorage::of(level).steps_per_move == 1) return;
  rooms_.emplace(level.width(), level.height());
  for (Point room; room.y < level.height() / 2; ++room.y) {
    for (room.x = 0; room.x < level.width() / 2; ++room.x) rooms_->set(centre_of(room));
  }
}

std::vector<Point> cells_of(const LongestRoute& route, const Level& level) {
  Level marked = without_waypoints(level);
  marked.set_starts({route.from});
  marked.set_finishes({route.to});
  return shortest_route(marked);
}

void LongestSearch::spend(std::int64_t cells) const {
  if (on_work_) on_work_(cells);
}

std::optional<Point> LongestSearch::first_source(const Mask& cells) const {
  std::optional<Point> first = cells.first();
  if (!first || !router_.is_door(router_.layout().cell(*first))) return first;
  Mask rest = cells;
  for (const Movement::Key& key : rules_.movement().keys) {
    for (const Point door : key.doors) rest.set(door, false);
  }
  return rest.first();
}

LongestSearch::Result LongestSearch::find(const Mask& floor, const Mask& ends) {
  const std::optional<Mask> end_rooms = rooms_ ? std::optional(ends & *rooms_) : std::nullopt;
  const Mask& counted = end_rooms ? *end_rooms : ends;
  const std::optional<Point> first = first_source(counted);
  const LongestRoute none{0, first.value_or(Point{}), first.value_or(Point{})};
  Result result = router_.table() == nullptr && fits_board(floor)
                      ? find_on_board(floor, counted, none)
                      : find_by_fields(floor, counted, none);
  if (!first) result.route.reset();
  if (result.route && is_reversible_ && result.route->to < result.route->from)
    std::swap(result.route->from, result.route->to);
  return result;
}

LongestSearch::Result LongestSearch::find_on_board(const Mask& floor, const Mask& ends,
                                                   LongestRoute longest) {
  std::vector<Region> regions = find_regions(floor);
  // After the largest, few others are large enough to need a search.
  if (!regions.empty())
    std::swap(regions.front(), *std::ranges::max_element(regions, {}, &Region::size));
  spend(raise_board_longest(floor, ends, regions, longest) + floor.width() * floor.height() / 2);
  return {static_cast<int>(regions.size()), longest};
}

LongestSearch::Result LongestSearch::find_by_fields(const Mask& floor, const Mask& ends,
                                                    LongestRoute longest) {
  regions_.find(floor);
  router_.reset(from_source_, floor);
  if (!is_reversible_) router_.reset(to_source_, floor);
  spend(router_.states());

  std::vector<int> order(regions_.count());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](int each) { return regions_.size(each); });
  // A shortest route is on a cell at most once between one key and the next.
  const std::int64_t most_per_cell =
      (std::ssize(rules_.movement().keys) + 1) *
      (router_.table() != nullptr ? router_.table()->dearest_move() : 1);
  for (const int region : order) {
    if ((regions_.size(region) - 1) * most_per_cell <= longest.length) break;
    raise_within(regions_.cells(region), floor, ends, longest);
  }
  return {regions_.count(), longest};
}

void LongestSearch::raise_within(std::span<const Cell> region, const Mask& floor, const Mask& ends,
                                 LongestRoute& longest) {
  const Layout& layout = router_.layout();
  const auto is_end = [&](Cell cell) { return &ends == &floor || ends.test(layout.point(cell)); };
  constexpr Bounds spent{unreached, 0};  // Is never chosen as a source.
  bounds_.clear();
  for (const Cell cell : region)
    bounds_.push_back(router_.is_door(cell) ? spent : Bounds{0, is_end(cell) ? unreached : 0});

  for (bool outward = true;; outward = !outward) {
    const auto outermost = std::ranges::max_element(bounds_, {}, &Bounds::upper);
    if (outermost->upper <= longest.length) return;
    auto chosen = std::ranges::min_element(bounds_, {}, &Bounds::lower);
    if (outward || chosen->lower == unreached) chosen = outermost;
    const Cell source = region[chosen - bounds_.begin()];
    search_from(source, region, floor);

    // Where routes can be reversed, a cell that begins no longer one ends none either.
    Farthest farthest{0, source};
    for (std::size_t i = 0; i < region.size(); ++i) {
      const std::int32_t distance = distance_to(region[i]);
      if (distance > farthest.distance && distance != unreached &&
          (is_reversible_ ? bounds_[i].upper > longest.length : is_end(region[i])))
        farthest = {distance, region[i]};
    }
    if (farthest.distance > longest.length && is_end(source))
      longest = {farthest.distance, layout.point(source), layout.point(farthest.cell)};

    for (std::size_t i = 0; i < region.size(); ++i) {
      // A cell that the source does not reach may lead to others that it does not.
      const std::int32_t away = distance_to(region[i]);
      const std::int64_t back = is_reversible_ ? away : to_source_[region[i]];
      if (away == unreached || back == Field::wall) continue;
      Bounds& bounds = bounds_[i];
      bounds.lower = std::max({bounds.lower, away, farthest.distance - away});
      bounds.upper =
          static_cast<std::int32_t>(std::min<std::int64_t>(bounds.upper, back + farthest.distance));
    }
    *chosen = spent;
    spend(2 * std::ssize(region) * router_.layers());
  }
}

void LongestSearch::search_from(Cell source, std::span<const Cell> region, const Mask& floor) {
  const Point point = router_.layout().point(source);
  if (region.size() * least_share_to_clear >= static_cast<std::size_t>(router_.layout().size())) {
    router_.fill(from_source_, floor, {&point, 1});
    if (!is_reversible_) router_.fill_back(to_source_, floor, {&point, 1});
    return;
  }
  clear(from_source_, region);
  router_.lower(from_source_, floor, {&point, 1});
  if (is_reversible_) return;
  clear(to_source_, region);
  std::vector<Seed> seeds;
  for (const State goal : router_.goals_at({&point, 1}))
    seeds.push_back({goal, to_source_[goal] = 0});
  settled_.clear();
  router_.spread_back(to_source_, seeds, settled_);
}

void LongestSearch::clear(Field& field, std::span<const Cell> region) const {
  for (State layer = 0; layer < field.states(); layer += field.layout().size()) {
    for (const Cell cell : region) {
      if (field[layer + cell] != Field::wall) field[layer + cell] = unreached;
    }
  }
}

std::int32_t LongestSearch::distance_to(Cell cell) const {
  // As an unsigned number, a shut door is farther than anything.
  std::uint32_t least = unreached;
  for (State state = cell; state < from_source_.states(); state += from_source_.layout().size())
    least = std::min<std::uint32_t>(least, from_source_[state]);
  return static_cast<std::int32_t>(least);
}

}  // namespace gridtune
