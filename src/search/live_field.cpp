// A state is in order when its distance is the least that its neighbours offer. Those that are not
// are taken nearest first: one that is offered less takes it, and one that is offered only more
// gives its distance up and waits for its new turn. Either may put the states after it out of order
// (G. Ramalingam and T. Reps, "An incremental algorithm for a generalization of the shortest-path
// problem", Journal of Algorithms 21, 1996).
#include "search/live_field.hpp"

namespace gridtune {
namespace {

/// A state that waits in the queue costs as much as this many in a search of the whole floor.
constexpr int visits_per_turn = 4;
/// A repair that has taken a turn for one state in this many has met a change that reaches far,
/// and a search of the whole floor will be done sooner.
constexpr int states_per_turn = 48;
/// But on a small map, setting that search up costs as much as this many turns.
constexpr int least_turns = 16;
/// How many states a search clears in the time that it visits one.
constexpr int cleared_per_visit = 8;

/// The least distance that `state` could have by way of a neighbour.
template <Direction Way>
std::int32_t best_offer(const auto& moves, const Field& field, State state) {
  std::int64_t best = unreached;
  const auto offer = [&](State other, std::int64_t cost) {
    if constexpr (Way == Direction::forward) {
      // A search forwards lets no pickup be declined, or taken out of turn.
      const State forced = moves.after_pickup(other);
      if (forced != other && forced != state) return;
    }
    best = std::min(best, walls_last(field[other]) + cost);
  };
  for_each_move<reversed(Way)>(moves, state, open_in(field), offer);
  return static_cast<std::int32_t>(best);
}

}  // namespace

void LiveField::fill() {
  reached_ = direction_ == Direction::forward ? router_->fill(field_, *floor_, ends_)
                                              : router_->fill_back(field_, *floor_, ends_);
  visits_ += reached_ + field_.states() / cleared_per_visit;
}

void LiveField::set(State state, std::int32_t distance) {
  overwritten_.push_back({state, field_[state]});
  reached_ += static_cast<int>(is_reached(distance)) - static_cast<int>(is_reached(field_[state]));
  field_[state] = distance;
}

void LiveField::flip(Cell cell) {
  for (State state = cell; state < field_.states(); state += field_.layout().size())
    set(state, field_[state] == Field::wall ? unreached : Field::wall);
}

template <Direction Way>
void LiveField::lower(const auto& moves, State state, std::int32_t distance) {
  set(state, distance);
  for_each_move<Way>(moves, state, open_in(field_), [&](State next, std::int64_t cost) {
    if (distance + cost < field_[next])
      queue_.push({next, static_cast<std::int32_t>(distance + cost)});
  });
}

template <Direction Way>
void LiveField::give_up(const auto& moves, State state, std::int32_t next_turn) {
  const std::int32_t old = field_[state];
  set(state, unreached);
  if (next_turn != unreached) queue_.push({state, next_turn});
  for_each_move<Way>(moves, state, open_in(field_), [&](State next, std::int64_t cost) {
    if (old + cost == field_[next] && field_[next] != unreached) queue_.push({next, field_[next]});
  });
}

template <Direction Way>
LiveField::Progress LiveField::settle(const auto& moves, std::span<const Cell> flipped,
                                      const std::optional<Shortcut>& shortcut) {
  // A state's turn comes at the lesser of what it has and what it is offered.
  const auto check = [&](State state) {
    if (field_[state] <= 0) return;
    const std::int32_t offer = best_offer<Way>(moves, field_, state);
    if (offer != field_[state]) queue_.push({state, std::min(offer, field_[state])});
    ++visits_;
  };
  queue_.reset(moves.cheapest_move());
  for (const Cell cell : flipped) {
    for (State state = cell; state < field_.states(); state += field_.layout().size()) {
      check(state);
      for (int heading = 0; heading < headings; heading += moves.least_turn)
        check(state + moves.offset(heading));
    }
  }

  for (int turns = least_turns + field_.states() / states_per_turn; queue_.take(front_);) {
    turns -= static_cast<int>(front_.size());
    if (turns < 0) return Progress::too_wide;
    visits_ += visits_per_turn * std::ssize(front_);
    for (const auto [state, turn] : front_) {
      const std::int32_t old = field_[state];
      const std::int32_t offer = best_offer<Way>(moves, field_, state);
      if (offer == old) continue;
      if (std::min(offer, old) > turn) {
        queue_.push({state, std::min(offer, old)});
      } else if (offer < old) {
        if (shortcut && shortcut->leads_from(state, offer)) return Progress::shortcut;
        lower<Way>(moves, state, offer);
      } else {
        give_up<Way>(moves, state, offer);
      }
    }
  }
  return Progress::done;
}

bool LiveField::repair(std::span<const Cell> flipped, std::optional<Shortcut> shortcut) {
  overwritten_.clear();
  reached_before_ = reached_;
  for (const Cell cell : flipped) flip(cell);
  const Progress progress = router_->with_moves([&](const auto& moves) {
    return direction_ == Direction::forward ? settle<Direction::forward>(moves, flipped, shortcut)
                                            : settle<Direction::backward>(moves, flipped, shortcut);
  });
  was_filled_ = progress == Progress::too_wide;
  if (was_filled_) {
    std::swap(field_, before_fill_);
    fill();
  }
  return progress != Progress::shortcut;
}

void LiveField::undo() {
  if (std::exchange(was_filled_, false)) std::swap(field_, before_fill_);
  for (; !overwritten_.empty(); overwritten_.pop_back())
    field_[overwritten_.back().state] = overwritten_.back().distance;
  reached_ = reached_before_;
}

}  // namespace gridtune
