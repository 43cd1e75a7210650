// A cut fills all the floor past some distance from one end of the longest route, so what is left
// stays joined to that end. The two ends share the excess in the way that fills fewest cells. Then
// some other route may be the longest, and is cut in its turn.
#include "tune/end_cuts.hpp"

#include "search/backtrack.hpp"
#include "tune/mending.hpp"

namespace gridtune {
namespace {

/// Each costs a measurement. Rooms and caves need fewer; a maze needs one for every long branch.
constexpr int most_cuts = 12;

struct Cut {
  std::size_t cells = 0;  ///< How many of the farthest it fills.
  int gain = 0;           ///< How much nearer the farthest cell then is.
};

/// Farthest first.
Flips cells_past(const Draft& draft, const Field& distances, int radius) {
  Flips cells;
  for (Cell cell = 0; cell < draft.layout().size(); ++cell) {
    if (is_reached(distances[cell]) && distances[cell] > radius) cells.push_back(cell);
  }
  std::ranges::stable_sort(cells, std::greater{}, [&](Cell cell) { return distances[cell]; });
  draft.work().spend(draft.layout().size() / Work::cleared_per_visit + std::ssize(cells));
  return cells;
}

/// The floor that is too far from one end, and the cuts that could be made in it.
class FarFloor {
 public:
  FarFloor(const Draft& draft, const Field& distances, int length)
      : cells_(cells_past(draft, distances, draft.target().most)) {
    for (std::size_t filled = 1; filled <= cells_.size() && draft.can_close(cells_[filled - 1]);
         ++filled) {
      const int left = filled < cells_.size() ? distances[cells_[filled]] : draft.target().most;
      if (left < distances[cells_[filled - 1]]) cuts_.push_back({filled, length - left});
    }
  }

  /// From none at all to the deepest.
  [[nodiscard]] const std::vector<Cut>& cuts() const { return cuts_; }
  /// The least that gains so much, or else the deepest.
  [[nodiscard]] Cut cut_for(int gain) const {
    return *std::ranges::lower_bound(cuts_.begin(), cuts_.end() - 1, gain, {}, &Cut::gain);
  }
  [[nodiscard]] Flips cells_of(Cut cut) const {
    return {cells_.begin(), cells_.begin() + static_cast<std::ptrdiff_t>(cut.cells)};
  }

 private:
  Flips cells_;
  std::vector<Cut> cuts_{Cut{}};
};

/// One end's share of what it takes to shorten the route that is aimed at.
Flips choose_cut(Draft& draft, int length) {
  Field to_finish;
  draft.fill_to_finish(to_finish);
  const FarFloor head(draft, to_finish, length);
  const FarFloor tail(draft, draft.from_start(), length);

  const int excess = draft.gap(length);
  const Cut at_head = std::ranges::min(head.cuts(), {}, [&](Cut cut) {
    const Cut rest = tail.cut_for(excess - cut.gain);
    return std::pair{std::max(excess - cut.gain - rest.gain, 0), cut.cells + rest.cells};
  });
  return at_head.cells > 0 ? head.cells_of(at_head) : tail.cells_of(tail.cut_for(excess));
}

Move cut_ends(Draft& draft, const LongestRoute& route, const MoveRequest& request, Random& random) {
  const int first = draft.cost();
  LongestRoute longest = route;
  for (int cuts = 0; cuts < most_cuts && !request.budget.is_spent(); ++cuts) {
    const int before = draft.cost();
    for (const Cell cell : choose_cut(draft, longest.length)) draft.flip(cell);
    if (draft.cost() == before || draft.cost() - first > request.allowance) break;
    if (!mend_flips(draft, before, {}, random)) {
      draft.rewind(before);
      break;
    }
    const Measurement measured = draft.measure();
    if (!measured.keeps_rules() || measured.longest_length() <= draft.targets().longest->most)
      break;
    draft.aim_at(longest = *measured.longest);
  }
  Move move{{draft.flips().begin() + first, draft.flips().end()}};
  draft.rewind(first);
  draft.aim_at(route);
  return move;
}

/// Leaves only what is within half the target of the route's middle, if the rest can be filled.
/// That is sure to be enough, and in a maze wastes little.
Move keep_middle(Draft& draft, const LongestRoute& route) {
  Backtrack walk(draft.router(), draft.from_start(), draft.route_end());
  // A door is no place to set out from.
  const auto is_door = [&] { return draft.router().is_door(draft.router().cell_of(walk.state())); };
  while (draft.from_start()[walk.state()] > route.length / 2 || is_door())
    walk.step(Backtrack::Lean::straight);
  draft.aim_at({.from = draft.router().point_of(walk.state()), .to = route.to});
  Flips cells = cells_past(draft, draft.from_start(), draft.target().most / 2);
  draft.aim_at(route);
  const bool can_fill =
      std::ranges::all_of(cells, [&](Cell cell) { return draft.can_close(cell); });
  return can_fill ? Move{std::move(cells)} : Move{};
}

}  // namespace

std::vector<Move> propose_cuts(Draft& draft, const LongestRoute& route, const MoveRequest& request,
                               Random& random) {
  return {keep_middle(draft, route), cut_ends(draft, route, request, random)};
}

}  // namespace gridtune
