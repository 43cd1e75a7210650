#include "tune/live_draft.hpp"

#include <algorithm>

#include "rules/pinch.hpp"

namespace gridtune {
namespace {

/// Mending that has grown a change by this many cells is making as many faults as it mends.
constexpr std::size_t most_mends = 32;
/// What a cell of a change costs, in the cells that a search would visit in the same time.
constexpr int work_per_toggle = 8;

}  // namespace

LiveDraft::LiveDraft(Draft& draft, Random& random)
    : draft_(&draft),
      random_(&random),
      from_start_(draft.router(), draft.floor(), Direction::forward, draft.starts()),
      to_finish_(draft.router(), draft.floor(), Direction::backward, draft.finish_cells()) {}

void LiveDraft::count_work() {
  const std::int64_t visits = from_start_.visits() + to_finish_.visits();
  draft_->work().spend(visits - std::exchange(visits_counted_, visits));
}

std::int32_t LiveDraft::measured_length() const {
  return from_start_.field()[nearest_state(from_start_.field(), draft_->finishes())];
}

bool LiveDraft::keeps_rules() {
  return draft_->judge(from_start_.field(), from_start_.reached()).keeps_rules();
}

bool LiveDraft::load(const Flips& flips) {
  draft_->load(flips);
  change_.clear();
  from_start_.fill();
  to_finish_.fill();
  count_work();
  length_ = measured_length();
  return length_ != unreached && keeps_rules();
}

bool LiveDraft::can_toggle(Cell cell) const {
  return draft_->can_toggle(cell) && std::ranges::find(change_, cell) == change_.end();
}

void LiveDraft::turn_over(Cell cell) {
  draft_->is_flipped(cell) ? draft_->unflip(cell) : draft_->flip(cell);
}

bool LiveDraft::toggle(Cell cell) {
  if (!can_toggle(cell)) return false;
  draft_->work().spend(work_per_toggle);
  turn_over(cell);
  change_.push_back(cell);
  return true;
}

void LiveDraft::cancel() {
  for (; !change_.empty(); change_.pop_back()) turn_over(change_.back());
}

std::optional<std::array<Cell, 3>> LiveDraft::pinch_around(Cell cell) const {
  const auto holds_flip = [&](Corner corner) {
    const auto is_flipped = [this](Cell each) { return draft_->is_flipped(each); };
    return is_flipped(cell) || std::ranges::any_of(corner.others(cell), is_flipped);
  };
  const std::optional<Corner> pinch = pinch_at(
      draft_->layout(), cell, draft_->is_floor(cell),
      [this](Cell other) { return draft_->is_floor(other); }, holds_flip);
  return pinch ? std::optional(pinch->others(cell)) : std::nullopt;
}

// A group that this change has begun is finished, and one that it has broken is put back.
bool LiveDraft::mend_groups() {
  for (std::size_t i = 0; draft_->has_groups() && i < draft_->flips().size(); ++i) {
    const Cell cell = draft_->flips()[i];
    const std::optional<std::vector<Flips>> ways = draft_->ways_to_finish(cell);
    if (!ways) continue;
    if (!toggle(cell)) {
      if (ways->empty()) return false;
      const Flips& way = (*ways)[random_->below_leaning_low(ways->size())];
      if (!std::ranges::all_of(way, [this](Cell each) { return toggle(each); })) return false;
    }
    return mend_groups();
  }
  return true;
}

bool LiveDraft::mend() {
  const std::size_t most = change_.size() + most_mends;
  for (std::size_t mended = 0; change_.size() <= most;) {
    if (mended == 0 && !mend_groups()) return false;
    if (mended == change_.size() || draft_->allows_pinches()) return true;
    const std::optional<std::array<Cell, 3>> pinch = pinch_around(change_[mended++]);
    if (!pinch) continue;
    // Putting a cell back saves two edits against flipping another, so it gets two draws.
    Cell chosen = random_->pick(*pinch);
    if (const Cell other = random_->pick(*pinch); draft_->is_flipped(other)) chosen = other;
    if (!toggle(chosen) && std::ranges::none_of(*pinch, [this](Cell each) { return toggle(each); }))
      return false;
    mended = 0;
  }
  return false;
}

// The ways to the finish that are shorter than this pass no cell that the change closes.
std::int32_t LiveDraft::untouched_below() const {
  const Field& rest = to_finish_.field();
  const bool needs_sides = minds_corners(draft_->level().movement().diagonals);
  std::int64_t least = unreached;
  for (const Cell cell : change_) {
    if (draft_->is_floor(cell)) continue;
    for (State state = cell; state < rest.states(); state += rest.layout().size()) {
      least = std::min(least, walls_last(rest[state]));
      if (!needs_sides) continue;
      for (const int step : rest.layout().steps())
        least = std::min(least, walls_last(rest[state + step]));
    }
  }
  return static_cast<std::int32_t>(least);
}

bool LiveDraft::commit(LengthRange lengths) {
  if (change_.empty()) return false;
  const bool is_kept =
      from_start_.repair(
          change_, LiveField::Shortcut{&to_finish_.field(), untouched_below(), lengths.least}) &&
      measured_length() != unreached && lengths.contains(measured_length()) && keeps_rules();
  if (is_kept) {
    to_finish_.repair(change_);
    length_ = measured_length();
    change_.clear();
  } else {
    from_start_.undo();
    cancel();
  }
  count_work();
  return is_kept;
}

}  // namespace gridtune
