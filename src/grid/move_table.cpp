#include "grid/move_table.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "gridtune/error.hpp"

#include "base/strings.hpp"

namespace gridtune {
namespace {

/// A cell's terrain is one byte.
constexpr std::size_t most_factors = 256;
/// A search tries every pair of cells that a link joins. This many take as long as a large map.
constexpr std::int64_t most_linked_pairs = std::int64_t{1} << 22;

Ways allowed_ways(Diagonals diagonals, unsigned open_sides) {
  Ways ways = straight_ways;
  for (int side = 0; side < 4 && diagonals != Diagonals::never; ++side) {
    const unsigned open = (open_sides >> side & 1) + (open_sides >> (side + 1) % 4 & 1);
    const unsigned needed = diagonals == Diagonals::no_walls   ? 2
                            : diagonals == Diagonals::one_wall ? 1
                                                               : 0;
    if (open >= needed) ways |= 1U << (2 * side + 1);
  }
  return ways;
}

void require_few_states(const Movement& movement, const Layout& layout) {
  const auto keys = std::ssize(movement.keys);
  if (keys > Movement::max_keys)
    throw Error("there are " + count_of(keys, "key") + ", which is past the limit of 16");
  const std::int64_t layers = (std::ssize(movement.waypoints) + 1) << keys;
  // The second test is for maps so thin that they are mostly padding.
  if (layers <= max_cells / (std::int64_t{layout.width()} * layout.height()) &&
      layers <= 4 * max_cells / layout.size())
    return;
  throw Error(count_of(keys, "key") + " and " +
              count_of(std::ssize(movement.waypoints), "waypoint") + " on a " +
              size_text(layout.width(), layout.height()) +
              " map are past the limit of 2^28 states");
}

}  // namespace

std::string_view to_string(Diagonals diagonals) {
  switch (diagonals) {
    case Diagonals::never: return "never";
    case Diagonals::no_walls: return "no-walls";
    case Diagonals::one_wall: return "one-wall";
    case Diagonals::always: return "always";
  }
  return "unknown";
}

MoveTable::MoveTable(Movement movement, const Layout& layout)
    : movement_(std::move(movement)),
      layer_size_(layout.size()),
      grid_(layout),
      step_costs_{movement_.straight_cost, movement_.diagonals == Diagonals::never
                                               ? movement_.straight_cost
                                               : movement_.diagonal_cost},
      minds_corners_(minds_corners(movement_.diagonals)) {
  require_few_states(movement_, layout);
  named_ = Mask(layout.width(), layout.height());
  for (unsigned open = 0; open < ways_by_open_sides_.size(); ++open)
    ways_by_open_sides_[open] = static_cast<std::uint8_t>(allowed_ways(movement_.diagonals, open));
  add_costs(layout);
  add_borders(layout);
  add_jumps(layout);
}

void MoveTable::add_costs(const Layout& layout) {
  for (const Movement::Terrain& terrain : movement_.terrain) factors_.push_back(terrain.factor);
  std::ranges::sort(factors_);
  factors_.erase(std::ranges::unique(factors_).begin(), factors_.end());
  const auto [cheapest, dearest] = std::ranges::minmax(step_costs_);
  if (std::min({cheapest, movement_.diagonal_cost, factors_.front()}) < 1)
    throw Error("a cost must be at least 1");
  if (dearest > Movement::max_cost / factors_.back())
    throw Error("a step times its terrain is past the limit of 1,000,000,000 for one move");
  if (factors_.size() > most_factors) throw Error("there are more than 255 costs of terrain");
  cheapest_ = cheapest;
  dearest_ = dearest * factors_.back();
  unit_ = std::gcd(cheapest, dearest);

  if (factors_.size() == 1) return;
  terrain_.resize(layer_size_);
  for (const auto& [factor, cells] : movement_.terrain) {
    const auto index =
        static_cast<std::uint8_t>(std::ranges::find(factors_, factor) - factors_.begin());
    for (const Cell cell : layout.cells(cells)) terrain_[cell] = std::max(terrain_[cell], index);
  }
}

void MoveTable::add_borders(const Layout& layout) {
  const auto forbid = [this](Cell from, int heading) {
    gates_[from].out &= ~(1U << heading);
    gates_[from + offset(heading)].in &= ~(1U << opposite(heading));
  };
  const auto close = [&](Point point, int straight, bool to_entry, bool to_exit) {
    gates_.resize(layer_size_);
    const Cell cell = layout.cell(point);
    for (const int heading : {(straight + headings - 1) % headings, straight, straight + 1}) {
      if (to_exit) forbid(cell, heading);
      if (to_entry) forbid(cell + offset(heading), opposite(heading));
    }
  };
  const auto heading_of = [](Movement::Side side) { return 2 * static_cast<int>(side); };
  for (const auto [cell, side] : movement_.no_entry) {
    close(cell, heading_of(side), true, false);
    named_.set(cell);
  }
  for (const auto [cell, side] : movement_.no_exit) {
    close(cell, heading_of(side), false, true);
    named_.set(cell);
  }
  for (const auto [cell, side] : movement_.fences) {
    close(cell, heading_of(side), true, true);
    if (const Point beyond = cell + eight_steps[heading_of(side)]; named_.contains(beyond))
      close(beyond, opposite(heading_of(side)), true, true);
  }
}

void MoveTable::add_jumps(const Layout& layout) {
  const auto jumps_at = [&](Point point) -> Jumps& {
    gates_.resize(layer_size_);
    gates_[layout.cell(point)].has_jumps = true;
    named_.set(point);
    return jumps_[layout.cell(point)];
  };
  std::int64_t pairs = 0;
  for (const auto& [from, to] : movement_.links) pairs += std::ssize(from) * std::ssize(to);
  if (pairs > most_linked_pairs) throw Error("the links join more than 2^22 pairs of cells");
  for (const auto& [from, to] : movement_.links) {
    for (const Point cell : from)
      std::ranges::copy(layout.cells(to), std::back_inserter(jumps_at(cell).links_to));
    for (const Point cell : to)
      std::ranges::copy(layout.cells(from), std::back_inserter(jumps_at(cell).links_from));
  }
  for (std::size_t key = 0; key < movement_.keys.size(); ++key) {
    for (const Point cell : movement_.keys[key].cells) jumps_at(cell).keys |= 1 << key;
    for (const Point door : movement_.keys[key].doors) {
      doors_[layout.cell(door)] |= 1 << key;
      named_.set(door);
    }
  }
  for (int waypoint = 0; waypoint < std::ssize(movement_.waypoints); ++waypoint) {
    for (const Point cell : movement_.waypoints[waypoint])
      jumps_at(cell).waypoints.push_back(waypoint);
  }
}

bool MoveTable::is_shut(State state) const {
  const auto door = doors_.find(cell_of(state));
  return door != doors_.end() && (door->second & ~(state / layer_size_)) != 0;
}

State MoveTable::next_pickup(State state) const {
  const Jumps& here = jumps_.at(cell_of(state));
  const int layer = state / layer_size_;
  if (const int lacking = here.keys & ~layer; lacking != 0)
    return state + (lacking & -lacking) * layer_size_;
  const bool is_next = std::ranges::binary_search(here.waypoints, layer / key_sets());
  return is_next ? state + key_sets() * layer_size_ : state;
}

std::vector<State> MoveTable::before_pickups(State state) const {
  const Jumps& here = jumps_.at(cell_of(state));
  const int layer = state / layer_size_;
  std::vector<State> states;
  for (int held = here.keys & layer; held != 0; held &= held - 1)
    states.push_back(state - (held & -held) * layer_size_);
  if (std::ranges::binary_search(here.waypoints, layer / key_sets() - 1))
    states.push_back(state - key_sets() * layer_size_);
  return states;
}

}  // namespace gridtune
