#include "tune/draft.hpp"

#include "grid/level_storage.hpp"
#include "rules/pinch.hpp"
#include "search/regions.hpp"

namespace gridtune {

Draft::Draft(const Level& level, const EditableCells& editable, LengthRange target, Work& work)
    : level_(&level),
      layout_(floor_of(level)),
      target_(target),
      work_(&work),
      finishes_(layout_.cells(editable.play_area.members_among(level.finishes()))),
      widest_(editable.play_area | editable.removable),
      floor_(editable.play_area),
      floor_count_(floor_.count()),
      removes_(editable.removable.first().has_value()),
      adds_(editable.addable.first().has_value()),
      flags_(layout_.size()) {
  floor_of(level).for_each([&](Point cell) { flags_[layout_.cell(cell)] = floor_flag; });
  (editable.removable | editable.addable).for_each([&](Point cell) {
    flags_[layout_.cell(cell)] |= editable_flag;
  });
}

void Draft::toggle(Cell cell) {
  flags_[cell] ^= floor_flag | flipped_flag;
  floor_.set(layout_.point(cell), is_floor(cell));
  floor_count_ += is_floor(cell) ? 1 : -1;
}

void Draft::flip(Cell cell) {
  toggle(cell);
  flips_.push_back(cell);
}

void Draft::rewind(int cost) {
  for (; std::ssize(flips_) > cost; flips_.pop_back()) toggle(flips_.back());
}

void Draft::load(std::span<const Cell> flips) {
  rewind(0);
  for (const Cell cell : flips) flip(cell);
  work_->spend(std::ssize(flips));
}

void Draft::pin(Cell cell, bool pinned) {
  flags_[cell] = pinned ? flags_[cell] | pinned_flag : flags_[cell] & ~pinned_flag;
}

std::optional<std::array<Cell, 3>> Draft::find_pinch(int since) const {
  for (const Cell cell : std::span(flips_).subspan(since)) {
    if (const auto pinch = pinch_at(layout_, cell, is_floor(cell),
                                    [this](Cell other) { return is_floor(other); })) {
      return std::array{cell + pinch->across, cell + pinch->down,
                        cell + pinch->across + pinch->down};
    }
  }
  return std::nullopt;
}

int Draft::fill(Field& field, const Mask& floor, std::span<const Point> sources) {
  const int reached = engine_.fill(field, floor, sources);
  work_->spend(reached + layout_.size() / Work::cleared_per_visit + Work::per_call);
  return reached;
}

Measurement Draft::measure() {
  const int reached = fill(from_start_, floor_, level_->starts());
  return {.length = from_start_[route_end()], .lost = floor_count_ - reached};
}

Cell Draft::route_end() const {
  return std::ranges::min(finishes_, {}, [this](Cell cell) { return from_start_[cell]; });
}

std::vector<Cell> Draft::lost_area() const {
  const std::int32_t* const distances = from_start_.data();
  const auto first = std::find(distances, distances + layout_.size(), unreached) - distances;
  const Point seed = layout_.point(static_cast<Cell>(first));
  std::vector<Cell> area;
  reach(floor_, {&seed, 1}).for_each([&](Point cell) { area.push_back(layout_.cell(cell)); });
  work_->spend(std::ssize(area) + layout_.size() / Work::cleared_per_visit + Work::per_call);
  return area;
}

void Draft::fill_from_finish(Field& field) {
  fill(field, floor_, floor_.members_among(level_->finishes()));
}

void Draft::fill_without_walls(Field& field) { fill(field, widest_, level_->starts()); }

}  // namespace gridtune
