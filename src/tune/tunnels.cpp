// Let best(k, c) be the least distance from state c to a goal through at most k walls. Depth k + 1
// enters the walls beside whatever improved at depth k, and spreads over the floor from there, so
// each depth costs only the states that it improves.
//
// Two things keep it small. A state starts at the largest value that could still meet the range, so
// hopeless routes never enter. And only the improvements are remembered, up to a linear capacity.
#include "tune/tunnels.hpp"

#include <algorithm>

namespace gridtune {
namespace {

/// Labels that are remembered: 32 MB of them, so that no small map forgets any, and about as much
/// memory a cell as the rest of the tuner takes.
constexpr std::size_t least_labels = std::size_t{1} << 22;
constexpr std::size_t labels_per_cell = 6;
/// A layer of up to this many labels is kept for its memory; a larger one would add to the peak.
constexpr std::size_t largest_spare_layer = 4096;

}  // namespace

std::size_t Tunnels::capacity() const {
  return least_labels + labels_per_cell * draft_->router().states();
}

void Tunnels::begin(std::span<const State> goals, LengthRange range, Purpose purpose) {
  if (!std::ranges::equal(starts_, draft_->starts())) {
    starts_.assign(draft_->starts().begin(), draft_->starts().end());
    draft_->fill_without_walls(without_walls_, Direction::forward);
    floor_best_.assign(without_walls_);
    wall_best_.assign(without_walls_);
  }
  range_ = range;
  purpose_ = purpose;
  depth_ = 0;
  while (!layers_.empty()) retire_oldest();
  cuts_ = {};

  const std::int32_t beyond = std::min(range.most, unreached - 1) + 1;
  const Cell size = draft_->layout().size();
  for (State layer = 0; layer < without_walls_.states(); layer += size) {
    for (Cell cell = 0; cell < size; ++cell) {
      const std::int32_t least = without_walls_[layer + cell];
      const std::int32_t ceiling = least == Field::wall ? Field::wall : std::max(beyond - least, 0);
      floor_best_[layer + cell] = draft_->is_floor(cell) ? ceiling : Field::wall;
      wall_best_[layer + cell] = draft_->can_open(cell) ? ceiling : Field::wall;
    }
  }
  draft_->work().spend(without_walls_.states() / scanned_per_visit + Work::per_call);

  seeds_.clear();
  for (const State goal : goals) {
    seeds_.push_back({goal, 0});
    floor_best_[goal] = 0;
  }
}

void Tunnels::retire_oldest() {
  remembered_ -= layers_.front().size();
  if (layers_.front().capacity() <= largest_spare_layer)
    spare_layers_.push_back(std::move(layers_.front()));
  layers_.pop_front();
}

bool Tunnels::deepen() {
  while (!layers_.empty() && (purpose_ == Purpose::prove || is_full())) retire_oldest();
  spread_over_floor();
  ++depth_;
  draft_->router().with_moves([this](const auto& moves) { enter_walls(moves, layers_.back()); });
  if (minds_corners(draft_->level().movement().diagonals)) cut_corners(layers_.back());
  draft_->work().spend(work_per_label * std::ssize(layers_.back()) + std::ssize(seeds_) +
                       Work::per_call);
  return !seeds_.empty() || !cuts_[0].empty() || !cuts_[1].empty();
}

void Tunnels::spread_over_floor() {
  Layer& layer = layers_.emplace_back();
  if (!spare_layers_.empty()) {
    layer = std::move(spare_layers_.back());
    spare_layers_.pop_back();
    layer.clear();
  }
  draft_->router().spread_back(floor_best_, seeds_, layer);
  remembered_ += layer.size();
}

void Tunnels::enter_walls(const auto& moves, const Layer& layer) {
  seeds_.clear();
  entrances_.clear();
  const auto is_open = open_in(draft_->from_start());
  const std::int32_t* const wall_best = wall_best_.data();
  for (const Seed label : layer) {
    for_each_move_into(moves, label.state, is_open, [&](State wall, std::int32_t cost) {
      if (label.distance + cost < wall_best[wall]) enter_wall(moves, wall, label.distance + cost);
    });
  }
}

inline void Tunnels::enter_wall(const auto& moves, State wall, std::int32_t remaining) {
  const Field& from_start = draft_->from_start();
  std::int64_t length = unreached;
  for_each_move_into(moves, wall, open_in(from_start), [&](State before, std::int64_t cost) {
    length = std::min(length, walls_last(from_start[before]) + cost + remaining);
  });
  if (length != unreached) {
    entrances_.push_back({wall, remaining, static_cast<std::int32_t>(length)});
    if (length < range_.least) {
      // A wall that is too much of a shortcut by itself stays so, unless walls can be added.
      const bool for_good = depth_ == 1 && !draft_->adds();
      if (for_good) wall_best_[wall] = Field::wall;
      if (for_good || purpose_ == Purpose::find) return;
    }
  }
  wall_best_[wall] = remaining;
  seeds_.push_back({wall, remaining});
}

void Tunnels::enter_floor(State floor, std::int32_t remaining) {
  const std::int64_t length = std::int64_t{draft_->from_start()[floor]} + remaining;
  if (length < unreached)
    entrances_.push_back({floor, remaining, static_cast<std::int32_t>(length)});
  if (length >= range_.least) seeds_.push_back({floor, floor_best_[floor] = remaining});
}

Flips Tunnels::walls_beside(State from, int heading) const {
  const MoveTable& moves = *draft_->router().table();
  const bool needs_both = moves.movement().diagonals == Diagonals::no_walls;
  Flips walls;
  for (const int way : {heading - 1, (heading + 1) % headings}) {
    const bool is_open = draft_->from_start()[from + moves.offset(way)] != Field::wall;
    const Cell cell = moves.cell_of(from) + moves.offset(way);
    if (needs_both ? !is_open && !draft_->can_open(cell) : is_open) return {};
    if (draft_->can_open(cell) && (needs_both || walls.empty())) walls.push_back(cell);
  }
  return walls;
}

void Tunnels::cut_corners(const Layer& layer) {
  const MoveTable& moves = *draft_->router().table();
  const auto best = [this](State state) { return std::max(floor_best_[state], wall_best_[state]); };
  for (const Seed label : layer) {
    const Cell cell = moves.cell_of(label.state);
    for (int heading = 1; heading < headings; heading += 2) {
      const Seed before{label.state + moves.offset(heading),
                        label.distance + moves.cost(cell, heading)};
      const Cell from = cell + moves.offset(heading);
      if (before.distance >= best(before.state) || !moves.sides_allow(from, opposite(heading)))
        continue;
      const std::size_t beside = walls_beside(label.state, heading).size();
      if (beside > 0) cuts_[beside - (draft_->is_floor(from) ? 1 : 0)].push_back(before);
    }
  }
  for (const auto [state, remaining] : cuts_.front()) {
    if (remaining < floor_best_[state]) enter_floor(state, remaining);
    if (remaining < wall_best_[state]) enter_wall(moves, state, remaining);
  }
  cuts_.front().clear();
  std::ranges::rotate(cuts_, cuts_.begin() + 1);
}

}  // namespace gridtune
