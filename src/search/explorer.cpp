#include "search/explorer.hpp"

namespace gridtune {

void Explorer::reset(const Mask& floor) { router_->reset(marks_, floor); }

void Explorer::adopt(const Field& field) {
  marks_.resize(field.layout(), router_->layers());
  std::transform(field.data(), field.data() + field.states(), marks_.data(),
                 [](std::int32_t distance) -> std::uint8_t {
                   return (distance != Field::wall ? VisitGrid::open : 0) |
                          (is_reached(distance) ? reached : 0);
                 });
}

template <bool Forward, bool Backward>
void Explorer::flood(std::span<const State> seeds, std::uint8_t within, std::uint8_t mark,
                     std::vector<State>& marked) {
  std::uint8_t* const marks = marks_.data();
  const auto is_open = open_in(marks_);
  const auto enter = [&](State state, std::int32_t /*cost*/) {
    if ((marks[state] & (within | mark)) != within) return;
    marks[state] |= mark;
    marked.push_back(state);
  };
  marked.clear();
  for (const State seed : seeds) enter(seed, 0);
  router_->with_moves([&](const auto& moves) {
    // NOLINTNEXTLINE(modernize-loop-convert): the list is also the queue, and grows.
    for (std::size_t next = 0; next < marked.size(); ++next) {
      if constexpr (Forward) for_each_move_from(moves, marked[next], is_open, enter);
      if constexpr (Backward) for_each_move_into(moves, marked[next], is_open, enter);
    }
  });
  visits_ += std::ssize(marked);
}

void Explorer::explore(std::span<const State> states) {
  flood<true, false>(states, VisitGrid::open, reached, explored_);
}

void Explorer::forget() {
  for (const State state : explored_) marks_[state] = VisitGrid::open;
}

void Explorer::find_ways_to(std::span<const State> goals) {
  flood<false, true>(goals, reached, has_way_on, with_ways_);
}

Mask Explorer::cells_marked(std::uint8_t with, std::uint8_t without) const {
  const Layout& layout = router_->layout();
  Mask cells(layout.width(), layout.height());
  for (State layer = 0; layer < marks_.states(); layer += layout.size()) {
    for (int y = 0; y < layout.height(); ++y) {
      const std::uint8_t* marks = marks_.data() + layer + layout.cell({0, y});
      int left = layout.width();
      for (Mask::Word& word : cells.row(y)) {
        Mask::Word found = 0;
        for (int bit = std::min(left, Mask::word_bits); bit-- > 0;)
          found = 2 * found + static_cast<Mask::Word>((marks[bit] & (with | without)) == with);
        word |= found;
        marks += Mask::word_bits;
        left -= Mask::word_bits;
      }
    }
  }
  return cells;
}

std::vector<Region> Explorer::regions(const Mask& floor) {
  if (router_->table() == nullptr) return find_regions(floor);
  std::vector<Region> found;
  for_each_region(floor, [&](Point first, std::span<const State> states) {
    found.push_back({first, static_cast<int>(states.size())});
  });
  return found;
}

void Explorer::for_each_region(const Mask& floor,
                               const std::function<void(Point, std::span<const State>)>& visit) {
  // The last layer has every key. The others are marked, so that no flood goes back into them.
  reset(floor);
  const State last_layer = marks_.states() - router_->layout().size();
  std::fill_n(marks_.data(), last_layer, reached);
  floor.for_each([&](Point cell) {
    const State state = last_layer + router_->layout().cell(cell);
    if (has_reached(state)) return;
    flood<true, true>({&state, 1}, VisitGrid::open, reached, explored_);
    visit(cell, explored_);
  });
}

std::vector<Region> regions_of(const Level& level) {
  const Router router(level);
  return Explorer(router).regions(floor_of(level));
}

Mask reach_from_starts(const Level& level, const Mask& floor) {
  if (moves_of(level) == nullptr) return reach(floor, level.starts());
  const Router router(level);
  Explorer explorer(router);
  explorer.reset(floor);
  explorer.explore(router.starts_at(level.starts()));
  return explorer.reached_cells();
}

}  // namespace gridtune
