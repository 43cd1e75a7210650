#include "tune/draft.hpp"

#include "grid/level_storage.hpp"
#include "rules/pinch.hpp"
#include "search/regions.hpp"

namespace gridtune {

Draft::Draft(const Level& level, const EditableCells& editable, const Target& target, Work& work)
    : level_(&level),
      groups_(editable.groups),
      router_(level),
      rules_(editable.rules),
      targets_(target),
      work_(&work),
      floor_(is_plain(level) ? editable.play_area : floor_of(level)),
      sealed_(floor_of(level) - editable.play_area),
      widest_(floor_ | editable.removable),
      floor_count_(floor_.count()),
      removes_(editable.removable.first().has_value()),
      adds_(editable.addable.first().has_value()),
      flags_(layout().size()) {
  floor_of(level).for_each([&](Point cell) { flags_[layout().cell(cell)] = floor_flag; });
  (editable.removable | editable.addable).for_each([&](Point cell) {
    flags_[layout().cell(cell)] |= editable_flag;
  });
  if (!is_plain(level)) reach_rules_.emplace(level, router_, editable);

  markers_.starts.assign(level.starts().begin(), level.starts().end());
  if (target.length) markers_.finishes = floor_.members_among(level.finishes());
  markers_.goals = router_.goals_at(editable.play_area.members_among(markers_.finishes));
  markers_.target = target.length.value_or(LengthRange{});
  if (!target.longest) return;
  longest_.emplace(level, [&work](std::int64_t cells) { work.spend_or_abandon(cells); });
  longest_sealed_ = longest_->find(floor_of(level) - floor_).length();
}

bool Draft::touches_floor(Cell cell) const {
  const FourWayMoves grid(layout());
  const int turn = router_.table() == nullptr ? FourWayMoves::least_turn : MoveTable::least_turn;
  for (int heading = 0; heading < headings; heading += turn) {
    if (is_floor(cell + grid.offset(heading))) return true;
  }
  return is_floor(cell);
}

void Draft::toggle(Cell cell) {
  flags_[cell] ^= floor_flag | flipped_flag;
  floor_.set(layout().point(cell), is_floor(cell));
  floor_count_ += is_floor(cell) ? 1 : -1;
}

void Draft::flip(Cell cell) {
  toggle(cell);
  flips_.push_back(cell);
}

void Draft::unflip(Cell cell) {
  toggle(cell);
  flips_.erase(std::ranges::find(flips_, cell));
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
  if (rules_.allow_pinches) return std::nullopt;
  for (const Cell cell : std::span(flips_).subspan(since)) {
    if (const auto pinch = pinch_at(layout(), cell, is_floor(cell),
                                    [this](Cell other) { return is_floor(other); })) {
      return pinch->others(cell);
    }
  }
  return std::nullopt;
}

bool Draft::would_pinch(Cell cell) const {
  return !rules_.allow_pinches &&
         pinch_at(layout(), cell, !is_floor(cell), [this](Cell other) { return is_floor(other); });
}

std::optional<std::vector<Flips>> Draft::ways_to_finish(Cell cell) const {
  if (groups_ == nullptr || groups_->stands_alone(layout().point(cell))) return std::nullopt;
  std::vector<Flips> ways;
  for (const EditGroups::Group* group : groups_->groups_at(layout().point(cell))) {
    Flips rest = layout().cells(*group);
    work_->spend(std::ssize(rest) + Work::per_call);
    std::erase_if(rest, [this](Cell each) { return is_flipped(each); });
    if (rest.empty()) return std::nullopt;
    if (std::ranges::all_of(rest, [this](Cell each) { return can_flip(each); }))
      ways.push_back(std::move(rest));
  }
  std::ranges::stable_sort(ways, {}, &Flips::size);
  return ways;
}

std::optional<std::vector<Flips>> Draft::find_unfinished(int since) const {
  if (groups_ == nullptr) return std::nullopt;
  for (const Cell cell : std::span(flips_).subspan(since)) {
    if (auto ways = ways_to_finish(cell)) return ways;
  }
  return std::nullopt;
}

int Draft::fill(Field& field, const Mask& floor, Direction direction) {
  const int reached = direction == Direction::forward
                          ? router_.fill(field, floor, aim_->starts)
                          : router_.fill_back(field, floor, aim_->finishes);
  work_->spend(reached + router_.states() / Work::cleared_per_visit + Work::per_call);
  return reached;
}

std::int32_t Draft::measure_length() {
  aim_ = &markers_;
  if (!starts().empty()) reached_ = fill(from_start_, floor_, Direction::forward);
  return targets_.length ? from_start_[route_end()] : 0;
}

void Draft::aim_at(const LongestRoute& route) {
  const Cell to = layout().cell(route.to);
  ends_ = {{route.from}, {route.to}, router_.states_at({&to, 1}), targets_.longest.value()};
  // A move that passes the target by more than it had to gain only wastes walls.
  LengthRange& target = ends_.target;
  if (route.length < target.least)
    target.most = target.least + std::min(target.most - target.least, target.least - route.length);
  aim_ = &ends_;
  fill(from_start_, floor_, Direction::forward);
}

Measurement Draft::judge(const Field& from_start, int reached) {
  Measurement measured;
  if (!reach_rules_) {
    if (!needs_one_region(*level_, rules_)) {
      measured.lost = floor_count_ - reached;
    } else {
      measured.regions = static_cast<int>(find_regions(floor_).size());
      work_->spend(layout().size() / cells_per_region_visit + Work::per_call);
    }
    return measured;
  }
  const std::int64_t visits = reach_rules_->visits();
  Breaches breaches = reach_rules_->judge(floor_, &from_start);
  work_->spend(reach_rules_->visits() - visits + router_.states() / Work::cleared_per_visit);
  lost_ = std::move(breaches.lost);
  measured.lost = lost_.count();
  measured.breaches = breaches.others;
  measured.regions = breaches.regions;
  return measured;
}

// The ends stay in the play area, where edits can move them, even if sealed floor has the length.
std::optional<LongestRoute> Draft::measure_longest() {
  std::optional<LongestRoute> route = longest_->find(floor_).route;
  if (route) route->length = std::max(route->length, longest_sealed_);
  return route;
}

bool Draft::can_be_painted() {
  if (groups_ == nullptr) return true;
  std::vector<Point> cells(flips_.size());
  std::ranges::transform(flips_, cells.begin(), [this](Cell cell) { return layout().point(cell); });
  work_->spend(painting_work);
  return groups_->accepts(cells);
}

Measurement Draft::measure() {
  const std::int32_t length = measure_length();
  Measurement measured = judge(from_start_, reached_);
  measured.length = length;
  if (longest_ && measured.regions == 1) measured.longest = measure_longest();
  if (is_solution(measured) && !can_be_painted()) ++measured.breaches;
  return measured;
}

std::vector<Cell> Draft::lost_area() const {
  const std::int32_t* const distances = from_start_.data();
  const Point seed =
      reach_rules_ ? lost_.first().value()
                   : layout().point(static_cast<Cell>(
                         std::find(distances, distances + layout().size(), unreached) - distances));
  std::vector<Cell> area;
  reach(reach_rules_ ? lost_ : floor_, {&seed, 1}).for_each([&](Point cell) {
    area.push_back(layout().cell(cell));
  });
  work_->spend(std::ssize(area) + layout().size() / Work::cleared_per_visit + Work::per_call);
  return area;
}

void Draft::fill_to_finish(Field& field) { fill(field, floor_, Direction::backward); }

void Draft::fill_without_walls(Field& field, Direction direction) {
  fill(field, widest_, direction);
}

}  // namespace gridtune
