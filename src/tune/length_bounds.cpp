#include "tune/length_bounds.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "grid/level_storage.hpp"
#include "search/engine.hpp"
#include "search/regions.hpp"

namespace gridtune {
namespace {

std::string moves(int count) { return count_of(count, "move"); }

/// The checkerboard colour of the cells, if they all share one.
std::optional<int> shared_colour(std::span<const Point> cells) {
  const auto colour = [](Point cell) { return (cell.x + cell.y) % 2; };
  const int first = colour(cells.front());
  const bool shared = std::ranges::all_of(cells, [&](Point cell) { return colour(cell) == first; });
  return shared ? std::optional(first) : std::nullopt;
}

/// The floor without its dead ends, which no shortest route enters.
Mask without_dead_ends(Mask floor, const Level& level) {
  const auto is_open = [&](Point cell) { return floor.contains(cell) && floor.test(cell); };
  const auto is_dead_end = [&](Point cell) {
    return std::ranges::count_if(four_steps, [&](Point step) { return is_open(cell + step); }) <=
               1 &&
           !std::ranges::binary_search(level.starts(), cell) &&
           !std::ranges::binary_search(level.finishes(), cell);
  };
  // A dead end has walls on three sides, so only cells beside a wall need a look.
  (floor & floor.inverted().grown()).for_each([&](Point cell) {
    while (is_open(cell) && is_dead_end(cell)) {
      floor.set(cell, false);
      const auto way =
          std::ranges::find_if(four_steps, [&](Point step) { return is_open(cell + step); });
      if (way != four_steps.end()) cell = cell + *way;
    }
  });
  return floor;
}

// A shortest route never uses all four cells of a 2x2 block: it would have cut across.
int route_capacity(const Mask& floor) {
  constexpr Mask::Word even_columns = 0x5555'5555'5555'5555;
  int cells = floor.count();
  for (int y = 0; y + 1 < floor.height(); y += 2) {
    for (std::size_t i = 0; i < floor.row(y).size(); ++i) {
      const Mask::Word both_rows = floor.row(y)[i] & floor.row(y + 1)[i];
      cells -= count_cells(both_rows & both_rows >> 1 & even_columns);
    }
  }
  return cells - 1;
}

}  // namespace

LengthBounds::LengthBounds(const Level& level, const EditableCells& editable, EditKinds kinds) {
  const auto start = shared_colour(level.starts());
  const auto finish = shared_colour(level.finishes());
  if (start && finish) parity_ = *start ^ *finish;

  const bool removes = kinds != EditKinds::add;
  const bool adds = kinds != EditKinds::remove;
  const Mask widest = reach(editable.play_area | editable.removable, level.starts());
  const Mask narrowest = editable.play_area - editable.addable;

  find_shortest(level, widest, removes);
  find_longest(level, widest, narrowest, adds);
  if (const auto lost = (narrowest - widest).first(); lost && shortest_) {
    shortest_.reset();
    never_ = "one of the finishes lies in an area that no removal can join to a start";
  }
}

void LengthBounds::find_shortest(const Level& level, const Mask& widest, bool removes) {
  const std::vector<Point> finishes = widest.members_among(level.finishes());
  Engine engine;
  const std::optional<int> least = engine.shortest(widest, level.starts(), finishes);
  if (!least) {
    never_ = removes ? "locked cells, sealed areas or the edge part the start from the finish, "
                       "whatever else is removed"
                     : "the finish is out of reach, and adding walls cannot connect it";
    return;
  }
  const Mask empty_map(level.width(), level.height(), true);
  if (!removes) {
    shortest_ = {*least, "the route is " + moves(*least) + ", and adding walls never shortens it"};
  } else if (least == engine.shortest(empty_map, level.starts(), level.finishes())) {
    shortest_ = {*least, "the finish is " + moves(*least) + " from the start with no wall between"};
  } else {
    shortest_ = {*least, "locked cells, sealed areas and the edge allow no route shorter than " +
                             moves(*least)};
  }
}

void LengthBounds::find_longest(const Level& level, const Mask& widest, const Mask& narrowest,
                                bool adds) {
  const int capacity = route_capacity(adds ? without_dead_ends(widest, level) : widest);
  longest_ = {capacity,
              "the floor could not hold a shortest route of more than " + moves(capacity)};

  const std::vector<Point> finishes = narrowest.members_among(level.finishes());
  const std::optional<int> lasting = Engine().shortest(narrowest, level.starts(), finishes);
  if (!lasting || *lasting > capacity) return;
  longest_ = {*lasting,
              adds ? "a route of " + moves(*lasting) +
                         " uses only edge, locked and marked cells, which never change"
                   : "the route is " + moves(*lasting) + ", and removing walls never lengthens it"};
}

std::optional<LengthRange> LengthBounds::narrow(LengthRange range) const {
  if (!shortest_) return std::nullopt;
  range = {std::max(range.least, shortest_->length), std::min(range.most, longest_.length)};
  if (range.least > range.most) return std::nullopt;
  if (parity_ && range.least % 2 != *parity_) ++range.least;
  if (parity_ && range.most % 2 != *parity_) --range.most;
  return range.least <= range.most ? std::optional(range) : std::nullopt;
}

std::string LengthBounds::explain(LengthRange range) const {
  if (!shortest_) return never_;
  if (range.most < shortest_->length) return shortest_->reason;
  if (range.least > longest_.length) return longest_.reason;
  const std::string parity = std::string("every route from the start to the finish has an ") +
                             (parity_ == 0 ? "even" : "odd") + " length, by checkerboard parity";
  return range.least == range.most ? parity : parity + ", and " + longest_.reason;
}

}  // namespace gridtune
