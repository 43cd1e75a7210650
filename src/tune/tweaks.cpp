#include "tune/tweaks.hpp"

#include <algorithm>

namespace gridtune {
namespace {

/// A wall is chosen from up to two to this power, so that both the best and the odd get a turn.
constexpr std::size_t most_doublings = 6;
/// A loop is closed with a straight wall of up to this many cells; a wider gap is for `divert`.
constexpr int widest_gap = 4;
/// Cells of a loop that are looked at for one in a corridor.
constexpr int looks_for_corridor = 4;

}  // namespace

Tweaks::Tweaks(Draft& draft, LiveDraft& live, const Score& score, const Budget& budget,
               Random& random)
    : draft_(&draft),
      live_(&live),
      score_(&score),
      budget_(&budget),
      random_(&random),
      detours_(draft, random, RouteFlow::Opened::may_close) {}

bool Tweaks::unflip() {
  if (draft_->cost() == 0) return false;
  live_->toggle(any_flip());
  while (random_->one_in(2)) {
    const Cell cell = beside(random_->pick(live_->change()));
    if (draft_->is_flipped(cell)) live_->toggle(cell);
  }
  return true;
}

bool Tweaks::nudge() {
  if (draft_->cost() == 0) return false;
  const Cell flip = any_flip();
  const FourWayMoves grid(draft_->layout());
  const Cell elsewhere = any_flip();
  if (!live_->toggle(flip + grid.offset(static_cast<int>(random_->below(headings))))) return false;
  if (random_->one_in(2)) {
    live_->toggle(flip);
  } else if (random_->one_in(2)) {
    live_->toggle(elsewhere);
  }
  while (random_->one_in(3)) live_->toggle(beside(random_->pick(live_->change())));
  return true;
}

bool Tweaks::shift() {
  if (draft_->cost() == 0) return false;
  const auto steps = draft_->layout().steps();
  const std::size_t heading = random_->below(steps.size());
  const int along = steps[heading];
  const int aside = steps[turned(heading, random_->one_in(2))];
  Cell cell = any_flip();
  const bool is_floor = draft_->is_floor(cell);
  const auto is_in_run = [&](Cell each) {
    return draft_->is_flipped(each) && draft_->is_floor(each) == is_floor;
  };
  for (const bool whole = random_->one_in(2); whole && is_in_run(cell - along);) cell -= along;
  for (; is_in_run(cell); cell += along) {
    live_->toggle(cell);
    if (draft_->is_floor(cell + aside) != is_floor) live_->toggle(cell + aside);
  }
  return true;
}

// Closes the shorter of the two runs of floor through the cell, or only the cell if both are long.
void Tweaks::close_across(Cell cell) {
  int widest = widest_gap;
  Cell first = cell;
  int step = 0;
  int width = 1;
  for (const int along : {1, draft_->layout().stride()}) {
    int back = 0;
    int forth = 0;
    while (back < widest && draft_->is_floor(cell - (back + 1) * along)) ++back;
    while (forth < widest && draft_->is_floor(cell + (forth + 1) * along)) ++forth;
    if (back + forth >= widest) continue;
    first = cell - back * along;
    step = along;
    widest = width = back + forth + 1;
  }
  for (int i = 0; i < width; ++i) live_->toggle(first + i * step);
}

std::optional<Detour> Tweaks::choose_walls(const auto& length_after) {
  const RouteFields fields = live_->fields();
  std::optional<Detour> best;
  std::int64_t best_score = 0;
  for (int tries = 1 << random_->below(most_doublings + 1); tries > 0; --tries) {
    const std::optional<Detour> detour = detours_.through_walls(fields);
    if (!detour) continue;
    const std::int64_t score = score_->of(detour->walls, length_after(fields, *detour));
    if (best && score >= best_score) continue;
    best = detour;
    best_score = score;
  }
  return best;
}

void Tweaks::dig(const Detour& detour) {
  for (int i = 0; i < detour.walls; ++i) live_->toggle(detour.wall(i));
}

bool Tweaks::open() {
  const std::optional<Detour> detour =
      choose_walls([](const RouteFields& fields, const Detour& each) {
        return std::min(each.length, fields.length);
      });
  if (detour) dig(*detour);
  return detour.has_value();
}

// The loop is the ways back from the two sides of the wall, as far as where they meet.
void Tweaks::trace_loop(const Detour& detour) {
  const RouteFields fields = live_->fields();
  const bool takes_last = random_->one_in(2);
  loop_.clear();
  for (State nearer = detour.from, farther = detour.to; nearer != farther;) {
    if (fields.from_start[nearer] > fields.from_start[farther]) std::swap(nearer, farther);
    const std::optional<State> before = fields.next<Direction::backward>(farther, takes_last);
    if (!before) break;
    loop_.push_back(std::exchange(farther, *before));
  }
  draft_->work().spend(Work::per_step * std::ssize(loop_));
}

// Closed on the route, the loop makes the detour the route. Closed elsewhere, it hangs a branch of
// the maze from another place, which changes what later swaps can gain.
bool Tweaks::close_loop(const Detour& detour) {
  const RouteFields fields = live_->fields();
  const auto cell_of = [&](State state) { return fields.router.cell_of(state); };
  const bool gains = score_->of(0, detour.length) < score_->of(0, fields.length);
  const bool reroutes = Detours::bypasses(fields, detour) && (gains || random_->one_in(2));
  const std::int32_t length = reroutes ? detour.length : fields.length;
  dig(detour);
  const int most = score_->most_edits(length);
  if (draft_->cost() - 1 > most) return false;

  trace_loop(detour);
  const bool puts_back = draft_->cost() >= most || random_->one_in(2);
  std::erase_if(loop_, [&](State state) {
    const Cell cell = cell_of(state);
    return fields.is_on_route(state) != reroutes ||
           !(puts_back ? draft_->is_flipped(cell) : draft_->can_toggle(cell));
  });
  if (loop_.empty()) return false;
  const auto is_corridor = [&](Cell cell) {
    return std::ranges::count_if(draft_->layout().steps(),
                                 [&](int step) { return draft_->is_floor(cell + step); }) == 2;
  };
  Cell cell = cell_of(random_->pick(loop_));
  for (int looks = 1; looks < looks_for_corridor && !is_corridor(cell); ++looks)
    cell = cell_of(random_->pick(loop_));
  close_across(cell);
  return draft_->cost() <= most;
}

bool Tweaks::swap() {
  const std::optional<Detour> detour =
      choose_walls([](const RouteFields& fields, const Detour& each) {
        return Detours::bypasses(fields, each) ? each.length : fields.length;
      });
  return detour && close_loop(*detour);
}

bool Tweaks::swap_added_wall() {
  if (draft_->cost() == 0) return false;
  const std::optional<Detour> detour = detours_.through(live_->fields(), any_flip());
  return detour && close_loop(*detour);
}

bool Tweaks::divert() {
  const RouteFields fields = live_->fields();
  const std::optional<Detour> detour = detours_.longer(fields, random_->one_in(2));
  if (!detour) return false;
  const std::optional<Flips> flips = detours_.enforce(
      fields, *detour, score_->most_edits(detour->length) - draft_->cost(), *budget_);
  if (!flips) return false;
  for (const Cell cell : *flips) live_->toggle(cell);
  return true;
}

}  // namespace gridtune
