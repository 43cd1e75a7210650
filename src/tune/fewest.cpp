// Works from both sides until they meet or the budget runs out. The prover raises the lower bound.
// The beam lowers the best count, in turns: once from nothing and twice as wide as before, then for
// as long again from the current solution with a few of its parts torn out, which is
// the large neighbourhood search of P. Shaw (CP 1998).
#include "tune/fewest.hpp"

#include <algorithm>
#include <limits>

#include "tune/beam.hpp"
#include "tune/prover.hpp"

namespace gridtune {
namespace {

constexpr int unlimited = std::numeric_limits<int>::max() / 2;
/// Beyond this many edits, trying everything is out of the question.
constexpr int deepest_proof = 16;
/// Joining alone never takes this many times its bound.
constexpr int far_from_bound = 4;
/// A wider beam would take most of the budget in one turn, so the widths begin again from 1.
constexpr std::size_t widest_beam = 256;
/// A rebuild is meant to be quick and local: it tears out few parts, and its beam is narrow.
constexpr std::size_t most_torn_parts = 3;
constexpr std::size_t largest_patch = 5;
constexpr std::size_t widest_rebuild = 3;

// The work for one search, in cells. A fixed part, a fraction of a second, lets small levels be
// searched thoroughly; barriers need more of it than tunnels, as each is measured on its own.
constexpr std::int64_t fixed_work_to_add = 80'000'000;
constexpr std::int64_t fixed_work_to_remove = 24'000'000;
/// A generator repairs boards by the thousand, so with no length the fixed part goes by the pairs
/// of cells. A 14x14 board gets some milliseconds, and a level of 45x45 gets it all.
constexpr std::int64_t board_work_per_pair = 24;
/// But on a toy board, with few cells to flip, a proof is worth a second or two.
constexpr int largest_toy_board = 8 * 8;
constexpr int most_cells_to_exhaust = 32;
constexpr std::int64_t work_to_exhaust = 400'000'000;
// The rest pays for some hundreds of searches of the map. Past about a million cells it tapers to
// some tens, so that the largest maps still finish.
constexpr std::int64_t work_per_cell = 600;
constexpr std::int64_t work_before_taper = 500'000'000;
constexpr std::int64_t tapered_work_per_cell = 50;
/// Centuries of work, and far enough below 2^63 that no sum of budgets overflows.
constexpr double most_work = 1e17;

// How that work is shared out, as divisors. A brief first search gives the prover a count to aim
// at, and the last search gets its share even if the proof ran over.
constexpr int first_search_share = 16;
constexpr int proof_share = 4;
constexpr int last_search_share = 2;
constexpr int trim_share = 8;
/// With nothing to show yet, it is worth doing this many times the work.
constexpr int overtime = 4;

std::int64_t scaled(std::int64_t work, double effort) {
  return static_cast<std::int64_t>(std::min(static_cast<double>(work) * effort, most_work));
}

std::int64_t work_for(const Draft& draft, double effort) {
  const std::int64_t cells = draft.router().states();
  std::int64_t fixed = draft.adds() ? fixed_work_to_add : fixed_work_to_remove;
  if (!draft.targets().length) fixed = std::min(fixed, board_work_per_pair * cells * cells);
  const std::int64_t work =
      fixed + std::min(work_per_cell * cells, work_before_taper + tapered_work_per_cell * cells);
  return scaled(work, effort);
}

bool is_worth_exhausting(const EditableCells& editable, const Target& target) {
  return !target.length &&
         editable.addable.width() * editable.addable.height() <= largest_toy_board &&
         editable.removable.count() + editable.addable.count() <= most_cells_to_exhaust;
}

class FewestSearch {
 public:
  FewestSearch(const Level& level, const EditableCells& editable, const FewestOptions& options,
               Work& work)
      : draft_(level, editable, options.target, work),
        random_(options.seed),
        tunnels_(draft_),
        prover_(draft_, tunnels_),
        beam_(draft_, tunnels_, random_),
        whole_work_(work_for(draft_, options.effort)),
        proof_work_(is_worth_exhausting(editable, options.target)
                        ? scaled(work_to_exhaust, options.effort)
                        : whole_work_ / proof_share),
        first_will_do_(options.first_will_do) {
    if (options.known) accept(draft_.layout().cells(*options.known));
  }

  FewestResult run() {
    Work& work = draft_.work();
    work.expect(whole_work_);
    const Budget last_chance = work.allow(overtime * whole_work_);
    const Budget whole = work.allow(whole_work_);

    if (!best_) restart(last_chance);
    prover_.estimate(best_cost(), work.allow(whole_work_));
    improve(std::min(whole, work.allow(whole_work_ / first_search_share)));
    if (!settled() && prover_.lower_bound() <= deepest_proof) {
      accept(prover_.exhaust(best_cost(), work.allow(proof_work_)));
    }
    improve(std::max(whole, work.allow(whole_work_ / last_search_share)));
    while (!best_ && !settled() && !last_chance.is_spent()) restart(last_chance);
    return result();
  }

 private:
  [[nodiscard]] int best_cost() const {
    return best_ ? static_cast<int>(best_->size()) : unlimited;
  }
  [[nodiscard]] bool settled() const {
    return prover_.impossible() || best_cost() <= prover_.lower_bound() ||
           (best_ && first_will_do_);
  }

  // A long solution is not bettered by starting again, only piece by piece; unless it may have
  // taken quite the wrong two cells for the ends of its longest route.
  [[nodiscard]] bool is_worth_restarting() const {
    return !best_ || best_cost() <= deepest_proof ||
           (draft_.targets().longest && best_cost() > far_from_bound * prover_.lower_bound());
  }

  void improve(Budget budget) {
    Work& work = draft_.work();
    while (!settled() && !budget.is_spent()) {
      const std::int64_t before = work.spent();
      if (is_worth_restarting()) restart(budget);
      const Budget turn = std::min(budget, work.allow(work.spent() - before + 1));
      while (best_ && !settled() && !turn.is_spent()) rebuild_part(budget);
    }
  }

  void restart(Budget budget) {
    accept(beam_.complete(
        {}, {.cost = best_cost(), .width = width_, .hasty = !best_, .budget = budget}));
    width_ = width_ < widest_beam ? 2 * width_ : 1;
  }

  void rebuild_part(Budget budget) {
    Flips kept = current_;
    const Flips torn = draft_.has_length_alone() ? tear_out_parts(kept) : tear_out_patch(kept);
    // Forbid one of the torn cells, or the beam would often just put it all back.
    const Cell forbidden = torn[random_.below(torn.size())];
    draft_.rewind(0);
    draft_.pin(forbidden);
    const std::size_t width = 1 + random_.below(widest_rebuild);
    std::optional<Flips> rebuilt = beam_.complete(
        kept, {.cost = static_cast<int>(current_.size()), .width = width, .budget = budget});
    draft_.pin(forbidden, false);
    accept(std::move(rebuilt));
  }

  Flips tear_out_parts(Flips& kept) {
    Flips torn;
    for (std::size_t parts = 1 + random_.below(most_torn_parts); parts > 0 && !kept.empty();
         --parts) {
      tear_out_part(kept, torn);
    }
    return torn;
  }

  /// Moves a random flip, and all that touch it in a chain, from `kept` to `torn`.
  void tear_out_part(Flips& kept, Flips& torn) {
    const int stride = draft_.layout().stride();
    std::size_t next = torn.size();
    std::swap(kept[random_.below(kept.size())], kept.back());
    torn.push_back(kept.back());
    kept.pop_back();
    for (; next < torn.size(); ++next) {
      std::erase_if(kept, [&, cell = torn[next]](Cell other) {
        const int apart = std::abs(other - cell);
        const bool touches = apart == 1 || std::abs(apart - stride) <= 1;
        if (touches) torn.push_back(other);
        return touches;
      });
    }
  }

  /// Takes out a random flip and a few of the nearest, since joins that lie close can share a wall.
  Flips tear_out_patch(Flips& kept) {
    const Layout& layout = draft_.layout();
    const Point centre = layout.point(kept[random_.below(kept.size())]);
    const auto count =
        static_cast<std::ptrdiff_t>(std::min(kept.size(), 2 + random_.below(largest_patch - 1)));
    std::ranges::partial_sort(kept, kept.begin() + count, {}, [&](Cell cell) {
      return std::pair{manhattan(layout.point(cell), centre), cell};
    });
    Flips torn(kept.begin(), kept.begin() + count);
    kept.erase(kept.begin(), kept.begin() + count);
    // The order that a partial sort leaves differs between standard libraries.
    std::ranges::sort(kept);
    return torn;
  }

  /// Takes a solution that is no worse than the best. Equal ones let the search drift.
  void accept(std::optional<Flips> solution) {
    if (!solution) return;
    if (std::ssize(*solution) < best_cost()) {
      trim(*solution);
      best_ = solution;
      draft_.work().set_edits(best_cost());
    }
    current_ = std::move(*solution);
  }

  /// Takes back each flip that later ones made needless.
  void trim(Flips& solution) {
    const Budget budget = draft_.work().allow(whole_work_ / trim_share);
    for (std::size_t i = solution.size(); i-- > 0 && !budget.is_spent();) {
      Flips fewer = solution;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
      draft_.load(fewer);
      if (draft_.find_pinch() || draft_.find_unfinished()) continue;
      if (draft_.is_solution(draft_.measure())) solution = std::move(fewer);
    }
  }

  [[nodiscard]] FewestResult result() const {
    FewestResult found{.changed = std::nullopt,
                       .lower_bound = prover_.lower_bound(),
                       .impossible = prover_.impossible()};
    if (const auto closest = beam_.closest())
      found.closest = {closest->length, closest->longest_length()};
    if (!best_) return found;
    found.changed.emplace();
    for (const Cell cell : *best_) found.changed->push_back(draft_.layout().point(cell));
    return found;
  }

  Draft draft_;
  Random random_;
  Tunnels tunnels_;
  Prover prover_;
  Beam beam_;
  std::int64_t whole_work_;
  std::int64_t proof_work_;
  bool first_will_do_;
  std::size_t width_ = 1;
  std::optional<Flips> best_;
  Flips current_;  ///< As cheap as the best, and what the next rebuild starts from.
};

}  // namespace

FewestResult find_fewest(const Level& level, const EditableCells& editable,
                         const FewestOptions& options, Work& work) {
  return FewestSearch(level, editable, options, work).run();
}

}  // namespace gridtune
