#include "tune/length_bounds.hpp"

#include <algorithm>

#include "grid/thin_walls.hpp"
#include "search/explorer.hpp"

namespace gridtune {
namespace {

/// The checkerboard colour of the cells, if they all share one.
std::optional<int> shared_colour(std::span<const Point> cells, int steps_per_move) {
  const auto colour = [=](Point cell) {
    return (cell.x / steps_per_move + cell.y / steps_per_move) % 2;
  };
  const int first = colour(cells.front());
  const bool shared = std::ranges::all_of(cells, [&](Point cell) { return colour(cell) == first; });
  return shared ? std::optional(first) : std::nullopt;
}

/// The floor without its dead ends, which no shortest route enters. Needs four-way moves: otherwise
/// one may hold a key, a waypoint or a link, or make room for a diagonal.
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

// A shortest four-way route never uses all four cells of a 2x2 block: it would have cut across.
int four_way_capacity(const Mask& floor) {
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

// In a lattice, it goes through each room at most once.
int lattice_capacity(const Mask& floor) {
  int rooms = 0;
  floor.for_each([&](Point cell) { rooms += is_slot(cell) ? 0 : 1; });
  return 2 * (rooms - 1);
}

// A shortest route is on a cell at most once between one pickup and the next.
std::int64_t general_capacity(const MoveTable& moves, const Mask& floor) {
  const Movement& movement = moves.movement();
  const std::int64_t stages = std::ssize(movement.keys) + std::ssize(movement.waypoints) + 1;
  return stages * (floor.count() - 1) * moves.dearest_move();
}

/// Whether every move goes to the other colour of the checkerboard, and all cost the same.
bool alternates_colours(const MoveTable* moves) {
  return moves == nullptr || (moves->movement().diagonals == Diagonals::never &&
                              moves->movement().links.empty() && !moves->has_terrain());
}

}  // namespace

int route_capacity(const Level& level, const Mask& floor) {
  if (!floor.first()) return 0;
  if (const MoveTable* const moves = moves_of(level))
    return static_cast<int>(std::min<std::int64_t>(general_capacity(*moves, floor), unreached - 1));
  return LevelStorage::of(level).steps_per_move == 1 ? four_way_capacity(floor)
                                                     : lattice_capacity(floor);
}

LengthBounds::LengthBounds(const Level& level, const EditableCells& editable, EditKinds kinds) {
  find_spacing(level);
  // Sealed floor is never entered, but a diagonal may pass beside it.
  const Mask& floor = moves_of(level) == nullptr ? editable.play_area : floor_of(level);
  const Mask widest = floor | editable.removable;
  const Mask in_reach = reach_from_starts(level, widest);
  find_shortest(level, widest, kinds != EditKinds::add);
  find_longest(level, in_reach, floor - editable.addable, kinds != EditKinds::remove);
  if (!shortest_) return;

  for (const std::vector<Point>& waypoint : level.movement().waypoints) {
    if (editable.play_area.members_among(waypoint).empty())
      never_ = "a waypoint lies in a sealed area, which stays sealed";
  }
  if (!editable.rules.connect && (editable.play_area - editable.addable - in_reach).first())
    never_ = "one of the finishes lies in an area that no removal can join to a start";
  if (!never_.empty()) shortest_.reset();
}

void LengthBounds::find_spacing(const Level& level) {
  const MoveTable* const moves = moves_of(level);
  const int unit = moves == nullptr ? 1 : moves->cost_unit();
  const int steps = LevelStorage::of(level).steps_per_move;
  spacing_ = {steps * unit, 0,
              "every length is a multiple of " + std::to_string(unit) + ", as each move is"};

  const auto start = shared_colour(level.starts(), steps);
  const auto finish = shared_colour(level.finishes(), steps);
  if (!start || !finish || !alternates_colours(moves)) return;
  const int parity = *start ^ *finish;
  spacing_ = {
      std::int64_t{2} * steps * unit, parity * steps * unit,
      std::string("every route from the start to the finish has an ") +
          (parity == 0 ? "even " : "odd ") +
          (unit == 1 ? "length" : "number of steps, which cost " + std::to_string(unit) + " each") +
          ", by checkerboard parity"};
}

void LengthBounds::find_shortest(const Level& level, const Mask& widest, bool removes) {
  const std::vector<Point> finishes = widest.members_among(level.finishes());
  Router router(level);
  const std::optional<std::int64_t> least = router.shortest(widest, level.starts(), finishes);
  if (!least) {
    never_ = !removes ? "the finish is out of reach, and adding walls cannot connect it"
             : router.table() == nullptr
                 ? "locked cells, sealed areas or the edge part the start from the finish, "
                   "whatever else is removed"
                 : "the rules of movement, locked cells, sealed areas or the edge leave no route, "
                   "whatever else is removed";
    return;
  }
  const std::string length = length_text(level, *least);
  const Mask empty_map(level.width(), level.height(), true);
  shortest_ = {
      narrow_length(*least),
      !removes ? "the route is " + length + ", and adding walls never shortens it"
      : least == router.shortest(empty_map, level.starts(), level.finishes())
          ? "the finish is " + length + " from the start with no wall between"
          : "locked cells, sealed areas and the edge allow no route shorter than " + length};
}

void LengthBounds::find_longest(const Level& level, const Mask& in_reach, const Mask& narrowest,
                                bool adds) {
  const bool skips_dead_ends = adds && moves_of(level) == nullptr;
  const int capacity =
      route_capacity(level, skips_dead_ends ? without_dead_ends(in_reach, level) : in_reach);
  longest_ = {capacity, "the floor could not hold a shortest route of more than " +
                            length_text(level, capacity)};

  const std::vector<Point> finishes = narrowest.members_among(level.finishes());
  const auto lasting = Router(level).shortest(narrowest, level.starts(), finishes);
  if (!lasting || *lasting > capacity) return;
  const std::string length = length_text(level, *lasting);
  longest_ = {
      static_cast<int>(*lasting),
      adds ? "a route of " + length + " uses only edge, locked and marked cells, which never change"
           : "the route is " + length + ", and removing walls never lengthens it"};
}

std::optional<LengthRange> LengthBounds::narrow(LengthRange range) const {
  if (!shortest_) return std::nullopt;
  const auto above_spacing = [this](std::int64_t length) {
    return (length + spacing_.period - spacing_.first) % spacing_.period;
  };
  std::int64_t least = std::max(range.least, shortest_->length);
  std::int64_t most = std::min(range.most, longest_.length);
  if (least > most) return std::nullopt;
  least += (spacing_.period - above_spacing(least)) % spacing_.period;
  most -= above_spacing(most);
  if (least > most) return std::nullopt;
  return LengthRange{static_cast<int>(least), static_cast<int>(most)};
}

std::string LengthBounds::explain(LengthRange range) const {
  if (!shortest_) return never_;
  if (range.most < shortest_->length) return shortest_->reason;
  if (range.least > longest_.length) return longest_.reason;
  return range.most <= longest_.length ? spacing_.reason
                                       : spacing_.reason + ", and " + longest_.reason;
}

}  // namespace gridtune
