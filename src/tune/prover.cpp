// Whatever is wrong with a draft names a few cells of which any solution must flip one:
//
//   part of a group   the next cell of one of its groups
//   a pinch           another cell of its block
//   several regions   a wall around one of them, or else all of it, or all of the main one
//   route too long    the first wall that some short enough route needs gone
//   route too short   a cell that some short route needs open
//   floor cut off     a wall around that floor, or else all of it
//   the longest route any wall beside the floor; and any floor, or if it is too long, either end
//   any other rule    any cell at all
//
// These rest on one fact that holds for every Movement: opening a cell takes no move away, and
// closing one adds none. Where a sharper argument needs more, it tests for it.
//
// Trying each in turn, and pinning it afterwards so that no set is met twice, misses nothing.
// Deepening the allowance one flip at a time makes the first solution a smallest one
// (R. Korf, "Depth-first iterative-deepening", Artificial Intelligence 27, 1985).
#include "tune/prover.hpp"

#include <algorithm>

namespace gridtune {

void Prover::estimate(int enough, Budget budget) {
  budget_ = budget;
  draft_->rewind(0);
  const Measurement measured = draft_->measure();
  const auto learn = [this](const Branching& branching) {
    learn_bound(branching.needed);
    impossible_ |= branching.choices.empty() && branching.complete;
  };
  if (measured.regions != 1) learn(branch_to_join(enough - 1));
  if (measured.length < draft_->target().least) learn(branch_to_lengthen(enough - 1));
  if (measured.length > draft_->target().most) learn(branch_to_shorten(enough - 1, true));
}

std::optional<Flips> Prover::exhaust(int enough, Budget budget) {
  budget_ = budget;
  draft_->rewind(0);
  for (; bound_ < enough && !impossible_; ++bound_) {
    cut_short_ = false;
    if (search(bound_)) return draft_->flips();
    if (budget_.is_spent()) break;
    impossible_ = !cut_short_;
  }
  return std::nullopt;
}

bool Prover::search(int allowance) {
  Branching branching;
  if (const auto ways = draft_->find_unfinished()) {
    branching = branch_to_finish(*ways);
  } else if (const auto pinch = draft_->find_pinch()) {
    std::ranges::copy_if(*pinch, std::back_inserter(branching.choices),
                         [this](Cell cell) { return draft_->can_flip(cell); });
    draft_->work().spend(Work::per_call);
  } else {
    const Measurement measured = draft_->measure();
    if (draft_->is_solution(measured)) return true;
    if (draft_->is_hopeless(measured)) return false;
    if (measured.regions != 1) {
      branching = branch_to_join(allowance);
    } else if (measured.length > draft_->target().most) {
      branching = branch_to_shorten(allowance, false);
    } else if (measured.lost > 0 && floor_is_joined_by_sides()) {
      branching = branch_to_reconnect();
    } else if (measured.length < draft_->target().least) {
      branching = branch_to_lengthen(allowance);
    } else if (measured.keeps_rules()) {
      branching = branch_to_change_longest(measured);
    } else {
      branching = branch_to_anything(measured);
    }
  }
  if (!branching.choices.empty() && branching.needed > allowance) {
    branching = {.complete = false};
  }
  cut_short_ |= !branching.complete;

  bool found = false;
  const int cost = draft_->cost();
  for (const Cell cell : branching.choices) {
    if (budget_.is_spent()) break;
    draft_->flip(cell);
    found = search(allowance - 1);
    if (found) break;
    draft_->rewind(cost);
    draft_->pin(cell);
  }
  for (const Cell cell : branching.choices) draft_->pin(cell, false);
  return found;
}

Prover::Branching Prover::branch_to_finish(std::span<const Flips> ways) {
  Branching branching;
  if (!ways.empty()) branching.needed = static_cast<int>(ways.front().size());
  for (const Flips& way : ways) {
    if (std::ranges::count(branching.choices, way.front()) == 0)
      branching.choices.push_back(way.front());
  }
  return branching;
}

Prover::Branching Prover::branch_to_shorten(int allowance, bool stop_at_first) {
  Branching branching{.complete = false};
  if (allowance == 0) return branching;
  if (!tunnels_->count_walls_once()) return branch_to_useful_walls();
  const LengthRange target = draft_->target();
  tunnels_->begin(draft_->finishes(), target, Tunnels::Purpose::prove);
  while (tunnels_->depth() < allowance && !branching.complete && !budget_.is_spent()) {
    branching.complete = !tunnels_->deepen();
    const bool too_short_for_good = tunnels_->depth() == 1 && !draft_->adds();
    for (const Entrance& entrance : tunnels_->entrances()) {
      if (entrance.length > target.most) continue;
      if (entrance.length < target.least && too_short_for_good) continue;
      branching.choices.push_back(draft_->router().cell_of(entrance.state));
    }
    if (branching.choices.empty()) {
      branching.needed = tunnels_->depth() + 1;
    } else if (stop_at_first) {
      break;
    }
  }
  // A wall comes up again at each depth that improves its route. Keep the first mention.
  std::erase_if(branching.choices, [this](Cell cell) {
    const bool repeated = !draft_->can_flip(cell);
    draft_->pin(cell);
    return repeated;
  });
  for (const Cell cell : branching.choices) draft_->pin(cell, false);
  return branching;
}

// A new route first needs a wall gone somewhere. It gets to a neighbour of that wall as it can now,
// and from there it is no shorter than with every wall gone. How many more it needs is not known.
Prover::Branching Prover::branch_to_useful_walls() {
  if (to_finish_without_walls_.data() == nullptr)
    draft_->fill_without_walls(to_finish_without_walls_, Direction::backward);
  const Router& router = draft_->router();
  const Field& from_start = draft_->from_start();
  Branching branching;
  for (State state = 0; state < router.states(); ++state) {
    if (!is_reached(from_start[state]) ||
        to_finish_without_walls_[state] > draft_->target().most - from_start[state])
      continue;
    for (int heading = 0; heading < headings; ++heading) {
      const Cell wall = router.cell_of(state) + router.table()->offset(heading);
      if (!draft_->can_open(wall)) continue;
      draft_->pin(wall);
      branching.choices.push_back(wall);
    }
  }
  for (const Cell wall : branching.choices) draft_->pin(wall, false);
  draft_->work().spend(router.states());
  return branching;
}

Prover::Branching Prover::every_cell(const auto& is_choice) const {
  Branching branching;
  for (Cell cell = 0; cell < draft_->layout().size(); ++cell) {
    if (draft_->can_flip(cell) && is_choice(cell)) branching.choices.push_back(cell);
  }
  draft_->work().spend(draft_->layout().size() / Work::cleared_per_visit);
  return branching;
}

Prover::Branching Prover::branch_to_join(int allowance) {
  if (allowance == 0) return {.complete = false};
  pieces_.find();
  if (pieces_.count() == 0 || !pieces_.knows_every_join())
    return every_cell([](Cell /*cell*/) { return true; });

  const int main = pieces_.main_piece();
  const std::optional<int> needed = join_bound_.find(allowance + 1, budget_);
  Branching branching{.needed = std::min(needed.value_or(unreached), pieces_.cost_to_fill(main))};
  if (branching.needed == Pieces::unfillable) return {};
  branching.needed = std::max(branching.needed, 1);

  int narrowest = main == 0 ? 1 : 0;
  for (int piece = 0; piece < pieces_.count(); ++piece) {
    if (piece != main && pieces_.rim(piece).size() < pieces_.rim(narrowest).size())
      narrowest = piece;
  }
  branching.choices.assign(pieces_.rim(narrowest).begin(), pieces_.rim(narrowest).end());
  for (const int piece : {narrowest, main}) {
    const int cost = pieces_.cost_to_fill(piece);
    if (cost <= allowance) branching.choices.push_back(pieces_.cells(piece).front());
    branching.complete &= cost <= allowance || cost == Pieces::unfillable;
  }
  return branching;
}

// Whatever is opened must be joined to the floor, unless all of that is closed. And two cells that
// must stay in one region come nearer only if a wall opens.
Prover::Branching Prover::branch_to_change_longest(const Measurement& measured) const {
  const LongestRoute route = measured.longest.value_or(LongestRoute{});
  const bool is_down_to_ends = route.length > draft_->targets().longest.value().most &&
                               floor_is_joined_by_sides() && draft_->level().starts().size() <= 1;
  return every_cell([&](Cell cell) {
    if (!draft_->is_floor(cell)) return draft_->touches_floor(cell);
    return !is_down_to_ends || cell == draft_->layout().cell(route.from) ||
           cell == draft_->layout().cell(route.to);
  });
}

// Lost floor must be closed itself, unless some wall opens. Of other faults nothing is known.
Prover::Branching Prover::branch_to_anything(const Measurement& measured) const {
  Branching branching =
      every_cell([&](Cell cell) { return measured.lost == 0 || !draft_->is_floor(cell); });
  if (measured.lost > 0) {
    if (const Cell lost = draft_->lost_area().front(); draft_->can_close(lost))
      branching.choices.insert(branching.choices.begin(), lost);
  }
  return branching;
}

Prover::Branching Prover::branch_to_lengthen(int allowance) {
  if (allowance == 0) return {.complete = false};
  RoutePacking::Bound bound = packing_.find(allowance, budget_);
  return {std::move(bound.choices), bound.walls, bound.holds_for_more};
}

Prover::Branching Prover::branch_to_reconnect() const {
  const std::vector<Cell> area = draft_->lost_area();
  Branching branching;
  for (const Cell cell : area) {
    for (const int step : draft_->layout().steps()) {
      if (draft_->can_open(cell + step)) branching.choices.push_back(cell + step);
    }
  }
  std::ranges::sort(branching.choices);
  branching.choices.erase(std::ranges::unique(branching.choices).begin(), branching.choices.end());
  if (std::ranges::all_of(area, [this](Cell cell) { return draft_->can_close(cell); })) {
    if (branching.choices.empty()) branching.needed = static_cast<int>(area.size());
    branching.choices.push_back(area.front());
  }
  return branching;
}

}  // namespace gridtune
