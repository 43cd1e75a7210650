// Let best(k, c) be the fewest moves from cell c to a goal through at most k walls. Depth k + 1
// enters the walls beside whatever improved at depth k, and spreads over the floor from there, so
// each depth costs only the cells that it improves.
//
// Two things keep it small. A cell starts at the largest value that could still meet the range, so
// hopeless routes never enter. And only the improvements are remembered, up to a linear capacity.
#include "tune/tunnels.hpp"

#include <algorithm>

#include "rules/pinch.hpp"

namespace gridtune {
namespace {

/// Labels that are remembered: 32 MB of them, so that no small map forgets any, and about as much
/// memory a cell as the rest of the tuner takes.
constexpr std::size_t least_labels = std::size_t{1} << 22;
constexpr std::size_t labels_per_cell = 6;
/// A layer of up to this many labels is kept for its memory; a larger one would add to the peak.
constexpr std::size_t largest_spare_layer = 4096;

// How a step is ranked when a tunnel is traced. Avoiding a pinch outweighs the other two together,
// and going straight wins about seven times in eight, so tunnels are tidy and still differ.
constexpr std::size_t rank_without_pinch = 100;
constexpr std::size_t rank_with_pinch = 1;
constexpr std::size_t rank_jitter = 8;
constexpr std::size_t straight_bonus = 4;

// What the steps cost, in the cells that a search would visit in the same time.
constexpr int scanned_per_visit = 4;
constexpr int work_per_label = 2;

}  // namespace

std::size_t Tunnels::capacity() const {
  return least_labels + labels_per_cell * draft_->layout().size();
}

void Tunnels::begin(std::span<const Cell> goals, LengthRange range, Purpose purpose) {
  const Layout& layout = draft_->layout();
  if (without_walls_.data() == nullptr) {
    draft_->fill_without_walls(without_walls_);
    floor_best_.assign(without_walls_);
    wall_best_.assign(without_walls_);
  }
  range_ = range;
  purpose_ = purpose;
  depth_ = 0;
  while (!layers_.empty()) retire_oldest();

  const std::int32_t beyond = std::min(range.most, layout.size()) + 1;
  for (Cell cell = 0, size = layout.size(); cell < size; ++cell) {
    const std::int32_t least = without_walls_[cell];
    const std::int32_t ceiling = least == Field::wall ? Field::wall : beyond - least;
    floor_best_[cell] = draft_->is_floor(cell) ? ceiling : Field::wall;
    wall_best_[cell] = draft_->can_open(cell) ? ceiling : Field::wall;
  }
  draft_->work().spend(layout.size() / scanned_per_visit + Work::per_call);

  seeds_.clear();
  for (const Cell goal : goals) {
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
  enter_walls(layers_.back());
  draft_->work().spend(work_per_label * std::ssize(layers_.back()) + std::ssize(seeds_) +
                       Work::per_call);
  return !seeds_.empty();
}

// Each seed joins the wave when the wave reaches the seed's own distance.
void Tunnels::spread_over_floor() {
  Layer& layer = layers_.emplace_back();
  if (!spare_layers_.empty()) {
    layer = std::move(spare_layers_.back());
    spare_layers_.pop_back();
    layer.clear();
  }
  wave_.clear();
  std::int32_t remaining = 0;
  for (auto seed = seeds_.begin(); seed != seeds_.end() || !wave_.empty();) {
    if (wave_.empty()) remaining = seed->remaining;
    for (; seed != seeds_.end() && seed->remaining == remaining; ++seed) wave_.add(seed->cell);
    for (const Cell cell : wave_.front()) layer.push_back({cell, remaining});
    wave_.advance<Kernel::branch_free>(floor_best_, ++remaining);
  }
  remembered_ += layer.size();
}

void Tunnels::enter_walls(const Layer& layer) {
  seeds_.clear();
  entrances_.clear();
  const auto steps = draft_->layout().steps();
  for (const auto [cell, before] : layer) {
    const std::int32_t remaining = before + 1;
    for (const int step : steps) {
      const Cell wall = cell + step;
      if (wall_best_[wall] <= remaining) continue;
      const std::int32_t approach = distance_if_opened(draft_->from_start(), wall);
      if (approach != unreached) {
        entrances_.push_back({wall, remaining, approach + remaining});
        if (approach + remaining < range_.least) {
          // A wall that is too much of a shortcut by itself stays so, unless walls can be added.
          const bool for_good = depth_ == 1 && !draft_->adds();
          if (for_good) wall_best_[wall] = Field::wall;
          if (for_good || purpose_ == Purpose::find) continue;
        }
      }
      wall_best_[wall] = remaining;
      seeds_.push_back({wall, remaining});
    }
  }
}

// The cell before a floor cell improved at the same depth, and the cell before a wall one depth
// earlier. Among those, avoid a turn that would pinch, and lean towards going straight.
Flips Tunnels::walls_of(const Entrance& entrance, int depth, Random& random) const {
  const int stride = draft_->layout().stride();
  const int oldest = depth_ - static_cast<int>(layers_.size());
  Flips walls;
  int heading = 0;
  Cell cell = entrance.wall;
  for (std::int32_t remaining = entrance.remaining - 1; remaining >= 0; --remaining) {
    const bool in_wall = !draft_->is_floor(cell);
    if (in_wall) {
      walls.push_back(cell);
      --depth;
      if (depth <= 0 || depth < oldest) break;
    }
    const auto peers =
        std::ranges::equal_range(layers_[depth - oldest], remaining, {}, &Label::remaining);
    draft_->work().spend(std::ssize(peers) / scanned_per_visit + work_per_label);
    int best_step = 0;
    std::size_t best_rank = 0;
    for (const Label& peer : peers) {
      const int step = peer.cell - cell;
      if (std::abs(step) != 1 && std::abs(step) != stride) continue;
      const auto is_open = [&](Cell other) {
        return draft_->is_floor(other) || other == peer.cell || other == cell - heading;
      };
      const bool pinches = in_wall && pinch_at(draft_->layout(), cell, true, is_open);
      const std::size_t rank = (pinches ? rank_with_pinch : rank_without_pinch) +
                               random.below(rank_jitter) + (step == heading ? straight_bonus : 0);
      if (rank > best_rank) {
        best_rank = rank;
        best_step = step;
      }
    }
    heading = best_step;
    cell += heading;
  }
  return walls;
}

}  // namespace gridtune
