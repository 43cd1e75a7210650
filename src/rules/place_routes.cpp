// States that can reach one another reach the same places. So one flood out from a place, and one
// back to it, answer for all the places round it, and most levels need no more than those two.
#include "rules/place_routes.hpp"

#include "gridtune/error.hpp"

namespace gridtune {
namespace {

/// About as many lines as a baseline of a hundred megabytes holds.
constexpr int most_missing_routes = 1'000'000;

/// The floor cells that share a side with a place and are not of it, in reading order.
std::vector<Point> floor_beside(const NamedPlace& place, const Mask& floor) {
  std::vector<Point> cells;
  for (const Point cell : place.cells) {
    for (const Point step : four_steps) {
      const Point beside = cell + step;
      if (floor.contains(beside) && floor.test(beside) &&
          !std::ranges::binary_search(place.cells, beside))
        cells.push_back(beside);
    }
  }
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

/// For each place, the states in which the player has got to it.
std::vector<std::vector<State>> arrivals_at(const Level& level, const Mask& floor,
                                            const Router& router) {
  std::vector<std::vector<State>> arrivals;
  for (const NamedPlace& place : level.places()) {
    const std::vector<Point> own = floor.members_among(place.cells);
    arrivals.push_back(
        router.states_at(router.layout().cells(own.empty() ? floor_beside(place, floor) : own)));
  }
  return arrivals;
}

/// With no keys, a place that is a door is left from beside it.
std::vector<State> departures_from(const NamedPlace& place, const Mask& floor,
                                   const Router& router) {
  const auto open_among = [&](std::span<const Point> cells) {
    std::vector<State> states = router.layout().cells(cells);
    if (const MoveTable* const moves = router.table())
      std::erase_if(states, [&](State state) { return moves->is_shut(state); });
    return states;
  };
  const std::vector<State> own = open_among(floor.members_among(place.cells));
  return own.empty() ? open_among(floor_beside(place, floor)) : own;
}

/// A mask of one row.
Mask places_reached(std::span<const std::vector<State>> arrivals, const Explorer& explorer) {
  Mask row(static_cast<int>(arrivals.size()), 1);
  for (int place = 0; place < row.width(); ++place) {
    row.set({place, 0}, std::ranges::any_of(arrivals[place], [&](State state) {
              return explorer.has_reached(state);
            }));
  }
  return row;
}

}  // namespace

bool is_walled_in(const NamedPlace& place, const Level& level) {
  const auto is_on_place = [&](Point cell) {
    return std::ranges::binary_search(place.cells, cell);
  };
  return floor_beside(place, floor_of(level)).empty() &&
         std::ranges::none_of(level.movement().links, [&](const Movement::Link& link) {
           return std::ranges::any_of(link.from, is_on_place) ||
                  std::ranges::any_of(link.to, is_on_place);
         });
}

PlaceRoutes PlaceRoutes::from_start(const Level& level, const Mask& floor, Explorer& explorer) {
  explorer.reset(floor);
  explorer.explore(explorer.router().starts_at(level.starts()));
  return {places_reached(arrivals_at(level, floor, explorer.router()), explorer), true};
}

PlaceRoutes PlaceRoutes::between_places(const Level& level, const Mask& floor, Explorer& explorer) {
  const int count = static_cast<int>(level.places().size());
  const std::vector<std::vector<State>> arrivals = arrivals_at(level, floor, explorer.router());
  std::vector<std::vector<State>> departures;
  for (const NamedPlace& place : level.places())
    departures.push_back(departures_from(place, floor, explorer.router()));
  Mask routes(count, count);
  const auto answer = [&](int place, const Mask& reached) {
    std::ranges::copy(reached.row(0), routes.row(place).begin());
    routes.set({place, place});
  };

  explorer.reset(floor);
  for (int place = 0; place < count; ++place) {
    if (routes.test({place, place})) continue;
    const auto is_round_it = [&](int other) {
      return !departures[other].empty() && std::ranges::all_of(departures[other], [&](State state) {
        return explorer.has_way(state);
      });
    };
    const auto first = std::span(departures[place]).first(departures[place].empty() ? 0 : 1);
    explorer.explore(first);
    explorer.find_ways_to(first);
    const Mask reached = places_reached(arrivals, explorer);
    for (int other = place; other < count; ++other) {
      if (is_round_it(other)) answer(other, reached);
    }
    explorer.forget();
    if (routes.test({place, place})) continue;

    // Its own cells do not all reach one another.
    explorer.explore(departures[place]);
    answer(place, places_reached(arrivals, explorer));
    explorer.forget();
  }
  return {std::move(routes), false};
}

std::vector<MissingRoute> PlaceRoutes::missing() const {
  const Mask lacking = routes_.inverted();
  if (lacking.count() > most_missing_routes)
    throw Error("more than a million pairs of places have no route, which is past the limit");
  std::vector<MissingRoute> routes;
  lacking.for_each([&](Point entry) { routes.push_back(route_at(entry)); });
  return routes;
}

std::vector<int> PlaceRoutes::cut_off() const {
  const auto apart_from = [this](int hub) {
    std::vector<int> places;
    for (int place = 0; place < routes_.width(); ++place) {
      if (!routes_.test({place, hub}) || (!is_from_start_ && !routes_.test({hub, place})))
        places.push_back(place);
    }
    return places;
  };
  std::vector<int> fewest = apart_from(0);
  // Any other member of the first group would only give the same group again.
  for (const int hub : is_from_start_ ? std::vector<int>{} : std::vector(fewest)) {
    if (std::vector<int> places = apart_from(hub); places.size() < fewest.size())
      fewest = std::move(places);
  }
  if (is_from_start_) return fewest;

  // A route to one cell of a place is not always a route on from another, so the group may have
  // gaps.
  std::vector<bool> is_outside(routes_.width());
  for (const int place : fewest) is_outside[place] = true;
  routes_.inverted().for_each([&](Point entry) {
    if (is_outside[entry.y] || is_outside[entry.x]) return;
    is_outside[entry.x] = true;
    fewest.push_back(entry.x);
  });
  return fewest;
}

std::optional<MissingRoute> PlaceRoutes::first_lost_in(const PlaceRoutes& after) const {
  const std::optional<Point> entry = (routes_ - after.routes_).first();
  return entry ? std::optional(route_at(*entry)) : std::nullopt;
}

}  // namespace gridtune
